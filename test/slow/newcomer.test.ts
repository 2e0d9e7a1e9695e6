import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { until } from "../../src/system/time.ts";
import { useCourse } from "../support/course.ts";
import { followReadme } from "../support/readme.ts";

const course = useCourse({ bot: false, bare: true, groups: [] });
const { box } = course;

test("the README's steps lead from an empty server and cluster, through a roster of 20 groups, to a finished run", async () => {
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

  const { steps, cwd, shell, startBot, libraries } = followReadme("Discord", course.plane.adminKubeconfig, {
    DISCORD_API_URL: apiUrl,
  });

  const init = shell(steps.shift(), { input: null });
  init.child.stdin.write(`wrong-token\n${token}\nes\n\n\n`);
  await until("the invitation", () => init.stdout.includes("Press Enter"), { timeout: 90_000 });
  guild.invitation.accepted = true;
  init.child.stdin.end("\n\n");
  const { code, stdout } = await init.ended;
  expect([code, stdout.includes(token), statSync(join(cwd, ".env")).mode & 0o777]).toEqual([0, false, 0o600]);
  // The five that cards need, Manage Channels, Manage Roles and Use Application Commands.
  expect(stdout).toMatch(/refuses that token[^]*client_id=400000000000000099&\S*permissions=2416036880\n/);

  const start = steps.pop();
  expect(stdout.match(/(?<=^ {4})(npx|sh) .*/gm)).toEqual([...steps, "npx gpubot start"]);
  let checked;
  for (const step of steps) expect((checked = await shell(step).ended), step).toMatchObject({ code: 0 });
  expect(checked.stdout.match(/^[✗!].*/gm)).toEqual([expect.stringContaining("no groups yet")]);
  const { bot, interrupt } = await startBot(start);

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

  const again = await shell(steps.at(-1)).ended;
  expect([again.stdout.match(/^[✗!].*/gm), again.stdout.match(/can run Jobs/g).length]).toEqual([null, 20]);
  interrupt();
  await bot.ended;
  for (const secret of [token, /token: "(.*)"/.exec(readFileSync(join(cwd, "gpubot.kubeconfig"), "utf8"))[1]])
    expect(bot.stdout + bot.stderr).not.toContain(secret);
  const logged = bot.stdout.match(/^[^>\n].*/gm).map((line) => JSON.parse(line).msg);
  expect(logged).toContain("audit");
  expect(libraries.services()).toEqual(["discord"]);
});
