import { randomBytes } from "node:crypto";
import { copyFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { freePort, listen } from "../../src/sandbox/net.ts";
import { checkStore } from "../../src/store/check.ts";
import { Store } from "../../src/store/store.ts";
import { StoreUnavailable, Valkey } from "../../src/store/valkey.ts";
import { createLogger } from "../../src/system/log.ts";
import { pause, until } from "../../src/system/time.ts";
import { words } from "../support/builders.ts";
import { gpubot, scratchFolder } from "../support/cli.ts";
import { useValkey } from "../support/valkey.ts";

const valkeyUrl = useValkey();

async function openStore(url) {
  const store = await Store.open(url, { files: 2 ** 30 }, createLogger("silent"));
  onTestFinished(() => store.close());
  return store;
}

test("keys are listed over several pages, and not at all without a connection", async () => {
  const valkey = new Valkey(valkeyUrl(), createLogger("silent"));
  onTestFinished(() => valkey.client.disconnect());
  await valkey.settled();
  const names = Array.from({ length: 5000 }, (_, index) => `listed:${index}`);
  await valkey.client.mset(names.flatMap((name) => [name, ""]));
  expect((await valkey.keys("listed:*")).toSorted()).toEqual(names.toSorted());
  await valkey.client.del(names);
  expect(await valkey.keys("listed:*")).toEqual([]);
  valkey.client.disconnect();
  await expect(valkey.keys("listed:*")).rejects.toThrow(StoreUnavailable);
});

describe("over a slow link", () => {
  const BYTES_PER_MS = 500;
  const file = randomBytes(1_000_000);

  /** Relays each connection to Valkey at 4 Mbit/s. */
  async function slowLink() {
    const link = { carried: 0, frozen: false };
    async function* throttle(chunks) {
      for await (const chunk of chunks) {
        await until("the link", () => !link.frozen);
        await pause(chunk.length / BYTES_PER_MS);
        link.carried += chunk.length;
        yield chunk;
      }
    }
    const server = createServer((near) => {
      const far = connect(Number(new URL(valkeyUrl()).port), "127.0.0.1");
      pipeline(near, throttle, far).catch(() => {});
      pipeline(far, throttle, near).catch(() => {});
    });
    onTestFinished(() => void server.close());
    return Object.assign(link, { url: `redis://127.0.0.1:${await listen(server)}` });
  }

  test("a large file is stored and read back, and commands are answered meanwhile", async () => {
    const link = await slowLink();
    const store = await openStore(link.url);
    const storing = store.runs.results.set("run-a", file);
    await until("the upload", () => link.carried > 50_000);
    expect(await store.hasLeader()).toBe(false);
    expect(link.carried).toBeLessThan(file.length);
    await storing;
    expect(file.equals(await store.runs.results.get("run-a"))).toBe(true);
  });

  test("a backup takes a large file", async () => {
    await (await openStore(valkeyUrl())).runs.results.set("run-a", file);
    const cwd = scratchFolder();
    copyFileSync("deploy/gpubot.example.yaml", join(cwd, "gpubot.yaml"));
    const { stdout, stderr } = await gpubot(["backup", "-"], { cwd, env: { REDIS_URL: (await slowLink()).url } });
    expect(stderr).toBe("");
    expect(stdout.includes(file.toString("base64"))).toBe(true);
  });

  test("a Valkey that has stopped answering refuses a file as promptly as a command", async () => {
    const link = await slowLink();
    const store = await openStore(link.url);
    link.frozen = true;
    const began = Date.now();
    await expect(store.runs.results.set("run-b", file)).rejects.toThrow(StoreUnavailable);
    expect(Date.now() - began).toBeLessThan(10_000);
    link.frozen = false;
  });
});

const clusterPort = String(await freePort());

describe("check", () => {
  const shardUrl = useValkey("--cluster-enabled", "yes", "--cluster-port", clusterPort);
  const failures = async (url) =>
    (await checkStore(url)).filter(({ verdict }) => verdict === "failure").map(({ text }) => words(text));

  function clientAt(url) {
    const client = new Redis(url);
    onTestFinished(() => client.disconnect());
    return client;
  }

  test("passes a Valkey that works, and leaves nothing in it", async () => {
    expect(await failures(`${valkeyUrl()}/1`)).toEqual([]);
    expect(await clientAt(`${valkeyUrl()}/1`).keys("*")).toEqual([]);
  });

  test("fails cluster mode, even with one shard that answers for every key", async () => {
    const shard = clientAt(shardUrl());
    await shard.cluster("ADDSLOTSRANGE", 0, 16_383);
    await until("the shard", async () => (await shard.get("a")) === null);
    expect(await failures(shardUrl())).toEqual([expect.stringMatching(/cluster mode.*Point REDIS_URL/)]);
    await expect((await openStore(shardUrl())).runs.results.set("run-a", Buffer.from("a"))).rejects.toThrow(
      /CROSSSLOT/,
    );
  });

  test("fails a Valkey that can be read and not written", async () => {
    const client = clientAt(valkeyUrl());
    await client.config("SET", "maxmemory", 1);
    onTestFinished(() => client.config("SET", "maxmemory", 0));
    expect(await failures(valkeyUrl())).toEqual([expect.stringMatching(/refuses to store anything \(OOM/)]);
  });
});
