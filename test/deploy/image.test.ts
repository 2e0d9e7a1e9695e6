import { execFileSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { get } from "node:http";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "#bin/launch.js";
import { freePort, LOOPBACK, programPath } from "../../src/sandbox/net.ts";
import { launch, scratchFolder } from "../support/cli.ts";
import { useCourse } from "../support/course.ts";
import { buildStages, environmentOf, inside } from "./dockerfile.ts";
import { composeConfig, expectToServe, outputOf, terminate, untilUp, useFolder } from "./tools.ts";

const folder = useFolder();
let stages;
beforeAll(async () => void (stages = await buildStages(folder)));

/** Starts a service of docker-compose.yml from its stage. Nothing but Node is on its PATH. */
function up(service, env, args = service.command) {
  const stage = stages[service.build.target];
  const [program, ...words] = [...stage.entrypoint, ...(args ?? stage.cmd)].map((word) => inside(stage, word));
  expect(program).toBe("node");
  const temporary = scratchFolder();
  return launch(process.execPath, words, {
    cwd: join(stage.root, stage.workdir),
    env: { ...environmentOf(stage, service.environment), PATH: temporary, HOME: temporary, TMPDIR: temporary, ...env },
  });
}

async function isHealthy({ healthcheck }, replace = (word) => word) {
  const [, program, ...args] = healthcheck.test.map(replace);
  return (await launch(program, args).ended).code === 0;
}

test("the default image is the bot's, with the role files and no build tool, and user 1000 can read both", () => {
  expect(Object.keys(stages).at(-1)).toBe("bot");
  const app = join(stages.bot.root, "app");
  const manifests = readdirSync(join(ROOT, "deploy")).filter((file) => /^(?!Chart|values).*\.(yaml|json)$/.test(file));
  expect(readdirSync(join(app, "deploy"))).toEqual(manifests);
  expect(readdirSync(join(app, "node_modules"))).not.toContain("typescript");
  for (const { root, user } of [stages.bot, stages.sandbox]) {
    expect(user).toBe("1000:1000");
    expect(execFileSync("find", [root, "!", "-type", "l", "!", "-perm", "-o=r"], { encoding: "utf8" })).toBe("");
  }
});

describe("with a cluster", () => {
  const course = useCourse({ bot: false });

  test("compose's gateway and worker turn healthy, serve a run, and end at SIGTERM", async () => {
    const { KUBECONFIG, DISCORD_TOKEN, DISCORD_API_URL, REDIS_URL } = course.box.environment;
    const { gateway, worker } = (await composeConfig([], { DISCORD_TOKEN })).services;
    const beside = { "gpubot.yaml": course.box.settingsFile, "gpubot.kubeconfig": KUBECONFIG };
    for (const { source, target } of gateway.volumes)
      cpSync(beside[source.slice(ROOT.length)], inside(stages.bot, target));

    const started = [];
    for (const service of [gateway, worker]) {
      const port = await freePort();
      const [, inner] = service.environment.GPUBOT_LISTEN.split(":");
      const healthy = () => isHealthy(service, (word) => word.replace(`:${inner}/`, `:${port}/`));
      expect(await healthy()).toBe(false);
      started.push(up(service, { DISCORD_API_URL, REDIS_URL, GPUBOT_LISTEN: `${LOOPBACK}:${port}` }));
      await untilUp(started.at(-1), healthy);
    }
    await expectToServe(course);
    await outputOf(up(worker, { DISCORD_API_URL, REDIS_URL }, ["check", ...stages.bot.cmd.slice(1)]).ended);
    await terminate(...started);
  });

  test("compose's check of Valkey tells an answer from an error", async () => {
    const { valkey } = (await composeConfig()).services;
    const [, program, ...args] = valkey.healthcheck.test;
    const { port, password } = new URL(course.box.environment.REDIS_URL);
    const check = async (env) =>
      (await launch(join(dirname(programPath("valkey")), program), ["-p", port, ...args], { env }).ended).code;
    expect([await check({ REDISCLI_AUTH: password }), await check({})]).toEqual([0, 1]);
  });
});

test("compose's sandbox runs on the image's own programs, and guards its page on a fixed port", async () => {
  const [port, apiPort] = [await freePort(), await freePort()];
  const ports = { GPUBOT_SANDBOX_PORT: String(port), GPUBOT_SANDBOX_API_PORT: String(apiPort) };
  const { sandbox } = (await composeConfig(["--profile", "sandbox"], ports)).services;
  const started = up(sandbox, {
    GPUBOT_SANDBOX_LISTEN: sandbox.environment.GPUBOT_SANDBOX_LISTEN.replace("0.0.0.0", LOOPBACK),
    GPUBOT_SANDBOX_API_LISTEN: sandbox.environment.GPUBOT_SANDBOX_API_LISTEN.replace("0.0.0.0", LOOPBACK),
  });
  expect(await isHealthy(sandbox)).toBe(false);
  await untilUp(started, () => /login http:\S+\n/.test(started.stdout));
  expect(await isHealthy(sandbox)).toBe(true);

  const [url] = /http:\S+/.exec(started.stdout);
  expect(new URL(url).host).toBe(`${sandbox.ports[0].host_ip}:${sandbox.ports[0].published}`);
  const status = (address, headers) =>
    new Promise((resolve) => get(address, { headers }, (response) => resolve(response.resume().statusCode)));
  expect(await status(url)).toBe(200);
  expect(await status(`${url}app.js`)).toBe(200);
  expect(await status(new URL("/", url))).toBe(403);
  expect(await status(url, { Host: `elsewhere.invalid:${port}` })).toBe(403);
  expect(await status(url, { Origin: "http://elsewhere.invalid" })).toBe(403);

  const api = `http://${sandbox.ports[1].host_ip}:${sandbox.ports[1].published}`;
  expect(started.stdout).toContain(` node bin/gpu.js login ${api}\n`);
  expect(await status(`${api}/v1/token`)).toBe(401);
  await terminate(started);
});
