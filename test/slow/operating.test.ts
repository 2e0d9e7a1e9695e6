import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Redis } from "ioredis";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { ROOT } from "#bin/launch.js";
import { programPath } from "../../src/sandbox/net.ts";
import { until } from "../../src/system/time.ts";
import { object, pod } from "../support/builders.ts";
import { gpubot, launch, scratchFolder } from "../support/cli.ts";
import { useCourse } from "../support/course.ts";

const course = useCourse({ bot: false });
const { box, run, card, ask, askUntil } = course;

function changedSettings(change) {
  const settings = parse(readFileSync(box.settingsFile, "utf8"));
  change(settings);
  const file = join(scratchFolder(), "gpubot.yaml");
  writeFileSync(file, stringify(settings));
  return file;
}

const command = (name, config = box.settingsFile, env = {}) =>
  gpubot([name, "--config", config], { env: { ...box.environment, ...env } });

describe("gpubot check", () => {
  test("passes with the kubeconfig that the README's script makes", async () => {
    const KUBECONFIG = join(scratchFolder(), "gpubot.kubeconfig");
    const env = {
      KUBECONFIG: course.plane.adminKubeconfig,
      PATH: `${dirname(programPath("kubectl"))}:${process.env.PATH}`,
    };
    writeFileSync(KUBECONFIG, (await launch(join(ROOT, "deploy", "make-kubeconfig.sh"), [], { env }).ended).stdout);
    const { code, stdout } = await command("check", box.settingsFile, { KUBECONFIG });
    expect(stdout).not.toMatch(/^[✗!]/m);
    expect(stdout).toContain("Ready to start");
    expect(code).toBe(0);
  });

  test("names every fault at once, each with its fix, and no secret", async () => {
    course.b.channel.locked = true;
    const config = changedSettings(({ groups }) => {
      Object.assign(groups[0], { namespace: "default", role: "300000000000000055" });
      Object.assign(groups[2], { namespace: "missing", channel: "200000000000000055" });
    });
    const { code, stdout } = await command("check", config, {
      REDIS_URL: box.environment.REDIS_URL.replace(/:\w+@/, ":wrong-password@"),
    });
    course.b.channel.locked = false;
    expect(stdout.match(/^✗.*/gm)).toEqual([
      expect.stringMatching(/group-a: the server has no role/),
      expect.stringMatching(/group-b: grant the bot Send Messages/),
      expect.stringMatching(/grupo-c: the server has no channel/),
      expect.stringMatching(/Cannot use Valkey.*WRONGPASS/),
      expect.stringMatching(/group-a: the account may not create jobs.*kubectl create rolebinding gpubot -n default/),
      expect.stringMatching(/kubectl create namespace missing/),
    ]);
    expect(stdout).not.toContain("wrong-password");
    expect(code).toBe(1);
  });
});

describe("gpubot start", () => {
  test("stops at bad settings with the file, the key and the fix", async () => {
    const config = changedSettings(({ groups }) => (groups[1].channel = "general"));
    const { code, stderr } = await command("start", config);
    expect(stderr).toMatch(/gpubot\.yaml:\d+: groups\[1\]\.channel: Give a Discord id/);
    expect(code).toBe(1);
  });

  test("stops at a token that Discord refuses, without printing it", async () => {
    const { code, stdout, stderr } = await command("start", box.settingsFile, { DISCORD_TOKEN: "not-the-token" });
    expect(stderr).toContain("Discord refuses DISCORD_TOKEN");
    expect(stdout + stderr).not.toContain("not-the-token");
    expect(code).toBe(1);
  });

  test("leaves a store of a later format untouched", async () => {
    const REDIS_URL = `${box.environment.REDIS_URL}/1`;
    const valkey = new Redis(REDIS_URL);
    await valkey.set("gpubot:format", 3);
    const { code, stderr } = await command("start", box.settingsFile, { REDIS_URL });
    expect([code, await valkey.keys("*")]).toEqual([1, ["gpubot:format"]]);
    expect(stderr).toContain("Upgrade gpubot");
    valkey.disconnect();
  });

  test("without REDIS_URL keeps its runs in an embedded Valkey, which dies with it", async () => {
    const env = { REDIS_URL: undefined, PATH: `${dirname(programPath("valkey"))}:${process.env.PATH}` };
    const first = await course.startBot("all", env);
    const id = await run(course.a);
    await card(id, /Running/);
    await first.kill();
    await until("Valkey to end", () => !existsSync(join(box.folder, "data", "valkey.sock")));
    course.kubelet.find(id).exit(0);

    const second = await course.startBot("all", env);
    await card(id, /Finished/);
    await second.stop();
    expect([second.exitCode, course.cards(id).length]).toEqual([0, 1]);
  });

  test("starts while Valkey is down, and works once it is up", async () => {
    await box.valkey.kill();
    const bot = await course.startBot();
    expect(await ask(course.a, "run", { image: "sandbox/train:1" })).toContain("nothing was queued");
    box.valkey.start();
    const reply = await askUntil(course.a, "run", { image: "sandbox/train:1" }, /Accepted/);
    await card(/run-\w+/.exec(reply)[0], /Running/);
    await course.reset();
    await bot.stop();
  });

  test("uses a group's own kubeconfig, says what it cannot see, and keeps its 401 to that group", async () => {
    const namespace = "grupo-c";
    const apiVersion = "rbac.authorization.k8s.io/v1";
    const bind = (kind, role, scope) =>
      object(`${kind}Binding`, "student", {
        apiVersion,
        namespace: scope,
        roleRef: { kind: "ClusterRole", name: role },
        subjects: [{ kind: "ServiceAccount", name: "student", namespace }],
      });
    await course.create(object("ServiceAccount", "student", { namespace }));
    await course.create(
      object("ClusterRole", "nodes", {
        apiVersion,
        rules: [{ apiGroups: [""], resources: ["nodes"], verbs: ["list", "watch"] }],
      }),
    );
    await course.create(
      object("ClusterRole", "own", {
        apiVersion,
        rules: [
          {
            apiGroups: ["", "batch"],
            resources: ["pods", "pods/log", "jobs", "events", "resourcequotas"],
            verbs: ["*"],
          },
        ],
      }),
    );
    await course.create(bind("ClusterRole", "nodes"));
    await course.create(bind("Role", "own", namespace));
    await course.plane.admin.text(`/apis/${apiVersion}/namespaces/${namespace}/rolebindings/gpubot`, {
      method: "DELETE",
    });
    await course.create(
      pod("elsewhere", { namespace: "group-b", tolerations: [{ operator: "Exists" }], cpu: "1", memory: "1Gi" }),
    );

    const kubeconfig = await course.plane.kubeconfigFor(namespace, "student");
    writeFileSync(
      box.settingsFile,
      readFileSync(changedSettings(({ groups }) => Object.assign(groups[2], { kubeconfig, language: "en" }))),
    );
    await course.startBot();
    const c = box.discord.visit("teacher", namespace);
    await askUntil(c, "status", {}, /It has 2 GPUs.*how many are free is unknown/);
    // The namespace is restricted, which this account cannot read.
    await card(await run(c), /Running/);

    execFileSync(
      programPath("kubectl"),
      ["delete", "serviceaccount", "student", "-n", namespace, "--kubeconfig", course.plane.adminKubeconfig],
      { env: { HOME: box.folder } },
    );
    await askUntil(c, "status", {}, /refuses my credentials/);
    await card(await run(c, { gpus: 0 }), /Waiting[^]*token has probably expired/);
    expect(await ask(course.a, "status")).toContain("The cluster answers");
    const alerted = () =>
      box.discord.guild.messages
        .filter(({ embeds }) => embeds[0]?.title?.startsWith("🔴"))
        .map((message) => course.text(message).split("\n")[0]);
    await expect.poll(() => alerted().toSorted(), { timeout: 20_000 }).toEqual(["#grupo-c", "#staff"]);
  });
});
