import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { wordsOf } from "../../src/runs/shell-line.ts";
import { until } from "../../src/system/time.ts";
import { gpu, request, tokenOf } from "../support/api.ts";
import { scratchFolder } from "../support/cli.ts";
import { useCourse } from "../support/course.ts";

const course = useCourse({ api: true });
const image = "sandbox/train:1";

test("a login is confirmed in chat, replaces the one before, and ends with logout", async () => {
  const cwd = scratchFolder();
  const file = join(cwd, ".config", "gpubot", "login.json");
  const start = (...args) => gpu(course, "", args, { cwd, env: { GPUBOT_URL: "" } });
  const logIn = async (visitor, ...args) => {
    const login = start("login", ...args);
    const [, code] = await until("the code", () => /\/gpu token code:(\S+)\n/.exec(login.stderr));
    await visitor.command("token", { code });
    expect(await login.ended).toMatchObject({ code: 0, stdout: "" });
    return JSON.parse(readFileSync(file, "utf8")).token;
  };
  const statusOf = async (token) => (await request(course, token, "/v1/token")).status;
  const [first, second] = [await logIn(course.a, course.box.apiUrl), await logIn(course.b)];
  expect([await statusOf(first), await statusOf(second), statSync(file).mode & 0o777]).toEqual([401, 200, 0o600]);
  expect((await start("logout").ended).code).toBe(0);
  expect(await statusOf(second)).toBe(401);
  const { code, stdout } = await start("status", "--json").ended;
  expect([code, JSON.parse(stdout).error.code]).toEqual([1, "client.notLoggedIn"]);
});

test("a submission whose answer is lost makes one run, and other groups' JSON tells nothing of it", async () => {
  const [mine, theirs] = [await tokenOf(course, course.a), await tokenOf(course, course.b)];
  let answers = 0;
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const pass = (answer) => (answers++ === 0 ? outgoing.destroy() : answer.pipe(outgoing));
    incoming.pipe(forward(course.box.apiUrl + url, { method, headers }, pass));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const argv = ["python", "my “new” train.py", "--note=it's $HOME"];
  const args = ["run", image, "--name", "hush-name", "-e", "A=hush value", "-e", "B=2", "--", ...argv];
  const env = { GPUBOT_URL: `http://127.0.0.1:${proxy.address().port}` };
  const { code, stdout } = await gpu(course, mine, args, { env }).ended;
  expect([code, stdout, answers]).toEqual([0, expect.stringMatching(/^run-\w+\n$/), 2]);
  const id = stdout.trim();
  await course.card(id, /Running/);

  const { paths } = await request(course, undefined, "/v1/openapi.json");
  const dataOf = async (token, name) => {
    const { data, card } = await request(course, token, `/v1/commands/${name}`, { body: {} });
    const { schema } = paths[`/v1/commands/${name}`].post.responses[200].content["application/json"];
    return z.fromJSONSchema(schema).parse({ data, card }).data;
  };
  const all = async (token) => {
    const names = ["status", "runs", "logs", "quota", "who", "usage", "events", "secret"];
    return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await dataOf(token, name)])));
  };
  const [own, other] = [await all(mine), await all(theirs)];
  expect(Object.values(own)).not.toContain(undefined);
  expect(own.runs.runs).toMatchObject([{ id, name: "hush-name" }]);
  expect(wordsOf(own.runs.runs[0].command)).toEqual(argv);
  expect(JSON.stringify(own)).not.toContain("hush value");
  const holders = ({ who }) => who.gpus.flatMap((stock) => stock.holders);
  expect(holders(own)).toMatchObject([{ workloads: [expect.stringContaining(id)] }]);
  expect(holders(other)).toEqual([{ namespace: "group-a", count: 1, until: expect.any(String), workloads: [] }]);
  expect(JSON.stringify(other)).not.toMatch(new RegExp(`${id}|hush|train`));
  await course.reset();
});

test("a question changes nothing until it is answered", async () => {
  const [token, cwd] = [await tokenOf(course, course.a), scratchFolder()];
  writeFileSync(join(cwd, "map.yaml"), "{ apiVersion: v1, kind: ConfigMap, metadata: { name: asked } }");
  const exists = async () =>
    (await course.list("ConfigMap", "group-a")).some(({ metadata }) => metadata.name === "asked");
  const apply = (...flags) => gpu(course, token, ["apply", "map.yaml", ...flags], { cwd }).ended;
  expect(await apply()).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("gpu press apply ") });
  expect(await exists()).toBe(false);
  expect([(await apply("--yes")).code, await exists()]).toEqual([0, true]);
});

test("a secret's value comes from standard input, and a failure under --wait is not taken for a program's", async () => {
  const token = await tokenOf(course, course.a);
  const run = (args, input) => gpu(course, token, args, { input }).ended;
  const [added, typed, refused] = await Promise.all([
    run(["secret", "add", "HF_TOKEN", "--json"], "a-long-hidden-value\n"),
    run(["secret", "add", "OTHER", "a-long-hidden-value"]),
    run(["run", image, "--gpus", "999", "--wait"]),
  ]);
  expect(JSON.parse(added.stdout).secrets).toMatchObject([{ name: "HF_TOKEN" }]);
  expect([typed.code, refused.code]).toEqual([2, 125]);
  expect(added.stdout + added.stderr + typed.stderr).not.toContain("hidden-value");
});
