import { afterEach, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { until } from "../../src/system/time.ts";
import { job, limitRange, object, pod } from "../support/builders.ts";
import { useCourse } from "../support/course.ts";

const pool = {
  selector: { team: "vision" },
  tolerations: [{ key: "dedicated", value: "vision", effect: "NoSchedule" }],
};
const course = useCourse({
  settings: { sharedNamespace: "commons" },
  groups: [
    { name: "group-a" },
    { name: "group-b" },
    { name: "grupo-c", language: "es", podSecurity: "restricted" },
    { name: "group-d", settings: { pool, pullSecret: "regcred" } },
  ],
});
const { run, card, ask, askUntil, text, press, exit, why } = course;
const byHand = { namespace: "group-b", tolerations: [{ operator: "Exists" }], cpu: "1", memory: "1Gi" };
afterEach(course.reset);

describe("a run", () => {
  test("becomes one Job and one card, which outlives the interaction, and pings its author once", async () => {
    const id = await run(course.a, {
      command: `python -c "print('a b')"`,
      env: 'A=1 TOKEN="hush hush"',
      time: "2h",
      cpu: "1",
      memory: "2Gi",
      name: "first try",
    });
    await card(id, /Running · run-\w+ · first try[^]*Training[^]*Simulated-.*Node: sim-gpu-/);

    const { metadata, spec } = await course.get("Job", "group-a", id);
    expect(metadata.labels).toEqual({ "app.kubernetes.io/managed-by": "gpubot", "gpubot/run": id });
    expect(spec).toMatchObject({ backoffLimit: 0, suspend: false });
    expect(spec.template.spec).toMatchObject({
      activeDeadlineSeconds: 7 * 86_400 + 3600,
      automountServiceAccountToken: false,
      runtimeClassName: "nvidia",
      volumes: [{ emptyDir: { medium: "Memory" } }, { name: "gpubot-output" }, { name: "gpubot-limit" }],
      containers: [
        {
          image: "sandbox/train:1",
          command: ["python", "-c", "print('a b')"],
          env: expect.arrayContaining([
            { name: "A", value: "1" },
            { name: "TOKEN", value: "hush hush" },
          ]),
          resources: { limits: { cpu: "1", memory: "2Gi", "nvidia.com/gpu": "1" } },
        },
      ],
    });

    course.box.discord.guild.interactions.clear();
    course.kubelet.find(id).print("accuracy 0.97\n");
    await card(id, /Running[^]*accuracy 0.97/);
    await exit(id);
    const final = await card(id, /Finished after .*exit code 0[^]*accuracy 0.97/);
    await until("the ping", () => course.pings(id).length > 0);
    await until(
      "the Job's short life",
      async () => (await course.get("Job", "group-a", id)).spec.ttlSecondsAfterFinished === 600,
    );

    const yaml = (await press(course.a, final, "Job as YAML")).files[0].data.toString();
    expect(parse(yaml).spec.template.spec.containers[0].env).toEqual([
      { name: "A", value: "<hidden>" },
      { name: "TOKEN", value: "<hidden>" },
    ]);
    expect(course.cards(id)).toHaveLength(1);
    expect(course.pings(id).map(({ pinged }) => pinged)).toEqual([[course.a.member.id]]);
    expect(text(final) + course.bots[0].output).not.toContain("hush");
  });

  test("that fails shows its exit code, is not retried, keeps its log, and can be run again", async () => {
    const id = await run(course.a);
    await exit(id, 3);
    const failed = await card(id, /Failed after .*exit code 3[^]*Training/);
    await until("the Job to fail", async () =>
      (await course.get("Job", "group-a", id)).status.conditions?.some(({ type }) => type === "Failed"),
    );
    expect(await course.podsOf(id)).toHaveLength(1);

    await course.delete("Job", "group-a", id);
    await until("the pod to go", async () => (await course.podsOf(id)).length === 0);
    expect(await ask(course.a, "logs")).toMatch(new RegExp(`Log of ${id}[^]*Training`));

    const accepted = text(await press(course.a, failed, "Run again"));
    expect(accepted).not.toContain("same limit");
    const [again] = /(?<=Accepted as )run-\w+/.exec(accepted);
    expect(again).not.toBe(id);
    await card(again, /Running/);
  });

  test("with a long, hostile log has it attached, and shows its end as plain text", async () => {
    const id = await run(course.a);
    await card(id, /Running/);
    const lines = Array.from({ length: 3000 }, (_, i) => `\u001b[31mline ${i}\u001b[0m`).join("\n");
    course.kubelet.find(id).print(`${lines}\n\`\`\`\`\` @everyone <@${course.b.member.id}>\n10%\r100%\n`);
    await exit(id);
    const final = await card(id, /Finished[^]*full log is attached/);
    expect(final.embeds[0].description.match(/```/g)).toHaveLength(2);
    expect(final.embeds[0].description).toMatch(/\n100%\n```$/);
    expect(final.pinged).toEqual([]);
    expect(final.files.map(({ name }) => name)).toEqual([`${id}.log`]);
    expect(final.files[0].data.toString()).toContain("\nline 0\nline 1\n");
    expect((await press(course.a, final, "Logs")).files[0].data).toEqual(final.files[0].data);
  });

  test("whose image does not exist says so, then fails and frees its GPU", async () => {
    const id = await run(course.a, { image: "sandbox/typo:1" });
    await card(id, /Starting[^]*I will end the run at[^]*sandbox\/typo:1 was not found/);
    const failed = await card(id, /Failed to start[^]*sandbox\/typo:1 was not found/);
    for (const shown of [text(failed), await why(course.a, id, /Kubernetes says/)])
      expect(shown.match(/was not found/g)).toHaveLength(1);
    await until("the pod to go", async () => (await course.podsOf(id)).length === 0);
    expect(await ask(course.a, "why-pending", { run: id })).toContain("sandbox/typo:1 was not found");
  });

  test("ends at its time limit, with its log, and says so if it is run again with that limit", async () => {
    const id = await run(course.a, { time: "2s" });
    const final = await card(id, /time limit of 2 sec/);
    expect(text(final)).toContain("Training");
    expect(text(await press(course.a, final, "Run again"))).toMatch(/Accepted[^]*same limit of 2 sec/);
  });

  test("whose Job a student deletes ends, and the Job is not made again", async () => {
    const id = await run(course.a);
    await card(id, /Running/);
    await course.delete("Job", "group-a", id);
    await card(id, /its Job or pod was deleted/);
    await until("the ping", () => course.pings(id).length > 0);
    expect(await course.jobsOf(id)).toEqual([]);
  });

  test("is admitted under restricted Pod Security and a LimitRange, and speaks the group's language", async () => {
    await course.create(
      limitRange({ max: { cpu: "1", memory: "1Gi" }, maxLimitRequestRatio: { cpu: "2" } }, "grupo-c"),
    );
    const c = course.box.discord.visit("student-c", "grupo-c");
    await askUntil(
      c,
      "run",
      { image: "sandbox/train:1", memory: "2Gi", gpus: 3 },
      /pide 2Gi, y el LimitRange limits permite como máximo 1Gi/,
    );
    const id = await run(c);
    await card(id, /En marcha/);
    const [{ spec }] = await course.podsOf(id);
    expect(spec.securityContext).toMatchObject({ runAsNonRoot: true, runAsUser: 1000 });
    const home = spec.containers[0].env.find(({ name }) => name === "HOME").value;
    expect(spec.containers[0].volumeMounts.map(({ mountPath }) => mountPath)).toContain(home);
  });
});

test("credentials that a program prints are masked on its card and in its log", async () => {
  const id = await run(course.a);
  await card(id, /Running/);
  course.kubelet.find(id).print("connecting to amqp://ours:hunter2@rabbitmq\n");
  await card(id, /ours:\[hidden\]@rabbitmq/);
  await exit(id);
  await card(id, /Finished[^]*ours:\[hidden\]@rabbitmq/);
  expect(await ask(course.a, "logs", { run: id })).toContain("ours:[hidden]@rabbitmq");
});

test("events come in order, to their own group and to staff", async () => {
  const id = await run(course.a);
  await card(id, /Running/);
  await askUntil(course.a, "events", {}, new RegExp(`job/${id} · Suspended[^]*pod/${id}-\\w+ · Scheduled`));
  expect(await ask(course.b, "events")).not.toContain(id);
  expect(await ask(course.staff, "events")).toContain(`group-a/job/${id}`);
});

test("services lists the shared namespace's addresses, and says where nothing answers", async () => {
  await course.create(object("Namespace", "commons"));
  expect(await ask(course.a, "services")).toContain("There are none");
  const service = (namespace, name, spec) =>
    course.plane.admin.text(`/api/v1/namespaces/${namespace}/services`, {
      method: "POST",
      body: { metadata: { name }, spec },
    });
  await service("commons", "rabbitmq", { ports: [{ name: "amqp", port: 5672 }] });
  await service("commons", "storage", { type: "ExternalName", externalName: "storage.example" });
  await service("group-b", "private", { ports: [{ port: 80 }] });
  const reply = await ask(course.a, "services");
  expect(reply).toMatch(
    /rabbitmq · .*nothing answers.*\n.*rabbitmq.commons.svc:5672 · amqp[^]*storage\n.*storage.commons.svc/,
  );
  expect(reply).not.toContain("private.");
});

describe("cancel", () => {
  test("leaves no pod behind, and keeps the log", async () => {
    const id = await run(course.a);
    expect(text(await press(course.a, await card(id, /Running/), "Cancel"))).toContain("is cancelled");
    await until("nothing left", async () => (await course.jobsOf(id)).length + (await course.podsOf(id)).length === 0);
    await card(id, /Cancelled by @student-a[^]*Training/);
  });

  test("wins the race against the start", async () => {
    for (let i = 0; i < 5; i++) {
      const id = await run(course.a);
      await ask(course.a, "cancel", { run: id });
      await card(id, /Cancelled/);
      await until(
        "nothing left",
        async () => (await course.jobsOf(id)).length + (await course.podsOf(id)).length === 0,
      );
    }
    expect(await ask(course.a, "cancel")).toContain("You have no run that waits or runs");
  });

  test("by its id reaches the run, though its record does not name its Job yet", async () => {
    const id = await run(course.b, { gpus: 2 });
    await course.create(job(id, { ...byHand, labels: { "gpubot/run": id }, jobSpec: { suspend: true } }));
    await askUntil(course.b, "status", { run: `job/${id}` }, /^(?![^]*I know no run)/);
    expect(await ask(course.b, "cancel", { run: id })).toContain("is cancelled");
  });

  test("of what was made with kubectl asks first, and only the asker can confirm", async () => {
    await course.create(job("by-hand", byHand));
    await askUntil(course.b, "status", {}, /Made with kubectl[^]*Running · job\/by-hand · holds 1 GPU/);
    expect(await ask(course.b, "logs", { run: "by-hand" })).toContain("Training");
    const question = await course.b.command("cancel", { run: "job/by-hand" });
    expect(text(await press(course.box.discord.visit("teacher", "group-b"), question, "Yes, delete"))).toContain(
      "meant for someone else",
    );
    expect(await course.list("Job", "group-b")).toHaveLength(1);
    expect(text(await press(course.b, question, "Yes, delete"))).toContain("is deleted");
    await until("the pod to go", async () => (await course.list("Pod", "group-b")).length === 0);
  });
});

describe("the line", () => {
  test("holds runs while the GPUs are busy, says who has them, and serves first come first", async () => {
    await course.create(pod("secret-project", byHand));
    const holder = await run(course.b);
    await card(holder, /Running/);
    await askUntil(course.a, "status", {}, /Free: 0 of 2 GPUs/);
    const [first, second] = [await run(course.a), await run(course.a)];
    await card(first, /Waiting[^]*are busy[^]*first in line/);
    const whole = await why(course.a, first, /first in line[^]*group-b holds 2 GPUs since/);
    await card(second, /behind 1 run/);
    expect(await course.list("Job", "group-a")).toEqual([]);

    const answer = await ask(course.a, "why-pending");
    expect(answer).toMatch(new RegExp(`${second}[^]*group-b holds 2 GPUs`));
    expect(answer + whole + text(course.cards(first)[0])).not.toMatch(new RegExp(`secret-project|${holder}`));
    expect(await ask(course.staff, "why-pending", { run: first })).toContain("pod/secret-project");

    const withoutGpu = await run(course.a, { gpus: 0 });
    await card(withoutGpu, /Running/);
    await exit(holder);
    await card(first, /Running/);
    await card(second, /Waiting[^]*first in line/);
  });

  test("holds a run for which the quota has no room, and refuses one that it could never take", async () => {
    expect(await ask(course.a, "run", { image: "sandbox/train:1", gpus: 3 })).toMatch(
      /asks for 3, and the quota group-quota allows 2 in all[^]*Nothing was queued/,
    );
    const large = await run(course.a, { memory: "6Gi" });
    const next = await run(course.a, { memory: "6Gi" });
    await card(next, /quota group-quota has no room/);
    const particulars = new RegExp(`quota group-quota has no room[^]*needs 6Gi, and 6Gi of the 8Gi[^]*job/${large}`);
    await why(course.a, next, particulars);
    await askUntil(course.a, "why-pending", { run: next }, particulars);
    expect(await ask(course.a, "status")).toMatch(/Quota in use\n.*GPUs: 1 of 2 · CPU: .* · Memory: 6Gi of 8Gi/);
    await exit(large);
    await card(next, /Running/);
  });

  test("lets a run that fits no node block nobody", async () => {
    const tooLarge = await run(course.a, { gpus: 2 });
    await card(tooLarge, /No node could hold it[^]*Waiting will not help/);
    await why(course.a, tooLarge, /No node could hold it[^]*nvidia.com\/gpu: 2[^]*Waiting will not help/);
    expect(text(await card(await run(course.a), /Running/))).toContain("sim-gpu-");
  });

  test("sends a group to its pool, and keeps others out of it", async () => {
    const d = course.box.discord.visit("student-d", "group-d");
    const pooled = await run(d);
    await card(pooled, /requires nodes with team=vision/);
    const taints = [{ key: "dedicated", value: "vision", effect: "NoSchedule" }];
    for (const name of ["sim-gpu-1", "sim-gpu-2"])
      await course.patch("Node", "", name, { metadata: { labels: { team: "vision" } }, spec: { taints } });
    await card(pooled, /Running/);
    expect((await course.podsOf(pooled))[0].spec.imagePullSecrets).toEqual([{ name: "regcred" }]);

    const outsider = await run(course.a);
    await card(outsider, /taint that it does not tolerate: dedicated=vision:NoSchedule/);
    for (const name of ["sim-gpu-1", "sim-gpu-2"]) await course.patch("Node", "", name, { spec: { taints: [] } });
    await card(outsider, /Running/);
  });
});

describe("boundaries", () => {
  test.each([
    { name: "a channel of no group", member: "student-a", channel: "general", refusal: "belongs to no group" },
    { name: "a member without the role", member: "student-b", channel: "group-a", refusal: "do not have its role" },
    { name: "a student in the staff channel", member: "student-a", channel: "staff", refusal: "is for staff" },
    {
      name: "a run from the staff channel",
      member: "teacher",
      channel: "staff",
      refusal: "use it in a group's channel",
    },
  ])("$name gets a private refusal", async ({ member, channel, refusal }) => {
    const visitor = course.box.discord.visit(member, channel);
    const reply = await visitor.command("run", { image: "sandbox/train:1" });
    expect(text(reply)).toContain(refusal);
    expect(reply.onlyFor).toBe(visitor.member.id);
    expect(await course.staff.suggest("cancel", "run", "")).toEqual([]);
  });

  test("another group's run id and buttons reach nothing", async () => {
    const id = await run(course.b, { name: "ours alone" });
    const theirs = await card(id, /Running/);
    for (const name of ["status", "why-pending", "logs", "cancel"])
      expect(await ask(course.a, name, { run: id })).toContain("I know no run or workload");
    for (const action of ["logs", "why", "cancel", "again", "yaml"]) {
      expect(text(await course.a.click(theirs, `${action}:${id}`))).toContain("I know no run or workload");
      expect(text(await course.box.discord.visit("student-a", "group-b").click(theirs, `${action}:${id}`))).toContain(
        "do not have its role",
      );
    }
    expect(await course.a.suggest("status", "run", id)).toEqual([]);
    expect((await course.b.suggest("status", "run", "ours")).map(({ value }) => value)).toEqual([id]);
    expect(await ask(course.b, "status", { run: "Ours Alone" })).toMatch(/Running/);
  });

  test("a workload's whole diagnosis is behind a button, which reaches only its own group's", async () => {
    await course.create(job("too-large", { ...byHand, gpus: 2 }));
    await askUntil(course.b, "why-pending", { run: "too-large" }, /No node could hold it/);
    const short = await course.b.command("status", { run: "too-large" });
    expect(text(short)).not.toContain("the largest node");
    const whole = text(await press(course.b, short, "Details"));
    expect(whole).toMatch(/the largest node[^]*Checked[^]*Apply the fix/);
    expect(whole).not.toContain("kubectl");
    expect(text(await press(course.a, short, "Details"))).toContain("That is gone");
  });

  test("a thread counts as its channel", async () => {
    course.box.discord.guild.channels.push({ id: "200000000000000077", name: "thread", parent: course.a.channel.id });
    expect(await ask(course.box.discord.visit("student-a", "thread"), "status")).toContain("Status of group-a");
  });

  test("bad input names every field at fault, and queues nothing", async () => {
    const reply = await ask(course.a, "run", {
      image: "Not An Image",
      time: "30",
      memory: "512m",
      env: "NVIDIA_VISIBLE_DEVICES=all",
    });
    expect(reply).toMatch(/image: [^]*time: [^]*memory: [^]*env: [^]*Nothing was queued/);
    expect(await course.staff.suggest("cancel", "run", "")).toEqual([]);
  });

  test("help names every command", async () => {
    const short = await course.a.command("help");
    const whole = text(await press(course.a, short, "More help"));
    for (const { name } of course.box.discord.guild.commands[0].options) {
      expect(whole).toContain(`/gpu ${name}`.replace("/gpu help", "How to use /gpu"));
      expect(text(short)).toMatch(new RegExp(`(/gpu|Also:.*) ${name}\\b`));
    }
  });
});
