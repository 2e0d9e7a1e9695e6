import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { ensurePrograms, SANDBOX_PROGRAMS } from "#bin/programs.js";
import { programPath } from "../../src/sandbox/net.ts";
import { Sandbox } from "../../src/sandbox/sandbox.ts";

export const range = (count) => Array.from({ length: count }, (_, index) => index);

export const quantile = (values, part = 0.5) =>
  Number(values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * part))]?.toFixed(1));

export async function startSandbox({ settings, ...plan } = {}) {
  if (ensurePrograms([...SANDBOX_PROGRAMS, "kubectl"]).length > 0) process.exit(1);
  const box = new Sandbox();
  await box.start({ ...plan, settings: { commandsPerMinute: "none", ...settings } });
  return box;
}

/** Groups, each with a visitor who is its student. */
export const groupsOf = (count) => range(count).map((index) => ({ name: `group-${index}` }));
export const studentsIn = ({ discord }, count) =>
  range(count).map((index) => discord.visit(discord.guild.members[index].id, `group-${index}`));

export const idIn = (reply) => /run-\w+/.exec(reply.embeds[0].description)[0];

/** Resident, in MB. */
export function memoryOf(bot) {
  const [, pid] = /"pid":(\d+)/.exec(bot.output);
  return Math.round((Number(execFileSync("ps", ["-o", "rss=", "-p", pid])) * 1024) / 1e6);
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
