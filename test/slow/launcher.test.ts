import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "#bin/launch.js";
import { freePort } from "../../src/sandbox/net.ts";
import { until } from "../../src/system/time.ts";
import { launch, scratchFolder } from "../support/cli.ts";

const START = join(ROOT, "bin", "start.js");
// The Node that `npm test` was typed under, which may be too old for the bot itself.
const usersNode = process.env.npm_node_execpath ?? process.execPath;
const npmStart = (args, env) => launch(usersNode, [START, ...args], { env });

function descendantsOf(root) {
  const rows = execFileSync("ps", ["-axo", "pid=,ppid=,stat="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/));
  const below = (parent) => rows.filter(([, ppid]) => ppid === parent).flatMap(([pid]) => [pid, ...below(pid)]);
  return {
    family: below(String(root)),
    alive: rows.filter(([, , state]) => !state.startsWith("Z")).map(([pid]) => pid),
  };
}

test("without a token it serves the sandbox, ignores ambient settings, and leaves nothing at Ctrl-C", async () => {
  const TMPDIR = scratchFolder();
  const started = npmStart([], { TMPDIR, KUBECONFIG: "/no/such/file", REDIS_URL: "not an address" });
  const [url] = await until("the address", () => /http:\S+/.exec(started.stdout), { timeout: 80_000 });
  expect(started.stdout).toContain("Neither DISCORD_TOKEN nor SLACK_BOT_TOKEN is set");
  expect(await (await fetch(url)).text()).toBe(
    readFileSync(join(ROOT, "src", "sandbox", "page", "index.html"), "utf8"),
  );

  const { family } = descendantsOf(started.child.pid);
  expect(family.length).toBeGreaterThanOrEqual(6);
  started.child.kill("SIGINT");
  expect((await started.ended).code).toBe(0);
  await until("every process to end", () => !descendantsOf(0).alive.some((pid) => family.includes(pid)));
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test.each([
  { args: [], code: 0 },
  { args: ["--tour"], code: 1 },
])(
  "without its programs, $args diagnoses a sample, says how to get the rest, and exits $code",
  async ({ args, code }) => {
    const ended = await npmStart(args, { PATH: scratchFolder(), GPUBOT_CACHE: scratchFolder() }).ended;
    expect(ended.stdout).toMatch(/job\/matmul[^]*group-b holds 1 GPU[^]*For the whole sandbox/);
    expect(ended.code).toBe(code);
  },
);

test.each([
  { args: [], expected: /no-such-settings\.yaml/ },
  { args: ["--slack"], expected: /For the whole sandbox/ },
])("with Slack's token set, $args leads to $expected", async ({ args, expected }) => {
  const slack = { SLACK_BOT_TOKEN: "xoxb-example", SLACK_API_URL: `http://127.0.0.1:${await freePort()}/api` };
  const env = { ...slack, PATH: scratchFolder(), GPUBOT_CACHE: scratchFolder() };
  const { stdout, stderr } = await launch(process.execPath, [START, "--config", "no-such-settings.yaml", ...args], {
    env,
  }).ended;
  expect(stdout + stderr).toMatch(expected);
});
