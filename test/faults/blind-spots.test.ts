import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { EVERYONE, useWatchedCourse } from "../support/alerts.ts";
import { tapApi } from "../support/api-tap.ts";
import { gpubot, scratchFolder } from "../support/cli.ts";
import { DRILLS } from "../support/drills.ts";

// Faults on the bot's own side, which must not pass for the cluster's.

const course = useWatchedCourse({ bot: false });
const { box, run, card, ask, heard, alertIn, channels } = course;

beforeEach(() => course.bots.at(-1)?.stop());

test("a watch that stays open and silent kills no node, and hides no real death", async () => {
  const tap = await tapApi(box);
  await course.startBot("all", { KUBECONFIG: tap.KUBECONFIG });
  await course.askUntil(course.a, "status", {}, /Free: 2 of 2/);
  tap.silenceWatches("/leases");

  // The scheduler's alert takes longer than a node's, so a false one would come first.
  await DRILLS["scheduler killed"].cause(box);
  await heard("🔴", EVERYONE);
  expect(alertIn("staff")).toMatch(/^(?![^]*(controller manager|responding))[^]*scheduler has stopped/);
  await DRILLS["scheduler killed"].mend(box);
  await heard("🟢", EVERYONE);
  expect(channels("🔴")).toEqual(EVERYONE);
});

test("a login plugin that fails is a fault of the credentials, which staff read in the plugin's words", async () => {
  const folder = scratchFolder();
  const [KUBECONFIG, expired, plugin] = ["kubeconfig", "expired", "login"].map((name) => join(folder, name));
  const config = parse(readFileSync(box.environment.KUBECONFIG, "utf8"));
  const credential = JSON.stringify({ status: { token: config.users[0].user.token } });
  const script = `if [ -e ${expired} ]; then echo 'SSO session has expired' >&2; exit 1; fi; echo '${credential}'`;
  writeFileSync(plugin, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  config.users[0].user = { exec: { apiVersion: "client.authentication.k8s.io/v1", command: plugin } };
  writeFileSync(KUBECONFIG, stringify(config));
  writeFileSync(expired, "");

  const env = { ...box.environment, KUBECONFIG };
  for (const args of [["check", "--config", box.settingsFile], ["doctor"], ["who"]]) {
    const { stdout, stderr } = await gpubot(args, { env });
    expect(stdout + stderr).toMatch(/^(?![^]*VPN)[^]*login: SSO session has expired/);
  }

  await course.startBot("all", { KUBECONFIG });
  await heard("🔴", EVERYONE);
  expect(alertIn("staff")).toMatch(/cannot get my credentials[^]*SSO session has expired/);
  expect(alertIn("group-a")).not.toContain("SSO");
  expect(await ask(course.staff, "gpu-admin doctor")).toContain("SSO session has expired");
  const id = await run(course.a);
  await card(id, /Waiting[^]*gives no credentials/);
  rmSync(expired);
  await heard("🟢", EVERYONE);
  await card(id, /Running/);
});
