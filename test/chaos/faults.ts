import { pause, until } from "../../src/system/time.ts";
import { SERVICES } from "../support/services.ts";
import { idIn } from "./verdict.ts";

// How long a fault lasts is part of the fault, so these pause. What follows one is waited for by its condition.

const holding = (seconds, random) => pause((seconds + random() * 4) * 1000);

async function freeze(service, seconds, random) {
  service.signal("SIGSTOP");
  await holding(seconds, random);
  service.signal("SIGCONT");
}

/** Returns how long it was until new work went through, and the dead worker's was taken over. */
async function killWorker(stage, worker) {
  const active = async () =>
    (
      await Promise.all(
        ["runs", "notices"].map(async (queue) =>
          (await stage.valkey.lrange(`gpubot:queue:${queue}:active`, 0, -1)).map((id) => `${queue}/${id}`),
        ),
      )
    ).flat();
  const start = Date.now();
  await worker.kill();
  const held = await active();
  await Promise.all([
    stage.workGoesOn(),
    until("its work to be taken over", async () => !(await active()).some((id) => held.includes(id)), {
      timeout: 60_000,
    }),
  ]);
  const took = Date.now() - start;
  await stage.start("worker");
  return took;
}

async function misbehave({ chat }, fault, random) {
  chat.faultFor = (request) => (SERVICES[chat.service].isDelivery(request) && random() < 0.5 ? fault : undefined);
  await holding(5, random);
  chat.faultFor = () => undefined;
}

/** By the part that they hit. Each stages one fault and mends it. Those that kill a process return how long work stood still. */
export const FAULTS = {
  bot: {
    "kill the leader": (stage) => killWorker(stage, stage.leader()),
    "kill a worker": (stage) =>
      killWorker(
        stage,
        stage.alive("worker").find((worker) => worker !== stage.leader()),
      ),
    async "kill the gateway"(stage) {
      const start = Date.now();
      await stage.alive("gateway")[0].kill();
      // As a supervisor would.
      await stage.start("gateway");
      await stage.workGoesOn();
      return Date.now() - start;
    },
    "freeze the leader": (stage, random) => freeze(stage.leader(), 11, random),
    "freeze the gateway": (stage, random) => freeze(stage.alive("gateway")[0], 3, random),
  },
  valkey: {
    async "kill Valkey"({ box }, random) {
      await box.valkey.kill();
      await holding(2, random);
      box.valkey.start();
    },
    "freeze Valkey": ({ box }, random) => freeze(box.valkey, 8, random),
  },
  cluster: {
    async "kill the API server"({ plane }, random) {
      await plane.apiServer.kill();
      await holding(8, random);
      await plane.startApiServer();
    },
    "freeze the API server": ({ plane }, random) => freeze(plane.apiServer, 5, random),
    async "kill etcd"({ plane }, random) {
      await plane.etcd.kill();
      await holding(2, random);
      plane.etcd.start();
    },
    "freeze etcd": ({ plane }, random) => freeze(plane.etcd, 4, random),
    "expire the watches": async ({ tap }) => tap.expireWatches(),
  },
  chat: {
    "drop the gateway": async ({ chat }) => chat.dropSockets(),
    "answer 429": (stage, random) => misbehave(stage, "limit", random),
    "answer 500": (stage, random) => misbehave(stage, "fail", random),
    "lose replies": (stage, random) => misbehave(stage, "lose-reply", random),
    async "delete cards"({ chat, titleOf, deletedFinalCards }, random) {
      for (const message of chat.messages) {
        const actions = SERVICES[chat.service].offersOf(message).map(([action]) => action);
        if (message.onlyFor || actions.length === 0 || random() >= 0.3) continue;
        if (!actions.includes("cancel")) deletedFinalCards.add(idIn(titleOf(message)));
        chat.delete(message);
      }
    },
    async "delete a channel"(stage) {
      stage.students = stage.students.filter((student) => student !== stage.doomed);
      stage.chat.deleteChannel(stage.doomed.channel.id);
    },
  },
};
