import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { freePort, programPath } from "../../src/sandbox/net.ts";
import { Service } from "../../src/sandbox/service.ts";

/** A Valkey alone, for one test file. Returns how to get its URL. */
export function useValkey(...flags) {
  const folder = mkdtempSync(join(tmpdir(), "gpubot-test-"));
  let [valkey, port] = [];
  beforeAll(async () => {
    port = await freePort();
    valkey = new Service({
      name: "valkey",
      folder,
      program: programPath("valkey"),
      args: ["--bind", "127.0.0.1", "--port", String(port), ...flags],
    });
    await valkey.start().until(() => valkey.output.includes("Ready to accept"));
  });
  afterAll(async () => {
    await valkey.kill();
    rmSync(folder, { recursive: true });
  });
  return () => `redis://127.0.0.1:${port}`;
}
