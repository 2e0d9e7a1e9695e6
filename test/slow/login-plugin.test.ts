import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Credentials } from "../../src/kubernetes/credentials.ts";
import { scratchFolder } from "../support/cli.ts";

function withPlugin(script) {
  const folder = scratchFolder();
  const file = join(folder, "kubeconfig");
  const exec = { command: "sh", args: ["-c", `cd ${folder}; ${script}`] };
  const config = {
    clusters: [{ name: "a", cluster: { server: "https://127.0.0.1:1" } }],
    users: [{ name: "a", user: { exec } }],
    contexts: [{ name: "a", context: { cluster: "a", user: "a" } }],
    "current-context": "a",
  };
  writeFileSync(file, JSON.stringify(config));
  return { folder, credentials: Credentials.fromFile(file) };
}

test("a plugin that waits for a login is a fault, runs once for all callers, and serves when it is done", async () => {
  const { folder, credentials } = withPlugin(
    `echo run >> runs; while [ -e runs ] && [ ! -e login ]; do sleep 0.1; done; echo '{"status":{"token":"t"}}'`,
  );
  const tries = await Promise.allSettled([credentials.requestOptions(), credentials.requestOptions()]);
  expect(tries.map(({ reason }) => reason.detail)).toEqual(Array(2).fill("the plugin gave none within 15 s"));
  credentials.reload();
  writeFileSync(join(folder, "login"), "");
  expect((await credentials.requestOptions()).headers).toEqual({ Authorization: "Bearer t" });
  expect(readFileSync(join(folder, "runs"), "utf8")).toBe("run\n");
});

test("what a plugin prints in place of JSON is not quoted", async () => {
  await expect(withPlugin("echo hunter2").credentials.requestOptions()).rejects.toMatchObject({
    detail: "sh: it printed no JSON",
  });
});
