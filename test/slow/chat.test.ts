import { Redis } from "ioredis";
import { afterEach, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { handlers } from "../../commands/index.ts";
import { until } from "../../src/system/time.ts";
import { useCourse } from "../support/course.ts";
import { attach } from "../support/cuda-image.ts";
import { SERVICES } from "../support/services.ts";

const MANIFEST = "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: notes }\ndata: { a: b }\n";

describe.each(["discord", "slack"])("in %s", (service) => {
  const course = useCourse({ service, volumes: true, api: true });
  const { box, run, card, cards, pings, ask, press, exit } = course;
  const { mentions, isPost, click } = SERVICES[service];
  /** A message's text, without the line that repeats the command. */
  const said = (message) => course.text(message).replace(/.*\n/, "");
  const idIn = (reply) => /(?<=Accepted as )run-\w+/.exec(said(reply))[0];
  const containerOf = async (id) =>
    (await until("the Job", () => course.get("Job", "group-a", id))).spec.template.spec.containers[0];
  /** Waits for a file, in whichever message a service puts it. */
  const fileCalled = (name, isWanted) =>
    until(name, () =>
      box.chat.messages
        .filter(isWanted)
        .flatMap((message) => box.chat.view(message).files)
        .find((file) => file.name === name),
    );
  const inChannel = ({ channel, onlyFor }) => channel === course.a.channel.id && !onlyFor;
  const forAsker = ({ onlyFor }) => onlyFor === course.a.member.id;

  /** Once a run is settled, no more messages about it can come. */
  async function allTold() {
    const valkey = new Redis(box.environment.REDIS_URL);
    await until("every run to settle", async () => (await valkey.zcard("gpubot:runs:open")) === 0).finally(() =>
      valkey.disconnect(),
    );
  }

  afterEach(async () => {
    box.chat.faultFor = () => undefined;
    await course.reset();
    await allTold();
  });

  test("every command gives its own answer, to its asker alone", async () => {
    const id = await run(course.a, { time: "10m" });
    await card(id, /Running[^]*Training/);
    const answers = {
      status: [{}, new RegExp(`Status of group-a[^]*${id}`)],
      runs: [{ search: "train" }, new RegExp(id)],
      "why-pending": [{ run: id }, /is running/],
      who: [{}, /group-a/],
      quota: [{}, /Quota in use/],
      logs: [{ run: id }, /Log of run-[^]*Training/],
      events: [{}, /Scheduled/],
      services: [{}, /service/i],
      secret: [{}, /\[Add]/],
      token: [{}, /gpubot_\w+[^]*\[Revoke]/],
      extend: [{ run: id, time: "5m" }, /15 min/],
      usage: [{}, /GPU/],
      cleanup: [{}, /no leftovers/],
      files: [{}, /\/data/],
      report: [{ run: id }, /has not ended yet/],
      exec: [{ command: "id" }, /no open shell/],
      apply: [{ file: attach("notes.yaml", MANIFEST) }, /notes[^]*\[Apply]/],
      delete: [{}, /nothing/i],
      problem: [{ text: "It is slow" }, /staff/i],
      help: [{}, /\/gpu run/],
      test: [{}, /Accepted/],
      dev: [{ gpus: 0 }, /Accepted/],
      run: [{ image: "sandbox/train:1", gpus: 0 }, /Accepted/],
      cancel: [{ run: id }, /cancelled/],
      "gpu-admin setup": [{ roster: attach("roster.csv", "group\nTeam One\n") }, /Team One/],
      "gpu-admin group add": [{ name: "Team Two" }, /Team Two/],
      "gpu-admin group remove": [{ name: "group-b" }, /group-b/],
      "gpu-admin group list": [{}, /group-a[^]*grupo-c/],
      "gpu-admin audit": [{}, new RegExp(`extend[^]*${id}`)],
      "gpu-admin doctor": [{}, /Check-up/],
      "gpu-admin incidents": [{}, /incident/i],
      "gpu-admin maintenance": [{}, /maintenance/i],
      "gpu-admin evict": [{ run: "run-gone", reason: "too long" }, /run-gone/],
      "gpu-admin bundle": [{}, /\.(zip|json|gz)/],
    };
    const { commands, staffCommands } = handlers;
    expect(Object.keys(answers).toSorted()).toEqual(
      [...commands.map(({ name }) => name), ...staffCommands.map(({ name }) => `gpu-admin ${name}`)].toSorted(),
    );
    for (const [name, [values, answer]] of Object.entries(answers)) {
      const visitor = name.includes(" ") ? course.staff : course.a;
      const reply = await visitor.command(name, values);
      expect.soft(said(reply), name).toMatch(answer);
      expect(reply.onlyFor, name).toBe(visitor.member.id);
    }
  });

  test("every button reaches its own use case, and leaves the card as it is", async () => {
    const id = await run(course.a, { image: "sandbox/plot:1" });
    const final = await card(id, /Finished[^]*\[Results]/);
    const gone = /expired|no longer/;
    const answers = {
      logs: [id, /Log of/],
      why: [id, /finished/i],
      help: ["all", /\/gpu cleanup/],
      who: ["all", /Simulated-T4/],
      yaml: [id, /\.yaml/],
      results: [id, /loss\.csv/],
      cancel: [id, /already/],
      extend: [id, /with a longer time/],
      release: [id, /hold|already/],
      again: [id, /Accepted/],
      larger: [`${id}.T4`, /Accepted/],
      repeat: ["gone.with", gone],
      revoke: ["gone", /token/],
      fix: [`${id}.gone`, gone],
      confirm: ["gone", gone],
      apply: ["gone", gone],
      enrol: ["gone", gone],
      unenrol: ["gone", gone],
      end: ["gone", /maintenance/i],
    };
    const forms = ["edit", "addSecret", "removeSecret"];
    expect([...Object.keys(answers), ...forms].toSorted()).toEqual(Object.keys(handlers.buttons).toSorted());
    const teacher = box.chat.visit("teacher", "group-a");
    for (const [action, [value, answer]] of Object.entries(answers)) {
      const reply = await click(handlers.buttons[action].isForStaff ? teacher : course.a, final, action, value);
      expect.soft(said(reply), action).toMatch(answer);
      expect(reply.onlyFor, action).toBeDefined();
    }
    expect(cards(id)[0]).toBe(final);
    expect(said(final)).toMatch(/Finished[^]*\[Results]/);
  });

  test("a run gets what was typed, has one live card, and pings its author once", async () => {
    const id = await run(course.a, {
      command: `python train.py --url https://a.example/x?b=1&c=2 --note "it's <b>" --from nvcr.io/x`,
      env: 'A=1 B="x y"',
      name: "first try",
    });
    const { command, env } = await containerOf(id);
    expect(command.join(" ")).toMatch(
      /python train.py --url https:\/\/a.example\/x\?b=1&c=2 --note "it's <b>" --from nvcr.io\/x$/,
    );
    expect(env).toContainEqual({ name: "B", value: "x y" });
    await card(id, /Running · run-\w+ · first try/);
    course.kubelet.find(id).print("accuracy 0.97\n");
    await card(id, /Running[^]*accuracy 0.97/);
    await exit(id);
    await card(id, /Finished after .*exit code 0/);
    await until("the ping", () => pings(id)[0]);
    expect([cards(id).length, pings(id).map(({ pinged }) => pinged)]).toEqual([1, [[course.a.member.id]]]);
  });

  test("a form opens filled in, and what is changed in it is run", async () => {
    const id = await run(course.a, { command: "python train.py", gpus: 0 });
    await exit(id, 1);
    const form = await press(course.a, await card(id, /Failed[^]*\[Edit and run]/), "Edit and run");
    const reply = await course.a.submit(form, { env: "A=<1>&2" });
    expect(reply.onlyFor).toBe(course.a.member.id);
    const { image, command, env } = await containerOf(idIn(reply));
    expect([image, command.slice(-2)]).toEqual(["sandbox/train:1", ["python", "train.py"]]);
    expect(env).toContainEqual({ name: "A", value: "<1>&2" });
  });

  test("a secret is saved and removed through forms, and shown nowhere", async () => {
    const { a } = course;
    const form = await press(a, await a.command("secret"), "Add");
    const saved = await a.submit(form, { name: "HF_TOKEN", value: "open-sesame" });
    expect(said(saved)).toContain("HF_TOKEN");
    await a.submit(await press(a, saved, "Remove"), { name: "HF_TOKEN" });
    expect(await ask(a, "secret")).not.toMatch(/\[Remove]/);
    expect(box.chat.messages.map(course.text).join() + course.bots[0].output).not.toContain("sesame");
  });

  test("an attached file reaches the run, and the run's results and long log reach the channel", async () => {
    const id = await run(course.a, { image: "pytorch", file: attach("año (1).py", "print('ñ')\n") });
    const { binaryData } = await until("the source", () => course.get("ConfigMap", "group-a", `${id}-source`));
    expect(Object.values(binaryData).map((data) => Buffer.from(data, "base64").toString())).toEqual(["print('ñ')\n"]);

    const since = new Set(box.chat.messages);
    await run(course.a, { image: "sandbox/plot:1" });
    const picture = await fileCalled("loss.png", (message) => inChannel(message) && !since.has(message));
    expect(picture.data.toString("latin1", 0, 4)).toBe("\x89PNG");

    const long = await run(course.a);
    await card(long, /Running/);
    course.kubelet.find(long).print(Array.from({ length: 3000 }, (_, i) => `line ${i}\n`).join(""));
    await exit(long);
    expect((await fileCalled(`${long}.log`, inChannel)).data.toString()).toMatch(/\nline 0\n[^]*\nline 2999\n/);
  });

  test("a private answer's file goes to its asker alone", async () => {
    const id = await run(course.a, { gpus: 0 });
    await exit(id);
    await press(course.a, await card(id, /Finished/), "Job as YAML");
    expect(parse((await fileCalled(`${id}.yaml`, forAsker)).data.toString()).kind).toBe("Job");
    const shown = box.chat.messages.filter((message) => !forAsker(message));
    expect(shown.flatMap((message) => box.chat.view(message).files.map(({ name }) => name))).not.toContain(
      `${id}.yaml`,
    );
  });

  test("a user's text stays text, and pings nobody", async () => {
    const since = new Set(box.chat.messages);
    const marks = "*a* _b_ ~c~ <https://a.example|d> [e](f) &amp;";
    const id = await run(course.a, { name: mentions, command: `echo '${mentions}'` });
    await card(id, /Running/);
    course.kubelet.find(id).print(`${mentions}\n${marks}\n`);
    await course.a.command("problem", { text: `${marks} ${mentions}` });
    await exit(id);
    const final = await card(id, /Finished[^]*&amp;/);
    const report = await until("the report", () => course.staff.messages.find((one) => said(one).includes("*a*")));
    for (const message of [final, report]) expect(said(message).replaceAll("\u200b", "")).toContain(marks);
    await until("the ping", () => pings(id)[0]);
    const pinged = box.chat.messages.flatMap((message) => (since.has(message) ? [] : message.pinged));
    expect(pinged).toEqual([course.a.member.id]);
  });

  test.for(["lose-reply", "fail", "limit"])(
    "after the fault %s on the card's post and on the ping's, there is one card and one ping",
    async (fault) => {
      let hits = 0;
      const onNextPost = () => {
        const before = hits;
        box.chat.faultFor = (request) => (isPost(request) && hits === before && ++hits ? fault : undefined);
      };
      onNextPost();
      const id = await run(course.a);
      await card(id, /Running[^]*Training/);
      onNextPost();
      await exit(id);
      await until("the ping", () => pings(id)[0]);
      await allTold();
      await card(id, /Finished/);
      expect([hits, cards(id).length, pings(id).length]).toEqual([2, 1, 1]);
    },
  );

  test("a deleted card comes back", async () => {
    const id = await run(course.a);
    box.chat.delete(await card(id, /Running/));
    course.kubelet.find(id).exit(0);
    await card(id, /Finished/);
    expect(cards(id)).toHaveLength(1);
  });

  test("commands work again after the connection drops", async () => {
    box.chat.dropSockets();
    await until("the connection", () => box.chat.isConnected);
    expect(await ask(course.a, "quota")).toContain("Quota in use");
  });

  test("a group reaches only its own runs, and only staff their commands", async () => {
    const id = await run(course.a);
    const running = await card(id, /Running/);
    expect(said(await course.b.command("cancel", { run: id }))).toMatch(/I know no run/);
    expect(said(await click(course.b, running, "cancel", id))).toMatch(/I know no run/);
    expect(await course.b.suggest("cancel", "run", "")).toEqual([]);
    expect((await course.a.suggest("cancel", "run", "")).map(({ value }) => value)).toEqual([id]);
    expect(said(await course.a.command("gpu-admin audit"))).toMatch(/staff/i);
    expect(said(await click(course.a, running, "end", "any"))).toMatch(/staff/i);
    expect(said(await box.chat.visit("visitor", "general").command("status"))).toMatch(/channel/);
    expect(said(await press(box.chat.visit("teacher", "group-a"), running, "Cancel"))).toMatch(/cancelled/);
  });

  test("a private reply is in its reader's language, and the card in the group's", async () => {
    const id = await run(box.chat.visit("teacher", "grupo-c"));
    await card(id, /En marcha/);
    expect(await ask(box.chat.visit("teacher", "grupo-c"), "status")).toContain("Status of grupo-c");
    expect(await ask(box.chat.visit("student-c", "grupo-c"), "status")).toContain("Estado de grupo-c");
  });

  test("an outage is told once in each channel, and so is its end", async () => {
    const visitors = [course.a, course.b, course.staff];
    const since = new Set(box.chat.messages);
    const counts = (title) =>
      visitors.map(({ messages }) => messages.filter((one) => !since.has(one) && title.test(said(one))).length);
    await course.plane.apiServer.kill();
    try {
      await expect.poll(() => counts(/🔴 I cannot reach the cluster/)).toEqual([1, 1, 1]);
    } finally {
      await course.plane.startApiServer();
    }
    await expect.poll(() => counts(/🟢 The cluster is back/), { timeout: 60_000 }).toEqual([1, 1, 1]);
    expect(counts(/🔴 I cannot reach the cluster/)).toEqual([1, 1, 1]);
  });
});
