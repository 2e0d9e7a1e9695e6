import { expect, test } from "vitest";
import { parse } from "yaml";
import { until } from "../../src/system/time.ts";
import { useCourse } from "../support/course.ts";
import { followReadme } from "../support/readme.ts";

const course = useCourse({ service: "slack", bot: false, bare: true, groups: [] });

test("the README's steps lead from an empty workspace and cluster, with the manifest's scopes, to a finished run", async () => {
  const { slack } = course.box;
  const { workspace, botToken, appToken, apiUrl } = slack;
  const staff = workspace.channels.find(({ name }) => name === "staff");
  staff.members = staff.members.filter((id) => id !== workspace.bot.id);
  const { steps, shell, startBot, libraries } = followReadme("Slack", course.plane.adminKubeconfig, {
    SLACK_API_URL: apiUrl,
  });

  const init = shell(steps.shift(), { input: null });
  const asks = (question) => until(question, () => init.stdout.includes(question), { timeout: 90_000 });
  init.child.stdin.write("slack\nen\n\n\n");
  await asks("Paste the token");
  const manifest = parse(/^display_information:[^]*?\n\n/m.exec(init.stdout)[0]);
  expect(manifest.settings).toMatchObject({ socket_mode_enabled: true, interactivity: { is_enabled: true } });
  expect(manifest.features.slash_commands.map(({ command }) => command)).toEqual(["/gpu", "/gpu-admin"]);
  workspace.scopes = manifest.oauth_config.scopes.bot;
  init.child.stdin.write(`${appToken}\nxoxb-revoked\n${botToken}\n${appToken}\n`);
  await asks("Then press Enter");
  staff.members.push(workspace.bot.id);
  init.child.stdin.end("\n\n");
  const { code, stdout } = await init.ended;
  expect([code, stdout]).toEqual([0, expect.stringMatching(/mixed up[^]*refuses SLACK_BOT_TOKEN/)]);

  const start = steps.pop();
  let checked;
  for (const step of steps) expect((checked = await shell(step).ended), step).toMatchObject({ code: 0 });
  expect(checked.stdout.match(/^[✗!].*/gm)).toEqual([expect.stringContaining("no groups yet")]);
  const { bot, interrupt } = await startBot(start);

  const rows = ["Name;Group;E-mail", "Vi;Grupo Ñandú;Visitor@lab.example", "No;Группа 2;nobody@lab.example"];
  const roster = { name: "groups.csv", data: Buffer.from(rows.join("\r\n")) };
  const preview = await course.staff.command("gpu-admin setup", { roster });
  expect(course.text(preview)).toContain("Grupo Ñandú in grupo-nandu · new: namespace and channel · 1 new member");
  expect(course.text(await course.press(course.staff, preview, "Set them up"))).toMatch(
    /2 groups are ready: #grupo-nandu and #группа-2[^]*nobody@lab.example/,
  );

  const id = await course.run(slack.visit("visitor", "grupo-nandu"), { image: "sandbox/vector-add:1" });
  await course.card(id, /PASSED/);
  await course.card(id, /Finished/);
  await expect(slack.visit("visitor", "группа-2").command("status")).rejects.toThrow(/cannot see/);

  interrupt();
  await bot.ended;
  for (const token of [botToken, appToken])
    expect(stdout + checked.stdout + bot.stdout + bot.stderr).not.toContain(token);
  expect(libraries.services()).toEqual(["slack"]);
});
