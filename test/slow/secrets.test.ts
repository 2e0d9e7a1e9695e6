import { afterEach, expect, test } from "vitest";
import { stringify } from "yaml";
import { container, job } from "../support/builders.ts";
import { useCourse } from "../support/course.ts";
import { everythingShown, placesWith, removeSecret, saveSecret, secretOf } from "../support/secrets.ts";

const course = useCourse({ settings: { features: ["dev", "exec", "apply"] } });
const { ask, card, press, run, text } = course;
const partner = () => course.box.discord.visit("student-a2", "group-a");
const idIn = (reply) => /Accepted as (run-\w+)/.exec(text(reply))[1];
const envOf = async (id) => (await course.jobsOf(id))[0].spec.template.spec.containers[0].env.map(({ name }) => name);
afterEach(course.reset);

test("a secret reaches its owner's run, stays masked once replaced and removed, and is shown nowhere", async () => {
  const [first, second] = ["first-Qm7xVw2k", "second-Zt9pLc4n"];
  expect(await saveSecret(course, course.a, " WANDB ", ` ${first}\n`)).toMatch(/Saved WANDB[^]*WANDB · variable/);
  expect(await ask(partner(), "secret")).toContain("saved none");
  const id = await run(course.a);
  await card(id, /Running/);
  expect((await secretOf(course, id)).WANDB).toBe(first);

  expect(await saveSecret(course, course.a, "WANDB", second)).toContain("Replaced");
  course.kubelet.find(id).print(`plain ${first}, encoded ${btoa(first)}\n`);
  await card(id, /plain \[hidden], encoded \[hidden]/);
  await course.delete("Pod", "group-a", (await course.podsOf(id))[0].metadata.name);
  await card(id, /Run again/);

  const again = idIn(await press(course.a, await card(id, /Run again/), "Run again"));
  await card(again, /Running/);
  expect((await secretOf(course, again)).WANDB).toBe(second);
  expect(await removeSecret(course, course.a, "WANDB")).toMatch(/Removed[^]*saved none/);
  course.kubelet.find(again).print(`later ${second}\n`);
  await course.askUntil(partner(), "logs", { run: again }, /later \[hidden]/);
  await course.exit(again);
  await press(partner(), await card(again, /Finished/), "Job as YAML");
  await course.staff.command("gpu-admin bundle");
  expect(await ask(course.staff, "gpu-admin audit")).toContain("WANDB");

  const shown = await everythingShown(course);
  expect(placesWith(shown, "WANDB")).toEqual(["messages", "files", "manifests", "backup"]);
  expect(placesWith(shown, first, second, btoa(first), btoa(second))).toEqual([]);
});

test("nobody else enters, changes or mounts what has a person's secrets", async () => {
  await saveSecret(course, course.a, "MINE", "only-mine-8Hq2");
  const shell = /run-\w+/.exec(await ask(course.a, "dev"))[0];
  await course.askUntil(course.a, "exec", { command: "true" }, /exit code 0/i);
  for (const other of [partner(), course.box.discord.visit("teacher", "group-a")])
    for (const target of [{}, { run: `job/${shell}` }])
      expect(await ask(other, "exec", { command: "env", ...target })).toContain("only they may enter");

  const tooLarge = await card(await run(course.a, { gpus: 2 }), /\[Ask for 1 GPU|\[Apply|\[Fix/);
  const fix = tooLarge.components.flatMap((row) => row.components).find((one) => one.custom_id.includes("fix"));
  expect(text(await partner().click(tooLarge, fix.custom_id))).toContain("only they may change it");

  const envFrom = [{ prefix: "X_", secretRef: { name: `${shell}-secrets` } }];
  const thief = job("thief", { namespace: "group-a", containers: [container({ envFrom })] });
  const file = { name: "thief.yaml", data: Buffer.from(stringify(thief)) };
  expect(await ask(partner(), "apply", { file })).toContain("for that run alone");
  await removeSecret(course, course.a, "MINE");
});

test("a colleague's code gets my secrets only if I say so, also at second hand", async () => {
  const again = async (id) => press(course.a, await card(id, /Finished/), "Run again");
  const theirs = await run(partner(), { image: "sandbox/hello:1" });
  const earlyCopy = idIn(await again(theirs));
  await card(earlyCopy, /Finished/);
  await saveSecret(course, course.a, "MINE", "only-mine-8Hq2");

  const question = await again(earlyCopy);
  expect(text(question)).toMatch(/comes from another member[^]*MINE[^]*Nothing was queued/);
  expect(text(await press(partner(), question, "Run with my secrets"))).toContain("someone else");
  const without = idIn(await press(course.a, question, "Run without them"));
  expect(idIn(await press(course.a, question, "Run with my secrets"))).toBe(without);
  const trusted = idIn(await press(course.a, await again(without), "Run with my secrets"));
  const partners = idIn(await press(partner(), await card(trusted, /Finished/), "Run again"));
  await card(partners, /Finished/);
  const has = await Promise.all([without, trusted, partners].map(async (id) => (await envOf(id)).includes("MINE")));
  expect(has).toEqual([false, true, false]);
});
