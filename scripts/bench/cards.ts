// A hundred live runs under Discord's rate limits, with and without pacing. docs/performance.md gives the method.
import { pathOf } from "../../src/kubernetes/api.ts";
import { RateLimits } from "../../src/sandbox/discord/rate-limits.ts";
import { pause, until } from "../../src/system/time.ts";
import { groupsOf, idIn, quantile, range, startSandbox, studentsIn } from "./tools.ts";

const [GROUPS, RUNS] = [4, 100];

async function measure(cardPace) {
  await using box = await startSandbox({ groups: groupsOf(GROUPS), timing: { cardPace } });
  const { discord } = box;
  const { plane, kubelet } = box.local;
  const students = studentsIn(box, GROUPS);
  for (const index of range(GROUPS))
    await plane.admin.text(pathOf("ResourceQuota", `group-${index}`, "group-quota"), {
      method: "PATCH",
      body: { spec: { hard: { pods: "50", "limits.cpu": "16" } } },
    });
  await box.startBot();
  const ids = [];
  for (const index of range(RUNS))
    ids.push(
      idIn(
        await students[index % GROUPS].command("run", {
          image: "sandbox/train:1",
          gpus: 0,
          cpu: "100m",
          memory: "64Mi",
        }),
      ),
    );
  const cardOf = (id) =>
    discord.guild.messages.find(({ onlyFor, embeds }) => !onlyFor && embeds[0]?.title?.includes(id));
  // The limits come once all run, since what is measured is what follows.
  await until("every card", () => ids.every((id) => cardOf(id)?.embeds[0].title.includes("Running")), {
    timeout: 180_000,
    interval: 500,
  });
  discord.limits = new RateLimits();
  const edits = () => ids.reduce((sum, id) => sum + cardOf(id).edits, 0);
  const [start, before] = [Date.now(), edits()];
  await pause(25_000);

  const waitFor = async (isThere) => {
    const since = performance.now();
    await until("the message", isThere, { timeout: 120_000, interval: 10 });
    return performance.now() - since;
  };
  const [finals, alerts] = [[], []];
  for (const round of range(5)) {
    kubelet.find(ids[round]).exit(0);
    const final = waitFor(() => cardOf(ids[round]).embeds[0].title.includes("Finished"));
    await discord
      .visit("teacher", "staff")
      .command("gpu-admin maintenance", { start: "in 48h", duration: "1h", reason: `window ${round}` });
    alerts.push(
      await waitFor(() =>
        students.every(({ messages }) => JSON.stringify(messages.slice(-3)).includes(`window ${round}`)),
      ),
    );
    finals.push(await final);
    await pause(3000);
  }
  return {
    "edits a second": Number(((edits() - before) / ((Date.now() - start) / 1000)).toFixed(1)),
    "answers of 429": discord.limits.refused,
    "final card ms": quantile(finals),
    longest: quantile(finals, 1),
    "announcement ms": quantile(alerts),
    "longest ": quantile(alerts, 1),
  };
}

console.table({ gpubot: await measure(undefined), "baseline: the same, hardly paced": await measure("100ms") });
