// A hundred live runs under each chat service's rate limits, with and without pacing. docs/performance.md gives the method.
import { pathOf } from "../../src/kubernetes/api.ts";
import { RateLimits as DiscordLimits } from "../../src/sandbox/discord/rate-limits.ts";
import { RateLimits as SlackLimits } from "../../src/sandbox/slack/rate-limits.ts";
import { pause, until } from "../../src/system/time.ts";
import { groupsOf, quantile, range, startSandbox } from "./tools.ts";

const [GROUPS, RUNS] = [4, 100];
/** Slack counts by the minute, so its runs are watched for longer than that. */
const SERVICES = {
  discord: { Limits: DiscordLimits, watchFor: 25_000, peopleOf: ({ guild }) => guild.members },
  slack: { Limits: SlackLimits, watchFor: 70_000, peopleOf: ({ workspace }) => workspace.members },
};

async function measure(service, cardPace) {
  const { Limits, watchFor, peopleOf } = SERVICES[service];
  await using box = await startSandbox({ service, groups: groupsOf(GROUPS), timing: { cardPace } });
  const { chat } = box;
  const { plane, kubelet } = box.local;
  const students = range(GROUPS).map((index) => chat.visit(peopleOf(chat)[index].id, `group-${index}`));
  for (const index of range(GROUPS))
    await plane.admin.text(pathOf("ResourceQuota", `group-${index}`, "group-quota"), {
      method: "PATCH",
      body: { spec: { hard: { pods: "50", "limits.cpu": "16" } } },
    });
  await box.startBot();
  const ids = [];
  for (const index of range(RUNS)) {
    const options = { image: "sandbox/train:1", gpus: 0, cpu: "100m", memory: "64Mi" };
    const { text } = chat.view(await students[index % GROUPS].command("run", options));
    const [id] = /run-\w+/.exec(text) ?? [];
    if (!id) throw new Error(`Nothing was accepted: ${text}`);
    ids.push(id);
  }
  const titleOf = (message) => chat.view(message).title ?? "";
  const findCards = () => {
    const titled = chat.messages.filter(({ onlyFor }) => !onlyFor).map((message) => [titleOf(message), message]);
    const found = ids.map((id) => titled.find(([title]) => title.includes(id) && title.includes("Running"))?.[1]);
    return found.every(Boolean) && found;
  };
  // The limits come once all run, since what is measured is what follows.
  const cards = await until("every card", findCards, { timeout: 400_000, interval: 500 });
  chat.limits = new Limits();
  const edits = () => cards.reduce((sum, card) => sum + card.edits, 0);
  const [start, before] = [Date.now(), edits()];
  await pause(watchFor);

  const waitFor = async (isThere, interval = 10) => {
    const since = performance.now();
    await until("the message", isThere, { timeout: 300_000, interval });
    return performance.now() - since;
  };
  const [finals, alerts] = [[], []];
  for (const round of range(5)) {
    kubelet.find(ids[round]).exit(0);
    const final = waitFor(() => titleOf(cards[round]).includes("Finished"));
    await chat
      .visit("teacher", "staff")
      .command("gpu-admin maintenance", { start: "in 48h", duration: "1h", reason: `window ${round}` });
    alerts.push(
      await waitFor(() =>
        students.every(({ messages }) =>
          messages.slice(-3).some((one) => chat.view(one).text.includes(`window ${round}`)),
        ),
      ),
    );
    finals.push(await final);
    await pause(3000);
  }
  const steady = {
    "edits a second": Number(((edits() - before) / ((Date.now() - start) / 1000)).toFixed(1)),
    "answers of 429": chat.limits.refused,
    "final card ms": quantile(finals),
    longest: quantile(finals, 1),
    "announcement ms": quantile(alerts),
    "longest ": quantile(alerts, 1),
  };

  const pings = () => chat.messages.filter(({ pinged }) => pinged.length > 0).length;
  for (const id of ids.slice(finals.length)) kubelet.find(id).exit(0);
  const [lastPing, lastCard] = await Promise.all([
    waitFor(() => pings() >= RUNS, 250),
    waitFor(() => cards.every((card) => titleOf(card).includes("Finished")), 250),
  ]);
  return {
    ...steady,
    "all end: last ping s": Math.round(lastPing / 1000),
    "last card s": Math.round(lastCard / 1000),
    "further 429": chat.limits.refused - steady["answers of 429"],
  };
}

for (const service of Object.keys(SERVICES))
  console.table({
    [`gpubot on ${service}`]: await measure(service, undefined),
    "baseline: the same, hardly paced": await measure(service, "100ms"),
  });
