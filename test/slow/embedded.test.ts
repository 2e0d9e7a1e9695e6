import { execSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { embed, withValkey } from "../../src/cli/valkey.ts";
import { programPath } from "../../src/sandbox/net.ts";
import { DataFolder } from "../../src/store/data-folder.ts";
import { Child } from "../../src/system/child.ts";
import { createLogger } from "../../src/system/log.ts";
import { until } from "../../src/system/time.ts";
import { gpubot, scratchFolder } from "../support/cli.ts";
import { smallDisk } from "../support/small-disk.ts";

const MB = 1_000_000;
const COMMANDS = "appendonlydir/appendonly.aof.1.incr.aof";

function clientAt(address) {
  const client = new Redis(address, { maxRetriesPerRequest: null }).on("error", () => {});
  onTestFinished(() => client.disconnect());
  return client;
}

/** Starts it as the bot does. */
async function start(dataDir) {
  const cleanup = new AsyncDisposableStack();
  const stop = () => cleanup.disposeAsync();
  onTestFinished(stop);
  const folder = cleanup.use(new DataFolder(dataDir));
  const valkey = cleanup.use(await embed(folder));
  valkey.keep(createLogger("silent"));
  return { valkey, client: clientAt(folder.address), stop };
}

const pidOf = async (client) => Number(/process_id:(\d+)/.exec(await client.info("server"))[1]);

async function folderWithKeys(...names) {
  const dataDir = join(scratchFolder(), "data");
  await withValkey(undefined, dataDir, async ({ client }) => {
    for (const name of names) await client.set(name, "value");
  });
  return dataDir;
}

const keysIn = (dataDir) => withValkey(undefined, dataDir, async ({ client }) => (await client.keys("*")).toSorted());

/** What `gpubot check` says of the store. */
async function check(dataDir) {
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, "gpubot.yaml"),
    `guild: "100000000000000001"\nsetup: {}\nstaff: { channel: "200000000000000001" }\ndataDir: ${dataDir}`,
  );
  const { stdout, stderr } = await gpubot(["check"], { cwd });
  expect(stderr).toBe("");
  return stdout.split("\n").find((line) => line.includes(dataDir));
}

describe("one folder", () => {
  test.each([
    ["short", "data"],
    ["long", "d".repeat(150)],
  ])("with a %s path has one owner, whatever its spelling or TMPDIR", async (_, name) => {
    const [dataDir, link] = [join(scratchFolder(), name), join(scratchFolder(), "link")];
    const { client } = await start(dataDir);
    await client.set("a", "1");
    symlinkSync(dataDir, link);
    vi.stubEnv("TMPDIR", scratchFolder());
    onTestFinished(() => void vi.unstubAllEnvs());
    await Promise.all([dataDir, link].map((path) => expect(start(path)).rejects.toThrow(/Another gpubot/)));
    expect([await keysIn(link), await pidOf(client)]).toEqual([
      ["a"],
      await withValkey(undefined, link, (one) => pidOf(one.client)),
    ]);
  });

  test("goes to exactly one of several bots that start together", async () => {
    const dataDir = join(scratchFolder(), "data");
    const results = await Promise.allSettled([1, 2, 3, 4].map(() => start(dataDir)));
    expect(results.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  });
});

describe("a damaged folder", () => {
  test("is named by check, whose repair keeps what came before the damage", async () => {
    const dataDir = await folderWithKeys("before", "broken", "later");
    const file = join(dataDir, COMMANDS);
    writeFileSync(file, readFileSync(file, "utf8").replace(/\*3(?=\r\n\$3\r\nset\r\n\$6\r\nbroken)/, "??"));
    const line = await check(dataDir);
    expect(line).toMatch(new RegExp(`^✗ The data file ${file} is damaged.*gpubot restore`));
    execSync(/and run (.*)\.$/.exec(line)[1], { input: "y\n" });
    expect(await keysIn(dataDir)).toEqual(["before"]);
    expect(await check(dataDir)).toMatch(/^✓ The embedded Valkey works/);
  });

  test.each([
    ["appendonly.aof.1.base.rdb", "cut", (file) => truncateSync(file, 30)],
    ["appendonly.aof.1.incr.aof", "missing", rmSync],
    ["appendonly.aof.manifest", "garbled", (file) => writeFileSync(file, "nonsense\n")],
    ["appendonly.aof.manifest", "missing", rmSync],
  ])("does not start with %s %s, and says so", async (name, _, damage) => {
    const dataDir = await folderWithKeys(..."abcdefghij".split(""));
    damage(join(dataDir, "appendonlydir", name));
    await expect(start(dataDir)).rejects.toThrow(new RegExp(`${name} is damaged or missing.*empty store\\.$`));
  });

  test("loads a file that is only cut at its end", async () => {
    const dataDir = await folderWithKeys("whole", "cut");
    truncateSync(join(dataDir, COMMANDS), statSync(join(dataDir, COMMANDS)).size - 4);
    expect(await keysIn(dataDir)).toEqual(["whole"]);
  });
});

describe("on a small disk", () => {
  test("a folder from when snapshots were on opens whole, though they had filled the disk", async (context) => {
    const disk = smallDisk(30, context);
    const dataDir = join(disk.path, "data");
    mkdirSync(dataDir);
    const flags = ["--port", "0", "--unixsocket", "valkey.sock", "--appendonly", "yes", "--appendfsync", "always"];
    const earlier = new Child(programPath("valkey"), flags, { cwd: dataDir, log: join(dataDir, "valkey.log") });
    const [writer, data] = [clientAt(join(dataDir, "valkey.sock")), randomBytes(10 * MB)];
    await writer.set("data", data);
    await writer.save();
    await earlier.kill();
    disk.fill(join(dataDir, "temp-4242.rdb"));

    const { client } = await start(dataDir);
    expect(data.equals(await client.getBuffer("data"))).toBe(true);
    expect(await client.set("more", data.subarray(0, MB))).toBe("OK");
    expect(disk.free()).toBeGreaterThan(18 * MB);
  });

  test("writes go on for twice its size, with no warning", async (context) => {
    const { valkey, client } = await start(join(smallDisk(16, context).path, "data"));
    const pid = await pidOf(client);
    for (let round = 0; round < 11; round++) {
      await client.set("data", randomBytes(3 * MB));
      const seen = valkey.status;
      await until("the keeper's next look", () => valkey.status !== seen);
      expect(valkey.status.disk.free).toBeGreaterThan(valkey.status.disk.needed);
    }
    expect(await pidOf(client)).toBe(pid);
  });

  test("check warns of data that has no room for its copy, and fails on a full disk", async (context) => {
    const disk = smallDisk(30, context);
    const dataDir = join(disk.path, "data");
    const { client, stop } = await start(dataDir);
    for (let part = 0; part < 20; part++) await client.set(`part-${part}`, randomBytes(MB));
    expect(await check(dataDir)).toMatch(/^! The disk of the data folder .* is running out.*larger disk/);
    await stop();
    disk.fill();
    expect(await check(dataDir)).toMatch(/^✗ The disk of the data folder .* is full\. Free some space/);
    // A backup is how the data leaves such a disk.
    expect(await keysIn(dataDir)).toHaveLength(20);
    expect(existsSync(join(dataDir, "dump.rdb"))).toBe(false);
  });
});
