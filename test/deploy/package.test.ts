import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "#bin/launch.js";
import { launch, scratchFolder } from "../support/cli.ts";
import { useCourse } from "../support/course.ts";
import { build, copySources, expectToServe, outputOf, sourceFiles, terminate, untilUp, useFolder } from "./tools.ts";

const folder = useFolder();
const [checkout, prefix, project] = ["checkout", "prefix", "project"].map((name) => join(folder, name));
// The Node that the tests were started under, which may be too old for the bot itself.
const PATH = dirname(process.env.npm_node_execpath ?? process.execPath) + delimiter + process.env.PATH;
const npm = (cwd, ...args) => build("npm", [...args, "--no-audit", "--no-fund"], { cwd, env: { PATH } });

const INSTALLS = [
  { from: "the tarball", bin: join(prefix, "bin"), modules: join(prefix, "lib", "node_modules") },
  { from: "a git URL", bin: join(project, "node_modules", ".bin"), modules: join(project, "node_modules") },
];

async function installTarball() {
  symlinkSync(join(ROOT, "node_modules"), join(checkout, "node_modules"));
  const tarball = (await npm(checkout, "pack", "--pack-destination", folder)).trim().split("\n").at(-1);
  await npm(folder, "install", "--global", "--prefix", prefix, join(folder, tarball));
}

async function installFromGit() {
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  await npm(project, "install", `git+${pathToFileURL(checkout).href}`);
}

beforeAll(async () => {
  copySources(checkout);
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  for (const args of [["init"], ["add", "."], ["commit", "--message", "All"]])
    await build("git", [...identity, ...args], { cwd: checkout, env: { GIT_CONFIG_GLOBAL: "/dev/null" } });
  await Promise.all([installTarball(), installFromGit()]);
});

test.each(INSTALLS)("from $from, the package has all of deploy", ({ modules }) => {
  const packed = readdirSync(join(modules, "gpubot", "deploy"), { recursive: true }).map((file) =>
    join("deploy", file),
  );
  expect(packed).toEqual(expect.arrayContaining(sourceFiles().filter((file) => file.startsWith("deploy/"))));
});

// Both at once, since a tour mostly waits.
test("from each, gpubot sandbox --tour plays to its end", async () => {
  const tours = INSTALLS.map(({ bin }) => launch(join(bin, "gpubot"), ["sandbox", "--tour"], { env: { PATH } }));
  for (const { ended } of tours) expect(await outputOf(ended)).toContain("The tour is complete");
});

describe("with a cluster", () => {
  const course = useCourse({ bot: false });

  test.each(INSTALLS)("from $from, gpubot start serves a run with its embedded Valkey", async ({ bin }) => {
    const { DISCORD_TOKEN, DISCORD_API_URL, KUBECONFIG } = course.box.environment;
    const cwd = scratchFolder();
    cpSync(course.box.settingsFile, join(cwd, "gpubot.yaml"));
    writeFileSync(join(cwd, ".env"), `DISCORD_TOKEN=${DISCORD_TOKEN}\n`);
    const bot = launch(join(bin, "gpubot"), ["start"], { cwd, env: { PATH, DISCORD_API_URL, KUBECONFIG } });
    await untilUp(bot, () => bot.stdout.includes('"ready"'));
    await expectToServe(course);
    await terminate(bot);
    expect(readdirSync(cwd)).toContain("data");
  });
});
