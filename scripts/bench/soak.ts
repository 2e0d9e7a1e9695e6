// The bot's memory over 10,000 runs. docs/performance.md gives the method.
import { until } from "../../src/system/time.ts";
import { groupsOf, idIn, inParallel, memoryOf, range, startSandbox, studentsIn } from "./tools.ts";

const [GROUPS, RUNS, AT_ONCE] = [10, 10_000, 30];

// A term's runs come in minutes here, so what the cluster keeps of each has to go as much sooner.
await using box = await startSandbox({
  groups: groupsOf(GROUPS),
  timing: { keepFinishedJobs: "1s" },
  eventLifetime: "30s",
});
const { guild } = box.discord;
const bot = await box.startBot();
const students = studentsIn(box, GROUPS);
const pinged = new Set();
guild.on("change", (message) => message?.pinged.length && pinged.add(/run-\w+/.exec(message.content)[0]));

const start = Date.now();
let done = 0;
await inParallel(AT_ONCE, range(RUNS), async (index) => {
  // On a busy machine a command can go unanswered, and is sent again.
  const send = async () => idIn(await students[index % GROUPS].command("run", { image: "sandbox/hello:1", gpus: 0 }));
  const id = await until("a run", send, { timeout: 300_000 });
  await until(id, () => pinged.delete(id), { timeout: 300_000, interval: 100 });
  if (++done % 100 === 0) {
    // The stand-in searches all that it holds.
    guild.messages = guild.messages.slice(-1000);
    for (const [token, { createdAt }] of guild.interactions)
      if (Date.now() - createdAt > 60_000) guild.interactions.delete(token);
  }
  if (done % 1000 === 0)
    console.log(`${done} runs in ${Math.round((Date.now() - start) / 1000)} s: ${memoryOf(bot)} MB`);
});
