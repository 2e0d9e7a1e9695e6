import { Redis } from "ioredis";
import { Cluster } from "../../src/kubernetes/cluster.ts";
import { Credentials } from "../../src/kubernetes/credentials.ts";
import { createLogger } from "../../src/system/log.ts";
import { until } from "../../src/system/time.ts";
import { tapApi } from "../support/api-tap.ts";
import { SERVICES } from "../support/services.ts";
import { idIn } from "./verdict.ts";

/** The last group only shows whether work goes on, and the one before it loses its channel. */
const GROUPS = Array.from({ length: 14 }, (_, index) => ({ name: `group-${index + 1}` }));

/** A gateway and three workers in a sandbox, at their default delays, and a record of all that the cluster was given. */
export async function setStage(box, service) {
  await box.start({
    service,
    groups: GROUPS,
    timing: { recoveryAfter: "5s", keepFinishedJobs: "5s" },
    settings: { commandsPerMinute: "none" },
  });
  const { chat } = box;
  const { plane, kubelet } = box.local;
  for (const index of [3, 4, 5]) await kubelet.addNode(`sim-gpu-${index}`, 4, "Simulated-T4");
  chat.limits = new SERVICES[service].RateLimits();
  const tap = await tapApi(box);
  const processes = [];
  const start = async (role) => {
    processes.push({ role, service: await box.startBot(role, { KUBECONFIG: tap.KUBECONFIG }) });
    return processes.at(-1).service;
  };
  await Promise.all(["gateway", "worker", "worker", "worker"].map(start));

  const seen = { Job: new Map(), Pod: new Map() };
  const witness = new Cluster(Credentials.fromFile(plane.adminKubeconfig), [], createLogger("silent"), ["Job", "Pod"]);
  witness.on("change", (kind, object) => {
    for (const one of object ? [object] : kind ? witness.snapshot().of(kind).all() : [])
      seen[kind].set(one.metadata.uid, one);
  });
  const valkey = new Redis(box.environment.REDIS_URL, { maxRetriesPerRequest: null, retryStrategy: () => 100 }).on(
    "error",
    () => {},
  );
  box.cleanup.defer(() => valkey.disconnect());
  box.cleanup.defer(() => witness.stop());

  const students = GROUPS.map(({ name }, index) => chat.visit(chat.members[index].id, name));
  const alive = (role) => processes.filter((one) => one.role === role && one.service.running).map((one) => one.service);
  const tookLeadAt = ({ output }) => Number(/.*"time":(\d+)[^\n]*"leading"/s.exec(output)?.[1] ?? 0);
  // The checks ask for every title many times over.
  const titles = new WeakMap();
  const titleOf = (message) => {
    if (titles.get(message)?.edits !== message.edits)
      titles.set(message, { edits: message.edits, title: chat.view(message).title ?? "" });
    return titles.get(message).title;
  };
  /** Returns the reply without the line that repeats the command, or "" if none came. */
  const ask = (student, name, options) =>
    student.command(name, options).then(
      (reply) => chat.view(reply).text.replace(/.*\n/, ""),
      () => "",
    );
  const stage = {
    box,
    chat,
    plane,
    tap,
    valkey,
    seen,
    processes,
    start,
    alive,
    students: students.slice(0, -1),
    doomed: students.at(-2),
    staff: chat.visit("teacher", "staff"),
    /** Every `/gpu run` that was sent, with what its author heard. */
    asked: [],
    deletedFinalCards: new Set(),
    leader: () => alive("worker").toSorted((a, b) => tookLeadAt(b) - tookLeadAt(a))[0],
    text: (message) => chat.view(message).text,
    titleOf,
    cardsOf: (id) => chat.messages.filter((message) => !message.onlyFor && titleOf(message).includes(`· ${id}`)),

    /** With `size` it is a sweep, whose values no other has. `after` is an earlier request. */
    async submit(student, { size, after, ...options }) {
      const name = `n${stage.asked.length}`;
      const values = size && Array.from({ length: size }, (_, index) => `${name}v${index}`);
      const request = { student, name, image: options.image, nodes: options.nodes, values, after, heard: "nothing" };
      stage.asked.push(request);
      const more = { name, ...(values && { each: `value=${values.join()}` }), ...(after && { after: after.id }) };
      const reply = await ask(student, "run", { ...options, ...more });
      request.id = idIn(reply);
      request.answeredAt = Date.now();
      request.heard = /^\W*Accepted/.test(reply)
        ? "accepted"
        : /nothing was queued/i.test(reply)
          ? "refused"
          : "nothing";
      return request;
    },

    async cancel(request) {
      request.cancelSent = true;
      const reply = await ask(request.student, "cancel", { run: request.id });
      // A sweep's cancel is recorded at once, but the workers take it to the cluster.
      if (/ (is|will be) cancelled/.test(reply))
        request.cancelled = { at: Date.now(), atOnce: / is cancelled/.test(reply) && !request.values };
    },

    /** Resolves once a new run has its Job and its card. */
    async workGoesOn() {
      const timeout = 120_000;
      const probe = () => stage.submit(students.at(-1), { image: "sandbox/vector-add:1", gpus: 0 });
      const { id } = await until(
        "a run to be accepted",
        async () =>
          chat.isConnected &&
          (await probe()).heard === "accepted" &&
          stage.asked.findLast(({ student }) => student === students.at(-1)),
        { timeout, interval: 500 },
      );
      await until(
        `the Job and card of ${id}`,
        () => [...seen.Job.values()].some(({ metadata }) => metadata.name === id) && stage.cardsOf(id).length > 0,
        { timeout },
      );
    },
  };
  return stage;
}
