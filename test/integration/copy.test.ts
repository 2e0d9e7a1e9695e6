import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { until } from "../../src/system/time.ts";
import { gpu, request, tokenOf } from "../support/api.ts";
import { useCourse } from "../support/course.ts";
import { filesIn, treeOf } from "../support/tree.ts";

const course = useCourse({
  api: true,
  volumes: true,
  groups: [{ name: "group-a" }, { name: "group-b", settings: { storage: "none" } }],
});

async function terminalOf(visitor, cwd) {
  const token = await tokenOf(course, visitor);
  return (...args) => gpu(course, token, args, { cwd }).ended;
}

test("a copy is exact or left out: a colleague gets no file with another's secret, and its owner does", async () => {
  const files = { "notes.txt": "fine", "debug/wandb.log": "key is correct-horse-battery" };
  const cwd = treeOf({});
  treeOf(files, join(cwd, "logs"));
  const colleague = course.box.discord.visit("student-a2", "group-a");
  const [mine, theirs] = [await terminalOf(course.a, cwd), await terminalOf(colleague, cwd)];
  await course.run(course.a, { env: "API_KEY=correct-horse-battery", gpus: 0 });
  expect(JSON.parse((await mine("cp", "logs", ":/data", "--json")).stdout)).toMatchObject({
    path: "/data/logs",
    files: 2,
  });

  expect(await mine("cp", ":logs", "mine")).toMatchObject({ code: 0, stdout: "" });
  expect(filesIn(join(cwd, "mine"))).toEqual(files);
  expect(await theirs("cp", ":logs", "theirs")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/secret.*debug\/wandb\.log/),
  });
  expect(filesIn(join(cwd, "theirs"))).toEqual({ "notes.txt": "fine" });

  expect(await mine("cp", ":simulated-dataset", "set")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no contents"),
  });
  expect(readdirSync(cwd).toSorted()).toEqual(["logs", "mine", "theirs"]);
  await until("the audit of the failed copy", () => course.bots[0].output.includes('"gpu cp","outcome":"refused"'));
});

test("without storage, results come from the store, and a large folder is refused with its largest files", async () => {
  const cwd = treeOf({ "src/train.py": "print(1)", ".gitignore": "*.bin\nout/", "data.bin": randomBytes(2e6) });
  const terminal = await terminalOf(course.b, cwd);
  const { id } = JSON.parse((await terminal("run", "sandbox/plot:1", "--file", ".", "--json")).stdout);
  await course.card(id, /Finished/);
  expect(await terminal("cp", `${id}:`, "out")).toMatchObject({ code: 0 });
  expect(readdirSync(join(cwd, "out")).toSorted()).toEqual(["loss.csv", "loss.png"]);
  expect((await terminal("cp", `${id}:/output/lost.csv`, ".")).stderr).toMatch(/not among.*loss\.csv/);

  treeOf({ ".gitignore": "" }, cwd);
  expect((await terminal("run", "sandbox/plot:1", "--file", ".")).stderr).toMatch(
    /1 MB at most.*\n +2 MB +.?data\.bin[^]*storage/,
  );
});

test("with storage, a folder of many files goes to the volume under its sum, and its packages are installed", async () => {
  const modules = Array.from({ length: 300 }, (_, at) => [`lib/m${at}.py`, `N = ${at}`]);
  const cwd = treeOf({ ...Object.fromEntries(modules), "main.py": "import lib", "requirements.txt": "tqdm" });
  const terminal = await terminalOf(course.a, cwd);
  const submit = async () => {
    const { id } = JSON.parse(
      (await terminal("run", "sandbox/train:1", "--file", ".", "--gpus", "0", "--json")).stdout,
    );
    await course.card(id, /Running/);
    return (await course.podsOf(id))[0].spec.containers[0].command.join(" ");
  };
  const [first, second] = [await submit(), await submit()];
  expect(first).toMatch(/uploads\/\w{64}\.tgz[^]*requirements\.txt[^]*python3 -u \.\/main\.py$/);
  expect(second).toBe(first);
  const token = await tokenOf(course, course.a);
  const wrong = { method: "PUT", body: { not: "its sum" }, headers: { "content-type": "application/octet-stream" } };
  expect((await request(course, token, `/v1/uploads/${"0".repeat(64)}`, wrong)).error.code).toBe("copy.garbled");
});
