import { createHash } from "node:crypto";
import { readdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { ROOT } from "#bin/launch.js";
import { freePort, LOOPBACK } from "../../src/sandbox/net.ts";
import { until } from "../../src/system/time.ts";
import { gpu, request, tokenOf } from "../support/api.ts";
import { gpubot, launch, scratchFolder } from "../support/cli.ts";
import { useCourse } from "../support/course.ts";

const course = useCourse({ api: true, settings: { commandsPerMinute: 5 } });
const { box } = course;

/** Runs a command of gpubot with the course's settings, but another `api`. */
function withApi(api, ...args) {
  const file = join(scratchFolder(), "gpubot.yaml");
  writeFileSync(file, stringify({ ...parse(readFileSync(box.settingsFile, "utf8")), api }));
  return launch(process.execPath, [join(ROOT, "bin", "gpubot.js"), ...args, "--config", file], {
    env: box.environment,
  });
}

async function started(bot, sign = '"ready"') {
  await until("the bot", () => bot.child.exitCode !== null || bot.stdout.includes(sign), { timeout: 90_000 });
  expect(bot.stdout + bot.stderr).toContain(sign);
  return bot;
}

function portsOf({ child: { pid } }) {
  const target = (fd) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${fd}`);
    } catch {
      return "closed meanwhile";
    }
  };
  const own = readdirSync(`/proc/${pid}/fd`).map(target);
  return readdirSync(`/proc/${pid}/net`)
    .filter((table) => /^tcp6?$/.test(table))
    .flatMap((table) => readFileSync(`/proc/${pid}/net/${table}`, "utf8").split("\n"))
    .map((line) => line.trim().split(/\s+/))
    .filter((fields) => fields[3] === "0A" && own.includes(`socket:[${fields[9]}]`))
    .map(([, local]) => Number.parseInt(local.split(":")[1], 16));
}

test("a backup holds neither a token nor its hash", async () => {
  const token = await tokenOf(course, course.a);
  const id = await course.run(course.a);
  const { code, stdout } = await gpubot(["backup", "-", "--config", box.settingsFile], { env: box.environment });
  expect([code, stdout]).toEqual([0, expect.stringContaining(id)]);
  const hash = createHash("sha256").update(token).digest("hex");
  expect(hash).toContain((await request(course, token, "/v1/token")).id);
  for (const trace of [token, hash, "gpubot:tokens"]) expect(stdout).not.toContain(trace);
});

test("a port that is taken stops the bot with the setting's name", async () => {
  const { host } = new URL(box.apiUrl);
  const { code, stderr } = await withApi({ listen: host, url: box.apiUrl }, "start").ended;
  expect([code, stderr]).toEqual([1, expect.stringMatching(/Cannot serve the API.*EADDRINUSE.*api\.listen/)]);
});

test("each rate limit answers 429 with Retry-After, and strangers do not shut out a good token", async () => {
  const [greedy, modest] = [await tokenOf(course, course.a), await tokenOf(course, course.b)];
  const senders = [
    () => request(course, greedy, "/v1/token"),
    () => request(course, undefined, "/v1/logins", { body: { device: "laptop" } }),
    () => request(course, undefined, "/v1/token"),
  ];
  for (const send of senders) {
    const burst = async () =>
      (await Promise.all(Array.from({ length: 50 }, send))).find(({ status }) => status === 429);
    const { headers, error } = await until("a refusal", burst, { timeout: 60_000 });
    expect([headers.get("retry-after"), error.code]).toEqual([expect.stringMatching(/^[1-9]\d*$/), "refusal.tooFast"]);
  }
  expect(await request(course, modest, "/v1/token")).toMatchObject({ status: 200 });
});

test("with a certificate it serves TLS, which gpu takes only from an authority that it trusts", async () => {
  const token = await tokenOf(course, course.b);
  await course.bots[0].stop();
  const listen = await freePort();
  const { cert, key } = course.plane.tls;
  const api = { listen, url: `https://${LOOPBACK}:${listen}`, tls: { cert, key } };
  await started(withApi(api, "start"));

  const status = (env) => gpu(course, token, ["status"], { env: { GPUBOT_URL: api.url, ...env } }).ended;
  const [trusting, wary, checked] = await Promise.all([
    status({ NODE_EXTRA_CA_CERTS: cert }),
    status({}),
    withApi(api, "check").ended,
  ]);
  expect(trusting).toMatchObject({ code: 0, stdout: expect.stringContaining("GPU") });
  expect(wary).toMatchObject({ stdout: "", stderr: expect.stringContaining("NODE_EXTRA_CA_CERTS") });
  expect(wary.code).not.toBe(0);
  expect(checked.stdout).toContain("✓ The certificate fits its key");
  await expect(fetch(`http://${LOOPBACK}:${listen}/v1/openapi.json`)).rejects.toThrow("fetch failed");
});

test.runIf(process.platform === "linux")("only a gateway with `api` opens a port", async () => {
  const api = { listen: await freePort(), url: box.apiUrl };
  const bots = await Promise.all([
    started(withApi(api, "start", "--role", "gateway")),
    started(withApi(undefined, "start")),
    started(withApi(api, "start", "--role", "worker"), '"worker started"'),
  ]);
  expect(bots.map(portsOf)).toEqual([[api.listen], [], []]);
});
