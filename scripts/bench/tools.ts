import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { ensurePrograms, SANDBOX_PROGRAMS } from "#bin/programs.js";
import { programPath } from "../../src/sandbox/net.ts";
import { Sandbox } from "../../src/sandbox/sandbox.ts";
import { asStored, MAX_EXACT } from "../../src/scheduler/standing.ts";
import { Store } from "../../src/store/store.ts";
import { createLogger } from "../../src/system/log.ts";
import { pause, until } from "../../src/system/time.ts";

export const range = (count) => Array.from({ length: count }, (_, index) => index);

export const quantile = (values, part = 0.5) =>
  Number(values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * part))]?.toFixed(1));

export async function startSandbox({ settings, ...plan } = {}) {
  if (ensurePrograms([...SANDBOX_PROGRAMS, "kubectl"]).length > 0) process.exit(1);
  const box = new Sandbox();
  await box.start({ ...plan, settings: { commandsPerMinute: "none", rules: { mostWaiting: "none" }, ...settings } });
  return box;
}

/** Groups, each with a visitor who is its student. */
export const groupsOf = (count) => range(count).map((index) => ({ name: `group-${index}` }));
export const studentsIn = ({ discord }, count) =>
  range(count).map((index) => discord.visit(discord.guild.members[index].id, `group-${index}`));

export function idIn({ embeds: [{ description }] }) {
  const [id] = /(run|sweep)-\w+/.exec(description) ?? [];
  if (!id) throw new Error(`Nothing was accepted: ${description}`);
  return id;
}

const askForMemory = (bot) => ["ps", ["-o", "rss=", "-p", /"pid":(\d+)/.exec(bot.output)[1]]];
const inMegabytes = (kibibytes) => Math.round((Number(kibibytes) * 1024) / 1e6);

/** Resident, in MB. */
export const memoryOf = (bot) => inMegabytes(execFileSync(...askForMemory(bot)));

export function every(ms, step) {
  let count = 0;
  const timer = setInterval(() => step(count++).catch(() => {}), ms);
  return { [Symbol.dispose]: () => clearInterval(timer) };
}

/** Returns what `work` does, and the most memory that the bot had meanwhile, of four looks a second. */
export async function withPeakMemory(bot, work) {
  const [command, seen] = [askForMemory(bot), []];
  using _ = every(250, async () => seen.push(inMegabytes((await promisify(execFile)(...command)).stdout)));
  return { ...(await work()), "peak MB": Math.max(...seen) };
}

/** What a training prints: just under 8 MiB of figures, in colour. */
export const largeLog = () =>
  range(105_000)
    .map(
      (step) =>
        `\x1b[32mINFO\x1b[0m step ${step} loss=${(9 / (step + 9)).toFixed(6)} acc=0.${step % 997} lr=0.0003 │ 1532 tokens/s\n`,
    )
    .join("");

const attemptAt = (place) =>
  place > MAX_EXACT
    ? { number: 1, phase: "waiting", standing: asStored({ place, isRough: true }) }
    : { number: 1, phase: "queued" };

/**
 * Fills the line with plain runs, each with a card of its own. To save minutes, only each student's first comes through
 * Discord, and the others are stored as copies of it, those far back with their places.
 */
export async function fillLine(box, students, count) {
  const store = await Store.open(box.environment.REDIS_URL, { files: 0 }, createLogger("silent"));
  using _ = { [Symbol.dispose]: () => store.close() };
  const firsts = [];
  for (const student of students)
    firsts.push(await store.runs.get(idIn(await student.command("run", { image: "sandbox/train:1" }))));
  for (let at = firsts.length; at < count; at += 200) {
    const copies = range(Math.min(200, count - at)).map((index) => ({
      ...firsts[(at + index) % firsts.length],
      id: `run-${(36 ** 5 + at + index).toString(36)}`,
      request: String(at + index),
      submittedAt: Date.now(),
      attempt: attemptAt(at + index),
    }));
    await store.runs.insertAll(copies);
    await Promise.all(copies.map(({ id }) => store.noticeQueue.wake(id)));
  }
  const isPlaced = async () => (await store.runs.open()).every(({ attempt }) => attempt.phase !== "queued");
  await until("every run's place", isPlaced, { timeout: 240_000, interval: 1000 });
  await pause(count > 1000 ? 20_000 : 5000);
}

export async function kubectl(box, args, input = "") {
  const env = { KUBECONFIG: box.local.plane.adminKubeconfig, HOME: box.folder };
  const child = spawn(programPath("kubectl"), args, { env, stdio: ["pipe", "ignore", "inherit"] });
  child.stdin.end(input);
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`kubectl ${args.join(" ")} failed`);
}

export async function timed(rounds, work) {
  const times = [];
  for (const round of range(rounds)) {
    const start = performance.now();
    await work(round);
    times.push(performance.now() - start);
  }
  return times;
}

/** From the command's leaving Discord until the whole answer is back there. */
export async function answerTime(visitor, name, options) {
  const { guild } = visitor;
  let end = 0;
  const note = (message) => message?.answers && !message.thinking && (end ||= performance.now());
  guild.on("change", note);
  const start = performance.now();
  const reply = await visitor.command(name, options);
  guild.off("change", note);
  return { ms: end - start, reply };
}

export async function inParallel(width, items, work) {
  const left = [...items];
  await Promise.all(
    range(width).map(async () => {
      while (left.length > 0) await work(left.shift());
    }),
  );
}
