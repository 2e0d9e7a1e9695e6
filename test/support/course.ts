import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { pathOf } from "../../src/kubernetes/api.ts";
import { create } from "../../src/sandbox/cluster/seed.ts";
import { Sandbox } from "../../src/sandbox/sandbox.ts";
import { until } from "../../src/system/time.ts";

const QUICK = {
  startTimeout: "2s",
  outageAfter: "5s",
  recoveryAfter: "500ms",
  logRefresh: "300ms",
  cardPace: "100ms",
  sweep: "500ms",
  takeover: "2s",
};

/**
 * A sandbox for one test file, with the verbs that its tests are written in. A `node` replaces the simulated ones. Other
 * files can starve the bot of CPU, so only a test of the chat service's three seconds sets `answerTime` to those.
 */
export function useCourse({ timing, bot = true, node, answerTime = 20_000, ...plan } = {}) {
  const box = new Sandbox();
  const bots = [];
  const course = {
    box,
    bots,
    get plane() {
      return (node ?? box.local).plane;
    },
    get kubelet() {
      return box.local.kubelet;
    },
    get a() {
      return box.chat.visit("student-a", "group-a");
    },
    get b() {
      return box.chat.visit("student-b", "group-b");
    },
    get staff() {
      return box.chat.visit("teacher", "staff");
    },
    startBot: async (...args) => {
      bots.push(await box.startBot(...args));
      return bots.at(-1);
    },
    text: (message) => box.chat.view(message).text,
    /** The text of the reply to a command. */
    ask: async (visitor, name, options) => course.text(await visitor.command(name, options)),
    /** Asks until the reply matches, for what the bot has yet to learn from its watches. */
    askUntil: (visitor, name, options, pattern) => matching(() => course.ask(visitor, name, options), pattern),
    run: async (visitor, options = {}) => {
      const reply = await course.ask(visitor, "run", { image: "sandbox/train:1", ...options });
      expect(reply).toMatch(/Accepted|Aceptada/);
      return /run-\w+/.exec(reply)[0];
    },
    cards: (id) =>
      box.chat.messages.filter((message) => !message.onlyFor && box.chat.view(message).title?.includes(id)),
    pings: (id) =>
      box.chat.messages.filter((message) => message.pinged.length > 0 && course.text(message).includes(id)),
    /** Waits until the run's card matches, and returns it. */
    card: async (id, pattern) => {
      await matching(() => course.text(course.cards(id)[0]), pattern);
      return course.cards(id)[0];
    },
    /** Resolves with the reply, or with the form that the button opens, which `visitor.submit` takes. */
    press: (visitor, message, label) => {
      const button = box.chat.view(message).buttons.find((candidate) => candidate.label === label);
      return visitor.click(message, button.id);
    },
    /** Presses Why? on the run's card until the whole diagnosis matches, and returns that. */
    why: async (visitor, id, pattern) => {
      const card = await course.card(id, /\[Why\?]/);
      return matching(async () => course.text(await course.press(visitor, card, "Why?")), pattern);
    },
    exit: async (id, exitCode = 0) => {
      await course.card(id, /Running|En marcha/);
      course.kubelet.find(id).exit(exitCode);
    },
    create: (object) => create(course.plane.admin, object),
    get: async (kind, namespace, name) => JSON.parse(await course.plane.admin.text(pathOf(kind, namespace, name))),
    list: async (kind, namespace) => (await course.get(kind, namespace)).items,
    patch: (kind, namespace, name, body) =>
      course.plane.admin.text(pathOf(kind, namespace, name), { method: "PATCH", body }),
    delete: (kind, namespace, name) =>
      course.plane.admin.text(pathOf(kind, namespace, name), {
        method: "DELETE",
        body: { propagationPolicy: "Background" },
      }),
    podsOf: async (id) => (await course.list("Pod")).filter((pod) => pod.metadata.labels?.["gpubot/run"] === id),
    jobsOf: async (id) => (await course.list("Job")).filter((job) => job.metadata.labels?.["gpubot/run"] === id),
    /** Cancels what is live and deletes what was made by hand, so that the next test finds the GPUs free. */
    reset: async () => {
      // Slack's menu also offers what was typed.
      const liveRuns = async () =>
        (await course.staff.suggest("cancel", "run", "run-")).filter(({ value }) => value !== "run-");
      for (const { value } of await liveRuns()) await course.staff.command("cancel", { run: value });
      for (const kind of ["Job", "Deployment", "Pod"]) {
        for (const { metadata } of await course.list(kind))
          await course.delete(kind, metadata.namespace, metadata.name).catch(() => {});
      }
      await until("no pods", async () => (await course.list("Pod")).length === 0);
      await until("no live runs", async () => (await liveRuns()).length === 0);
    },
  };

  beforeAll(async () => {
    const joinNodes = node && ((plane) => node.join(plane, box));
    await box.start({
      ...plan,
      settings: { commandsPerMinute: "none", ...plan.settings },
      joinNodes,
      timing: { ...QUICK, ...timing },
    });
    box.chat.answerTime = answerTime;
    if (bot) await course.startBot();
  });
  afterEach(({ task }) => {
    if (task.result?.state === "fail") console.log(bots.map(({ output }) => output.slice(-1500)).join("\n"));
    expect(box.chat.malformed.splice(0)).toEqual([]);
  });
  afterAll(() => box[Symbol.asyncDispose]());
  return course;
}

/** Waits until the text matches, and fails with the last one seen. */
async function matching(look, pattern) {
  let last = "";
  await until(String(pattern), async () => pattern.test((last = await look()))).catch(() => {});
  expect(last).toMatch(pattern);
  return last;
}
