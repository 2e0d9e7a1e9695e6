import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "#bin/launch.js";
import { loadSettings } from "../../src/config/settings.ts";
import { programPath } from "../../src/sandbox/net.ts";
import { HOUR, MINUTE } from "../../src/util/duration.ts";
import { gpubot, launch, scratchFolder } from "../support/cli.ts";
import { useCourse } from "../support/course.ts";

const course = useCourse({ bot: false, bare: true, groups: [] });

/** The first answers are the language, setup, features and the staff channel. */
async function init(answers, env = { KUBECONFIG: course.plane.adminKubeconfig }) {
  const { token, apiUrl } = course.box.discord;
  const cwd = scratchFolder();
  const input = answers.map((answer) => `${answer}\n`).join("");
  const ended = await gpubot(["init"], { cwd, input, env: { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, ...env } });
  expect(ended).toMatchObject({ code: 0, stderr: "" });
  const { groupDefaults, setup } = loadSettings(join(cwd, "gpubot.yaml"));
  return { ...groupDefaults, setup, cwd, stdout: ended.stdout, dotEnv: readFileSync(join(cwd, ".env"), "utf8") };
}

const addClass = (name, provisioner, annotations) =>
  course.create({
    apiVersion: "storage.k8s.io/v1",
    kind: "StorageClass",
    metadata: { name, annotations },
    provisioner,
  });

test("a script that ends at the staff channel gets no rules and no storage", async () => {
  const found = await init(["en", "y", "n", ""]);
  expect(found).toMatchObject({ rules: { longestTime: Infinity }, storage: undefined, setup: { gpus: 1, cpu: 8000 } });
  const key = /^GPUBOT_SECRET_KEY=(.{43})$/m.exec(found.dotEnv)[1];
  expect(found.stdout).not.toContain(key);
});

test("a course is asked again after a wrong answer, and names its class where the cluster cannot be seen", async () => {
  const answers = ["course", "0", "2", "8d", "2 hours", "late", "23:00-07:00", "50", "50 GB", "N F S", "nfs"];
  const found = await init(["en", "y", "n", "", ...answers], {});
  expect(found.stdout).toMatch(/7 days at most[^]*two different clock times[^]*could not list/);
  expect(found).toMatchObject({
    setup: { gpus: 2, cpu: 16_000, memory: 32 * 2 ** 30 },
    rules: { longestTime: 2 * HOUR, defaultTime: 30 * MINUTE },
    quietHours: { from: 23 * HOUR, to: 7 * HOUR },
    storage: { size: 50e9, class: "nfs" },
  });
});

test("a lab gets a class that every node can mount, a warning about one that they cannot, or no volume", async () => {
  const lab = () => init(["en", "y", "y", "", "lab"]);
  expect(await lab()).toMatchObject({ storage: undefined, stdout: expect.stringContaining("has no StorageClass") });

  await addClass("local-path", "rancher.io/local-path", { "storageclass.kubernetes.io/is-default-class": "true" });
  const warning = expect.stringContaining("local-path ties a group's volume to one node");
  expect(await lab()).toMatchObject({ storage: { class: "local-path" }, stdout: warning });

  await addClass("nfs", "nfs.csi.k8s.io");
  const found = await lab();
  expect(found.stdout).not.toContain("ties a group's volume");
  expect(found).toMatchObject({
    setup: { gpus: 8 },
    rules: { longestTime: 12 * HOUR, defaultTime: 4 * HOUR },
    storage: { size: 200 * 2 ** 30, class: "nfs" },
  });
});

test("a lab's settings pass the check, with the roles that rbac prints for them", async () => {
  const { cwd } = await init(["en", "y", "y", "", "lab", "4", "24h", "1Ti", "nfs"]);
  const { token, apiUrl } = course.box.discord;
  const PATH = [programPath("kubectl"), programPath("valkey")].map(dirname).concat(process.env.PATH).join(":");
  const { stdout: roles } = await gpubot(["rbac"], { cwd });
  const script = 'kubectl apply -f - && sh "$0" > gpubot.kubeconfig';
  const env = { PATH, KUBECONFIG: course.plane.adminKubeconfig };
  const args = ["-c", script, join(ROOT, "deploy", "make-kubeconfig.sh")];
  expect(await launch("sh", args, { cwd, env, input: roles }).ended).toMatchObject({ code: 0 });

  const { code, stdout } = await gpubot(["check"], {
    cwd,
    env: { PATH, DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl },
  });
  expect([code, stdout.match(/^[✗!].*/gm)]).toEqual([0, [expect.stringContaining("no groups yet")]]);
});
