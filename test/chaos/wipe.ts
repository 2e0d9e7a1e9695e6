import { until } from "../../src/system/time.ts";

/** Empties Valkey under two running runs, a waiting one, a chained one and a group made from chat. Returns what is wrong afterwards. */
export async function wipe(stage) {
  const { staff, students, valkey, box } = stage;
  const shows = (id, pattern) =>
    until(`the card of ${id} to match ${pattern}`, () => pattern.test(stage.text(stage.cardsOf(id)[0])), {
      timeout: 60_000,
    });
  const preview = await staff.command("gpu-admin group add", { name: "Made here" });
  await staff.click(preview, box.chat.view(preview).buttons[0].id);

  const [student] = students;
  const ids = [];
  for (const state of [/Running/, /Running/, /Waiting/]) {
    ids.push((await stage.submit(student, { image: "sandbox/train:1", env: "KEY=value" })).id);
    await shows(ids.at(-1), state);
  }
  const [first, second, waiting] = ids;
  const { id: chained } = await stage.submit(student, { image: "sandbox/train:1", gpus: 0, after: { id: first } });
  await shows(chained, /Waiting/);
  ids.push(chained);
  await valkey.flushall();

  const told = (visitor, pattern) =>
    until(
      `#${visitor.channel.name} to hear of the loss`,
      () => visitor.messages.some((message) => pattern.test(stage.text(message))),
      { timeout: 60_000 },
    );
  await told(staff, new RegExp(`lost its data[^]*2 runs[^]*${waiting}`));
  await told(student, new RegExp(`lost its data[^]*${waiting}`));
  await shows(waiting, /Send it again/);
  await shows(chained, /Send it again/);
  box.local.kubelet.find(first).exit(0);
  await student.command("cancel", { run: second });
  await shows(first, /Finished[^]*Training[^]*Variables: KEY/);
  await shows(second, /Cancelled/);

  const jobs = [...stage.seen.Job.values()].filter(({ metadata }) => ids.includes(metadata.labels["gpubot/run"]));
  return [
    ids.some((id) => stage.cardsOf(id).length !== 1) && "a run has a second card after the wipe",
    jobs.length !== 2 && `the wiped runs have ${jobs.length} Jobs`,
    staff.messages.filter((message) => /lost its data/.test(stage.text(message))).length !== 1 &&
      "staff heard of the wipe twice",
    !stage.text(await staff.command("gpu-admin group list")).includes("Made here") && "the wipe lost a group",
  ].filter(Boolean);
}
