import { readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "#bin/launch.js";
import { programPath } from "../../src/sandbox/net.ts";
import { Service } from "../../src/sandbox/service.ts";
import { until } from "../../src/support/time.ts";
import { launch, scratchFolder } from "../support/cli.ts";
import { useCourse } from "../support/course.ts";

const course = useCourse({ bot: false, bare: true, groups: [] });
const { box } = course;

test("a teacher goes from an empty server and cluster, through a roster of 20 groups, to a finished run", async () => {
  const { guild, token, apiUrl } = box.discord;
  Object.assign(guild, { roles: [], channels: guild.channels.filter(({ name }) => name === "general") });
  guild.invitation.accepted = false;
  const students = Array.from({ length: 40 }, (_, index) => ({
    id: `4100000000000000${10 + index}`,
    name: `alumno${index}`,
    roles: [],
    locale: "es-419",
  }));
  guild.members.push(...students);

  const cwd = scratchFolder();
  writeFileSync(join(cwd, "gpubot"), `#!/bin/sh\nexec node '${join(ROOT, "bin", "gpubot.js")}' "$@"\n`, {
    mode: 0o755,
  });
  const PATH = [
    cwd,
    dirname(process.execPath),
    dirname(programPath("kubectl")),
    dirname(programPath("valkey")),
    process.env.PATH,
  ].join(":");
  const env = { PATH, DISCORD_API_URL: apiUrl };

  const init = launch("gpubot", ["init"], { cwd, env, input: null });
  init.child.stdin.write(`wrong-token\n${token}\nes\n\n\n`);
  await until("the invitation", () => init.stdout.includes("Press Enter"));
  guild.invitation.accepted = true;
  init.child.stdin.end("\n\n");
  const { code, stdout } = await init.ended;
  expect([code, stdout.includes(token), statSync(join(cwd, ".env")).mode & 0o777]).toEqual([0, false, 0o600]);
  // The five that cards need, Manage Channels, Manage Roles and Use Application Commands.
  expect(stdout).toMatch(/refuses that token[^]*client_id=400000000000000099&\S*permissions=2416036880\n/);

  // What init says to do next, as it says it.
  const [rbac, kubeconfig, check, start] = stdout.match(/(?<=^ {4})(gpubot|sh) .*/gm);
  const shell = (line, more) => launch("sh", ["-ec", line], { cwd, env: { ...env, ...more } }).ended;
  expect(await shell(`${rbac}\n${kubeconfig}`, { KUBECONFIG: course.plane.adminKubeconfig })).toMatchObject({
    code: 0,
    stderr: "",
  });
  const checked = await shell(check);
  expect([checked.code, checked.stdout.match(/^[✗!].*/gm)]).toEqual([0, [expect.stringContaining("no groups yet")]]);
  const bot = box.cleanup.adopt(
    new Service({ name: "bot", folder: cwd, program: "sh", args: ["-c", `exec ${start}`], env }),
    (one) => one.kill(),
  );
  await bot.start().until(() => bot.output.includes('"ready"'));

  const teacher = box.discord.visit("teacher", "gpu-staff");
  const groupOf = (index) => (index < 2 ? "Grupo Ñandú" : `Grupo ${Math.floor(index / 2) + 1}`);
  const rows = students.map(({ id, name }, index) => `Alumno ${index};${groupOf(index)};${index % 2 ? id : name}`);
  const roster = {
    name: "grupos.csv",
    data: Buffer.from(["Comisión 2026;;", "", "Nombre;GRUPO;Discord", ...rows].join("\r\n")),
  };
  const preview = await teacher.command("gpu-admin setup", { roster });
  expect(course.text(preview)).toMatch(
    /20 of 20 groups[^]*Grupo Ñandú in grupo-nandu · new: namespace, role and channel · 2 new members/,
  );
  expect([guild.roles, await course.list("ResourceQuota")]).toEqual([[], []]);
  expect(course.text(await course.press(teacher, preview, "Set them up"))).toMatch(
    /20 groups are ready: #grupo-ñandú, #grupo-2/,
  );

  const student = box.discord.visit("alumno1", "grupo-ñandú");
  const id = await course.run(student, { image: "sandbox/vector-add:1" });
  await course.card(id, /Terminada[^]*PASSED/);
  await expect(box.discord.visit("alumno2", "grupo-ñandú").command("status")).rejects.toThrow(/cannot see/);
  const { labels } = (await course.get("Namespace", "", "grupo-20")).metadata;
  expect(labels["pod-security.kubernetes.io/enforce"]).toBe("baseline");

  const state = async () =>
    JSON.stringify([guild.roles, guild.channels, (await course.list("LimitRange")).map(({ metadata }) => metadata)]);
  const before = await state();
  expect(await course.ask(teacher, "gpu-admin setup", { roster })).toContain("nothing to change");
  expect(course.text(await course.press(teacher, preview, "Set them up"))).toContain("nothing to change");
  expect([await state(), guild.roles.length, (await course.list("LimitRange")).length]).toEqual([before, 20, 20]);

  const again = await shell(check);
  expect([again.stdout.match(/^[✗!].*/gm), again.stdout.match(/can run Jobs/g).length]).toEqual([null, 20]);
  await bot.stop();
  for (const secret of [token, /token: "(.*)"/.exec(readFileSync(join(cwd, "gpubot.kubeconfig"), "utf8"))[1]])
    expect(bot.output).not.toContain(secret);
  expect(
    bot.output
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).msg),
  ).toContain("audit");
});
