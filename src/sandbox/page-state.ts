import { gpuModelOf } from "../model/gpu-hardware.ts";
import { offeredGpus } from "../model/nodes.ts";
import { gpusOf } from "../model/pods.ts";
import type { Channel, Member, Message } from "./discord/guild.ts";
import { type Subcommand, subcommandsOf } from "./discord/payloads.ts";
import type { Sandbox } from "./sandbox.ts";
import type { Service } from "./service.ts";

export interface PageMessage extends Omit<Message, "files"> {
  readonly files: readonly { readonly name: string; readonly size: number }[];
}

export interface PageNode {
  readonly name: string;
  readonly model: string;
  /** For each GPU, the namespace that holds it, or nothing. */
  readonly holders: readonly string[];
}

/** All that the page shows. */
export interface PageState {
  readonly channels: readonly Channel[];
  readonly members: readonly Member[];
  /** By their full names, such as `gpu run`. */
  readonly commands: readonly Subcommand[];
  readonly messages: readonly PageMessage[];
  readonly simulated: boolean;
  readonly nodes: readonly PageNode[];
  readonly switches: readonly { readonly name: string; readonly on: boolean }[];
}

interface Switch {
  readonly name: string;
  readonly on: boolean;
  turn(on: boolean): Promise<unknown>;
}

const switchOf = (name: string, service: Service): Switch => ({
  name,
  on: service.running,
  turn: async (on) => (on ? void service.start() : service.kill()),
});

/** What the page can break. A real cluster has no switch. */
export function switchesOf({ local, valkey }: Sandbox): Switch[] {
  const queue = switchOf("Valkey", valkey);
  if (!local) return [queue];
  const { plane, kubelet } = local;
  const nodes = [...kubelet.nodes];
  return [
    {
      name: "API server",
      on: plane.apiServer.running,
      turn: (on) => (on ? plane.startApiServer() : plane.apiServer.kill()),
    },
    switchOf("etcd", plane.etcd),
    switchOf("Scheduler", plane.scheduler),
    ...nodes.map(([name, node]): Switch => ({ name, on: node.on, turn: async (on) => kubelet.turn(name, { on }) })),
    ...nodes.slice(-1).map(([name, node]): Switch => ({
      name: `Device plugin of ${name}`,
      on: node.plugin,
      turn: async (plugin) => kubelet.turn(name, { plugin }),
    })),
    queue,
  ];
}

export function pageState(box: Sandbox): PageState {
  const { channels, members, commands, messages } = box.discord.guild;
  const snapshot = box.local?.kubelet.view.snapshot();
  const nodes = (snapshot?.nodes ?? []).map((node) => {
    const held = (snapshot?.podsOn(node) ?? []).flatMap((pod) =>
      Array.from({ length: gpusOf(pod) }, () => pod.metadata.namespace),
    );
    return {
      name: node.metadata.name,
      model: gpuModelOf(node) ?? "",
      holders: Array.from({ length: offeredGpus(node) }, (_, gpu) => held[gpu] ?? ""),
    };
  });
  return {
    channels,
    members,
    commands: subcommandsOf(commands),
    messages: messages
      .slice(-300)
      .map((message) => ({ ...message, files: message.files.map(({ name, data }) => ({ name, size: data.length })) })),
    simulated: box.local !== undefined,
    nodes,
    switches: switchesOf(box).map(({ name, on }) => ({ name, on })),
  };
}
