import * as fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { handlers } from "../../commands/index.ts";
import { say } from "../../src/locales/phrase.ts";
import { LANGUAGES } from "../../src/locales/wording.ts";
import { until } from "../../src/system/time.ts";
import { container, event, job, object, pod, words } from "../support/builders.ts";
import { useCourse } from "../support/course.ts";
import { attach } from "../support/cuda-image.ts";
import { isForm, SERVICES } from "../support/services.ts";

/** Everything private of group-b holds one of these. A `named` one is also tried as an option, so it may come back. */
const MARKERS = /(?:named|hush)-[a-z]+|sandbox\/plot|loss\.(?:csv|png)|run-[b-z\d]{6}\b/g;
const NAMES = ["named-run", "named-job", "job/named-job", "group-b/job/named-job", "deployment/named-app", "named-app"];
const HOSTILE = [
  SERVICES.discord.mentions,
  SERVICES.slack.mentions,
  "``` **[a](https://example.invalid) ||`\n# b",
  "*_".repeat(3000),
  "x".repeat(6000),
  "😀".repeat(3000),
  `a${"𝕏".repeat(40)}`,
  "\u202e\u001b[31m\0",
  "{name} $& %s ../..",
  "__proto__",
  " ",
];
const USUAL = { image: "sandbox/train:1", command: "true", time: "1m", cpu: "1", memory: "1Gi", env: "A=1" };

const manifestOf = (name, spec) =>
  stringify(
    object("Deployment", name, {
      apiVersion: "apps/v1",
      spec: { selector: { matchLabels: { app: name } }, template: { metadata: { labels: { app: name } }, spec } },
    }),
  );

const BUGS = LANGUAGES.map((language) => words(say("refusal.bug", { request: "" }), { language }).slice(0, 20));

const commands = [
  ...handlers.commands.map((command) => [command.name, command]),
  ...handlers.staffCommands.map((command) => [`gpu-admin ${command.name}`, command]),
];

describe.each(["discord", "slack"])("in %s", (service) => {
  const course = useCourse({ service, settings: { rules: { mostWaiting: "none" } } });
  const { box, card, press, text } = course;
  const { mentions, markupOf, offersOf, click } = SERVICES[service];
  const theirs = { runs: [], ids: [] };

  /** group-a has a student for each language, since the bot may remember a person's. */
  const speakers = {};
  beforeAll(() => {
    const { member, channel } = course.a;
    for (const [index, language] of LANGUAGES.entries()) {
      const locale = { en: "en-US", es: "es-419" }[language] ?? language;
      const id = index === 0 ? member.id : `${member.id.slice(0, -2)}7${index}`;
      if (index > 0) box.chat.members.push({ ...member, id, name: `student-${language}`, locale });
      if (index > 0) channel.members?.push(id);
      speakers[language] = box.chat.visit(id, channel.id);
    }
    if (service !== "slack") return;
    // Only a public channel can be entered by someone who does not belong. It is shared with another organisation too.
    const shared = course.b.channel;
    shared.isPrivate = false;
    shared.members.push(box.chat.visit("outsider", shared.id).member.id);
  });

  beforeAll(async () => {
    const { b } = course;
    const env = [{ name: "KEY", value: "hush-value" }];
    const secretive = (more) => ({
      containers: [container({ name: "hush-box", cpu: "100m", memory: "64Mi", command: ["hush-argv"], env, ...more })],
    });
    const options = {
      name: "named-run",
      command: "hush-command",
      env: "KEY=hush-env",
      file: attach("hush-file.py", "1"),
    };
    const small = { cpu: "100m", memory: "64Mi" };
    theirs.runs.push(
      await course.run(b, { ...options, ...small, time: "10m" }),
      await course.run(b, { image: "sandbox/plot:1", name: "hush-plot", gpus: 0, ...small }),
      await course.run(b, { image: "hush-image:1", gpus: 0, ...small }),
    );
    const tolerations = [{ operator: "Exists" }];
    const inB = { namespace: "group-b" };
    await course.create(
      job("named-job", { ...inB, ...secretive({ gpus: 1 }), tolerations, labels: { app: "hush-label" } }),
    );
    await course.create(pod("hush-pod", { ...inB, ...secretive({ image: "hush-pulled:1" }) }));
    await course.create(event("Pod/hush-pod", "Failed", "hush-event", inB));
    const project = { file: attach("hush-project.yaml", manifestOf("named-app", secretive())) };
    await press(b, await b.command("apply", project), "Apply");
    await card(theirs.runs[0], /Running/);
    await until("the Job's pod", () => course.kubelet.find("named-job"));
    course.kubelet.find(theirs.runs[0]).print("hush-log\n");
    await card(theirs.runs[0], /hush-log/);
    await until("the results", () => course.pings(theirs.runs[1])[0]);
    theirs.runs.push(await course.run(b, { name: "hush-waiting" }));
    await b.command("problem", { text: "hush-problem", run: "named-job" });
    // These leave questions open, whose buttons are tried below.
    await b.command("cancel", { run: "named-job" });
    await b.command("delete");
    await b.command("why-pending");
    theirs.ids = box.chat.messages.flatMap(offersOf).map(([, id]) => id);

    // With both GPUs held by group-b, every answer about waiting has cause to speak of it.
    await course.why(course.a, await course.run(course.a), /group-b/);
    await course.create(job("ours", { namespace: "group-a", tolerations, ...small }));
  });

  /** The markers in what was shown, but for those that were typed. */
  function leaksIn(shown, typed = "") {
    const found = [...shown.matchAll(MARKERS)].map(([marker]) => marker);
    return found.filter((one) => (!one.startsWith("run-") || theirs.runs.includes(one)) && !typed.includes(one));
  }

  const wholeOf = (message) =>
    JSON.stringify([markupOf(message), box.chat.view(message).files.map(({ name, data }) => [name, data.toString()])]);

  /** What is wrong with a message, each with the message. */
  function faultsIn(message, typed) {
    if (isForm(message)) return leaksIn(JSON.stringify(markupOf(message)), typed);
    const [whole, shown] = [wholeOf(message), text(message).slice(-1500)];
    const halves = whole.match(/(?<!\\)\\ud[89a-f]\w\w/g) ?? [];
    const faults = [...leaksIn(whole, typed), ...BUGS.filter((bug) => shown.includes(bug)), ...halves];
    return faults.map((fault) => `${fault} in ${shown}`);
  }

  /** An option that looks something up is given group-b's names. One that is stored would make them group-a's own. */
  const textsFor = (name, { suggest }) =>
    suggest && name !== "image" ? [...NAMES, ...theirs.runs, ...HOSTILE] : HOSTILE;

  function valuesFor({ options }) {
    const odd = fc.constantFrom(...HOSTILE);
    const arbitraries = Object.entries(options).map(([name, option]) => {
      const any = fc.constantFrom(...textsFor(name, option));
      const value = {
        text: name in USUAL ? fc.oneof(fc.constant(USUAL[name]), any) : any,
        integer: fc.constantFrom(-1, 0, 1, 2, 2 ** 53 - 1),
        flag: fc.boolean(),
        attachment: fc.oneof(
          fc.tuple(fc.constantFrom("a.py", "@everyone `*.cu", "😀.zip", "a.yaml"), odd).map((file) => attach(...file)),
          odd.map((image) => attach("a.yaml", manifestOf("app", { containers: [container({ image })] }))),
        ),
      }[option.type];
      return [name, option.required ? value : fc.option(value, { nil: undefined, freq: 2 })];
    });
    return fc
      .record(Object.fromEntries(arbitraries))
      .map((values) => Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)));
  }

  /** Each option alone, with each of its hard values, since one bad option hides what the others would do. */
  function oneByOne({ options }) {
    const needed = Object.entries(options).filter(([, { required }]) => required);
    const base = Object.fromEntries(
      needed.map(([name, { type }]) => [name, type === "text" ? (USUAL[name] ?? "a") : attach("a.yaml", "a")]),
    );
    return [
      base,
      ...Object.entries(options).flatMap(([name, option]) =>
        option.type === "text" ? textsFor(name, option).map((value) => ({ ...base, [name]: value })) : [],
      ),
    ];
  }

  async function faultsOf(visitor, name, tries) {
    // Slack's answers to forms cannot be told apart, and only a form takes a file, so those go one at a time.
    let last = Promise.resolve();
    const send = (values) => (service === "slack" ? visitor.send(name, values) : visitor.command(name, values));
    const hasFile = (values) => Object.values(values).some((value) => typeof value === "object");
    const replies = await Promise.all(
      tries.map((values) => (hasFile(values) ? (last = last.then(() => send(values))) : send(values))),
    );
    const typedIn = (values) => JSON.stringify(Object.values(values).filter((value) => typeof value === "string"));
    return replies.flatMap((reply, index) => faultsIn(reply, typedIn(tries[index])));
  }

  test("the markers are there for group-b to see", async () => {
    const { b } = course;
    await Promise.all(["status", "events", "quota"].map((name) => b.command(name)));
    // In Slack, an answer's file follows in a message of its own.
    const shown = () =>
      box.chat.messages.filter(({ channel, onlyFor }) =>
        onlyFor ? onlyFor === b.member.id : channel === b.channel.id,
      );
    await expect
      .poll(() => leaksIn(shown().map(wholeOf).join()))
      .toEqual(
        expect.arrayContaining([
          "named-run",
          "named-job",
          "named-app",
          "hush-command",
          "hush-log",
          "hush-event",
          "loss.csv",
        ]),
      );
  });

  test.each(LANGUAGES)("no command shows group-a anything of group-b, or fails on odd text (%s)", async (language) => {
    const a = speakers[language];
    const turn = LANGUAGES.indexOf(language);
    for (const [name, command] of commands) {
      const [plain, ...hard] = oneByOne(command);
      const own = name.startsWith("gpu-admin") ? [] : hard.filter((_, index) => index % LANGUAGES.length === turn);
      const mixed = (await fc.sample(valuesFor(command), { seed: 1, numRuns: 8 })).slice(turn * 2, turn * 2 + 2);
      expect(await faultsOf(a, name, [plain, ...own, ...mixed])).toEqual([]);
    }
  });

  const outsiders = () => [
    box.chat.visit("visitor", "group-b"),
    box.chat.visit("student-a", service === "slack" ? "group-b" : "staff"),
  ];

  test("nor does it to someone in a channel that they do not belong to", async () => {
    for (const visitor of outsiders())
      for (const [name, command] of commands) expect(await faultsOf(visitor, name, [oneByOne(command)[0]])).toEqual([]);
  });

  test("no suggestion does", async () => {
    for (const visitor of [course.a, ...outsiders()]) {
      for (const [name, { options }] of commands) {
        for (const [option] of Object.entries(options).filter(([, { suggest }]) => suggest)) {
          const typed = ["", "named", "hush", "run-", HOSTILE[5]];
          const choices = await Promise.all(typed.map((start) => visitor.suggest(name, option, start)));
          expect(leaksIn(JSON.stringify(choices)), JSON.stringify([name, option])).toEqual([]);
        }
      }
    }
  });

  test("no button does, with any id that group-b was given", async () => {
    const [message] = course.b.messages;
    const ids = new Set([...theirs.ids, "", "__proto__", "*".repeat(90)]);
    for (const visitor of [
      course.a,
      outsiders()[0],
      ...(service === "slack" ? [box.chat.visit("outsider", "group-b")] : []),
    ]) {
      for (const action of Object.keys(handlers.buttons)) {
        const faults = [...ids].map(async (id) => faultsIn(await click(visitor, message, action, id), id));
        expect((await Promise.all(faults)).flat()).toEqual([]);
      }
    }
    expect(await course.ask(course.b, "status")).toMatch(/named-run[^]*named-job|named-job[^]*named-run/);
    await card(theirs.runs[0], /Running/);
  });

  test("nor do group-a's own buttons and its channel, where only a run's author is pinged", async () => {
    const { a } = course;
    const ours = box.chat.messages.filter(({ channel }) => channel === a.channel.id);
    // One of each kind, and all the fixes.
    const offers = ours.flatMap((message) =>
      offersOf(message).map(([action, id]) => [action === "fix" ? id : action, { message, action, id }]),
    );
    for (const { message, action, id } of [...new Map(offers.toReversed()).values()].slice(0, 30))
      expect(faultsIn(await click(a, message, action, id))).toEqual([]);

    const id = await course.run(a, {
      name: mentions,
      command: `echo '${mentions}'`,
      gpus: 0,
      image: "sandbox/vector-add:1",
    });
    await until("the ping", () => course.pings(id)[0]);
    const placeOf = (message) => box.chat.channels.find((one) => one.id === message.channel);
    const homeOf = (message) => placeOf(message).parent ?? message.channel;
    const students = Object.values(speakers).map(({ member }) => member.id);
    // Slack has files in threads and in direct messages.
    const shown = box.chat.messages.filter((message) =>
      message.onlyFor ? students.includes(placeOf(message).directWith) : homeOf(message) === a.channel.id,
    );
    expect(shown.flatMap((message) => faultsIn(message))).toEqual([]);
    const authors = { [a.channel.id]: students, [course.b.channel.id]: [course.b.member.id] };
    const strangers = box.chat.messages.flatMap((message) =>
      message.pinged.filter((user) => !authors[homeOf(message)]?.includes(user)),
    );
    expect(strangers).toEqual([]);
  });
});
