import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { ROOT } from "#bin/launch.js";
import { composeConfig, outputOf, tool } from "./tools.ts";

const read = (file) => readFileSync(join(ROOT, file), "utf8");

test("compose starts the bot by default, checks each service's health and publishes nothing", async () => {
  const { services, volumes } = await composeConfig();
  expect(Object.keys(services)).toEqual(["gateway", "valkey", "worker"]);
  expect(Object.keys(volumes)).toEqual(["valkey"]);
  for (const { ports, healthcheck } of Object.values(services)) {
    expect(ports).toBeUndefined();
    expect(healthcheck.test).toBeDefined();
  }
  for (const { bind } of services.gateway.volumes) expect(bind?.create_host_path).toBeFalsy();
});

test("compose hands the bot Slack's tokens and the key of saved secrets", async () => {
  const given = { SLACK_BOT_TOKEN: "xoxb-1", SLACK_APP_TOKEN: "xapp-1", GPUBOT_SECRET_KEY: "k".repeat(32) };
  expect((await composeConfig([], given)).services.gateway.environment).toMatchObject(given);
});

test("compose's sandbox profile starts alone, mounts nothing, gets no token and is published on loopback", async () => {
  const { services } = await composeConfig(["--profile", "sandbox"], {
    DISCORD_TOKEN: "secret",
    SLACK_BOT_TOKEN: "secret",
  });
  expect(Object.keys(services)).toEqual(["sandbox"]);
  expect(Object.keys((await composeConfig([], {}, ["sandbox"])).services)).toEqual(["sandbox"]);
  expect(services.sandbox.volumes).toBeUndefined();
  expect(JSON.stringify(services)).not.toContain("secret");
  expect(services.sandbox.ports).toMatchObject(
    [8765, 8766].map((port) => ({ host_ip: "127.0.0.1", published: String(port), target: port })),
  );
});

test.each([
  { published: { host_ip: "127.0.0.1", published: "8443" } },
  { env: { GPUBOT_API_PUBLISH: "0.0.0.0:443" }, published: { host_ip: "0.0.0.0", published: "443" } },
])("compose's second file publishes the gateway's API at $published", async ({ env, published }) => {
  const { gateway, worker } = (await composeConfig(["--file", join(ROOT, "docker-compose.api.yml")], env)).services;
  expect(gateway.ports).toMatchObject([{ ...published, target: 8443 }]);
  expect(gateway.volumes).toMatchObject([...worker.volumes, { target: "/etc/gpubot/tls", read_only: true }]);
  expect(worker.ports).toBeUndefined();
});

test("the workflow passes actionlint and calls .ci/run", async () => {
  const workflow = ".github/workflows/ci.yml";
  await outputOf(tool("actionlint", [join(ROOT, workflow)]));
  expect(parse(read(workflow)).jobs.check.steps).toContainEqual({ run: ".ci/run" });
});

test("the chart has the package's version", () => {
  expect(parse(read("deploy/Chart.yaml")).appVersion).toBe(JSON.parse(read("package.json")).version);
});

test("the lockfile names no registry", () => {
  expect(read("package-lock.json")).not.toContain('"resolved"');
});
