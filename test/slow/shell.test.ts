import { once } from "node:events";
import { createServer } from "node:net";
import { afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { loadSettings } from "../../src/config/settings.ts";
import { checkAccount } from "../../src/kubernetes/check.ts";
import { Credentials } from "../../src/kubernetes/credentials.ts";
import { plainWords } from "../../src/locales/wording.ts";
import { until } from "../../src/system/time.ts";
import { gpu, request, tokenOf } from "../support/api.ts";
import { useCourse } from "../support/course.ts";
import { removeSecret, saveSecret } from "../support/secrets.ts";
import { forwarded } from "../support/shell.ts";

const course = useCourse({
  api: true,
  groups: [{ name: "group-a" }, { name: "group-b", settings: { features: ["dev"] } }],
});
let token;
beforeAll(async () => {
  token = await tokenOf(course, course.a);
});
afterEach(course.reset);

const page = async (url) => (await fetch(url)).text();
const refusalsOf = (bearer, run) =>
  Promise.all(
    [
      ["shell", run],
      ["forward", run, "0:8888"],
    ].map((args) => gpu(course, bearer, args).ended.then(({ code, stderr }) => `${code} ${stderr}`)),
  );

test("without a run, a person gets a dev shell of their own, and then the same one", async () => {
  const colleague = course.box.discord.visit("student-a2", "group-a");
  const [theirs] = /run-\w+/.exec(await course.ask(colleague, "dev", { gpus: 0 }));
  const first = await gpu(course, token, ["shell", "--gpus", "0", "--time", "7m"], { input: "ls\nexit 4\n" }).ended;
  expect(first, first.stderr).toMatchObject({ code: 4, stdout: expect.stringMatching(/^\[simulated]/) });
  const [id] = /run-\w+/.exec(first.stderr);
  expect(id).not.toBe(theirs);
  const { data } = await request(course, token, "/v1/commands/status", { body: { run: id } });
  expect(data).toMatchObject({ gpus: 0, timeLimitSeconds: 420 });
  const second = await gpu(course, token, ["shell", "--gpus", "1", "--", "true"]).ended;
  expect(second).toMatchObject({ code: 0, stderr: expect.stringMatching(new RegExp(`${id}.* ignore the flags`)) });
});

test("neither reaches a run with a colleague's secrets, or one that the group's features do not cover", async () => {
  const colleague = course.box.discord.visit("student-a2", "group-a");
  await saveSecret(course, colleague, "HF_TOKEN", "not-for-colleagues");
  onTestFinished(() => removeSecret(course, colleague, "HF_TOKEN"));
  const [withSecrets, plain] = [await course.run(colleague, { gpus: 0 }), await course.run(course.b, { gpus: 0 })];
  expect(await refusalsOf(token, withSecrets)).toEqual([
    expect.stringMatching(/^125 [^]*only they may enter/),
    expect.stringMatching(/^1 [^]*only they may enter/),
  ]);
  for (const refusal of await refusalsOf(await tokenOf(course, course.b), plain))
    expect(refusal).toMatch(/exec.* is switched off/);
});

test("a forward is audited once, outlasts a restart of the bot, and ends with its token, as a shell does", async () => {
  const id = await course.run(course.a, { gpus: 0 });
  await course.card(id, /Running/);
  const own = await tokenOf(course, course.a);
  const { url, program } = await forwarded(course, own, id, 6006);
  for (const text of await Promise.all([url, url, url].map(page))) expect(text).toMatch(/simulated.* port 6006/);
  const audit = await course.askUntil(course.staff, "gpu-admin audit", {}, new RegExp(`gpu forward run:${id}`));
  expect(audit.split(`gpu forward run:${id}`)).toHaveLength(2);

  await course.bots.at(-1).kill();
  await until("the notice", () => /connection was lost/.test(program.stderr));
  const waiting = page(url);
  await course.startBot();
  expect(await waiting).toMatch(/port 6006/);

  const shell = gpu(course, own, ["shell", id], { input: null });
  shell.child.stdin.write("ls\n");
  await until("the shell", () => shell.stdout.includes("[simulated]"));
  await request(course, own, "/v1/token", { method: "DELETE" });
  expect(await shell.ended).toMatchObject({ code: 125, stderr: expect.stringMatching(/been revoked/) });
  expect(await program.ended).toMatchObject({ code: 1, stderr: expect.stringMatching(/been revoked/) });
});

test("a local port that is taken, and one that is no port, are explained", async () => {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const { port } = server.address();
  const errorFor = async (ports) => (await gpu(course, token, ["forward", "run-x", ports]).ended).stderr;
  expect(await errorFor(`${port}:8888`)).toMatch(new RegExp(`has port ${port}.*gpu forward run-x 0:8888`));
  expect(await errorFor("8888:70000")).toMatch(/is not a port/);
});

test("a role without the right to forward is named by the command, and by the check where it is needed", async () => {
  const path = "/apis/rbac.authorization.k8s.io/v1/clusterroles/gpubot-run";
  const { rules } = JSON.parse(await course.plane.admin.text(path));
  const setRules = (kept) => course.plane.admin.text(path, { method: "PATCH", body: { rules: kept } });
  await setRules(rules.filter(({ resources }) => !resources.includes("pods/portforward")));
  onTestFinished(() => setRules(rules));
  const [group] = loadSettings(course.box.settingsFile).groups;
  const check = async (servesApi, features) => {
    const credentials = Credentials.fromFile(course.box.environment.KUBECONFIG);
    const results = await checkAccount(credentials, [{ ...group, features }], { servesApi });
    return results.map(({ text }) => plainWords(text, { language: "en", namespaces: "all" })).join("\n");
  };
  await until("the warning", async () => /gpu forward.*pods\/portforward/.test(await check(true, ["dev"])));
  expect(await check(false, ["dev"])).not.toMatch(/portforward/);
  expect(await check(true, ["apply"])).not.toMatch(/portforward/);
  const { stderr } = await gpu(course, token, ["forward", await course.run(course.a), "0:8888"]).ended;
  expect(stderr).toMatch(/pods\/portforward.*gpubot rbac \| kubectl apply/);
});
