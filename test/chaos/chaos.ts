import { hash } from "node:crypto";
import { Sandbox } from "../../src/sandbox/sandbox.ts";
import { pause, until } from "../../src/system/time.ts";
import { sum } from "../../src/util/collections.ts";
import { FAULTS } from "./faults.ts";
import { setStage } from "./stage.ts";
import { faultsOfAlerts, faultsOfRuns, storedRuns } from "./verdict.ts";
import { wipe } from "./wipe.ts";

const RESUMED_WITHIN = 15_000;
const SECONDS_A_FAULT = 13;
const BY_NAME = Object.assign({}, ...Object.values(FAULTS));

/** Numbers from 0 to 1, the same for the same seed. */
function randomFrom(seed) {
  let drawn = 0;
  return () => hash("sha256", `${seed}/${drawn++}`, "buffer").readUInt32BE() / 2 ** 32;
}

/** A sweep that fails is too small to pause, since nobody here would answer its card. */
function drawRequest(random) {
  const [fails, shape, cancelAfter] = [random() >= 0.8, random(), random() * 30];
  return {
    image: fails ? "sandbox/crash:1" : "sandbox/vector-add:1",
    cancelAfter,
    ...(shape < 0.15 && { size: fails ? 2 : 4 }),
    ...(shape > 0.85 && { nodes: 2 }),
  };
}

/**
 * Submits runs while it stages the faults one after another, and then wipes Valkey. The seed decides their order and
 * length, the runs and the cancels; how they interleave is up to the machine. With `together`, the bot, Valkey, the cluster
 * and the chat service each have their faults at the same time.
 */
export async function chaos({
  service = "discord",
  seed,
  runs: count,
  faults = Object.keys(BY_NAME),
  together = false,
  say = () => {},
}) {
  await using box = new Sandbox();
  const stage = await setStage(box, service);
  const { chat } = box;
  const [forLoad, forOrder, forFaults] = [0, 1, 2].map((stream) => randomFrom(seed * 3 + stream));

  /** Each link is sent as soon as the one before is accepted, so that it has to wait. */
  async function send(student, links, after) {
    const [{ cancelAfter, ...options }, ...rest] = links;
    const request = await stage.submit(student, { ...options, after });
    if (request.heard !== "accepted") return;
    await Promise.all([
      cancelAfter < 5 && pause(cancelAfter * 600).then(() => stage.cancel(request)),
      rest.length > 0 && send(student, rest, request),
    ]);
  }

  async function load(seconds) {
    const inFlight = [];
    for (let sent = 0; sent < count;) {
      const [who, shape] = [forLoad(), forLoad()];
      const links = Array.from({ length: shape < 0.75 ? 1 : shape < 0.85 ? 2 : 3 }, () => drawRequest(forLoad));
      const runs = sum(links, ({ size = 1 }) => size);
      sent += runs;
      // Nobody can send a command to a bot that is offline.
      await until("the gateway", () => chat.isConnected, { timeout: 60_000 });
      inFlight.push(send(stage.students[Math.floor(who * stage.students.length)], links));
      await pause((runs * forLoad() * 2 * seconds * 1000) / count);
    }
    await Promise.all(inFlight);
  }

  const resumed = [];
  async function mischief(names) {
    for (const name of names) {
      const took = await BY_NAME[name](stage, forFaults);
      // Beside an outage, no work could go on.
      const isTimed = typeof took === "number" && !together;
      if (isTimed) resumed.push({ name, took });
      if (!together) await stage.workGoesOn();
      else await pause(forFaults() * 8000);
      say(
        `${name}${isTimed ? `: work went on after ${(took / 1000).toFixed(1)} s` : ""} (${stage.asked.length} runs sent)`,
      );
    }
  }
  const order = faults
    .map((name) => [forOrder(), name])
    .toSorted(([a], [b]) => a - b)
    .map(([, name]) => name);
  const series = together ? Object.values(FAULTS).map((part) => order.filter((name) => name in part)) : [order];
  await Promise.all([load(Math.max(...series.map(({ length }) => length)) * SECONDS_A_FAULT), ...series.map(mischief)]);
  await stage.workGoesOn();

  const isSettled = (run) => run.cleared && (run.told || run.channel === stage.doomed.channel.id);
  const wrongNow = async () => [...faultsOfRuns(stage, await storedRuns(stage)), ...faultsOfAlerts(stage)];
  const isCalm = async () => (await storedRuns(stage)).every(isSettled) && faultsOfAlerts(stage).length === 0;
  // Slack takes 50 edits a minute, and each run's final card is one.
  const timeout = 240_000 + (service === "slack" ? count * 1500 : 0);
  await until("the end of every run and incident", isCalm, { timeout, interval: 1000 }).catch(() => {});
  const wrong = await wrongNow();
  const heard = Object.groupBy(stage.asked, (request) => request.heard);
  const acceptedWith = (key) => heard.accepted?.filter((request) => request[key]).length ?? 0;
  const figures = {
    accepted: heard.accepted?.length ?? 0,
    sweeps: acceptedWith("values"),
    "chained runs": acceptedWith("after"),
    "runs of two pods": acceptedWith("nodes"),
    refused: heard.refused?.length ?? 0,
    "unanswered or unknown": heard.nothing?.length ?? 0,
    cancelled: stage.asked.filter(({ cancelled }) => cancelled).length,
    Jobs: stage.seen.Job.size,
    alerts: chat.messages.filter((message) => !message.onlyFor && stage.titleOf(message).startsWith("🔴")).length,
    logins: chat.socket.logins,
    "requests past a rate limit": chat.limits.refused,
    ...(resumed.length > 0 && {
      "longest standstill after a death, s": Math.max(...resumed.map(({ took }) => took)) / 1000,
    }),
  };

  const gateways = stage.processes.filter(({ role }) => role === "gateway").length;
  const unkilled = stage.processes.filter((one) => one.service.exitCode !== null);
  wrong.push(
    ...resumed
      .filter(({ took }) => took > RESUMED_WITHIN)
      .map(({ name, took }) => `after "${name}", work stood still for ${took} ms`),
    // One for each start, and one for a connection that could not be resumed. Slack resumes none, and rations none.
    ...(service === "discord" && chat.socket.logins > gateways + 1
      ? [`${gateways} gateways logged in ${chat.socket.logins} times`]
      : []),
    ...unkilled.map((one) => `a ${one.role} ended by itself: ${one.service.output.slice(-1000)}`),
    ...chat.malformed,
    ...(await wipe(stage).catch((error) => [error.message])),
  );
  return { figures, wrong, logs: stage.processes.map((one) => `${one.role}\n${one.service.output}`) };
}
