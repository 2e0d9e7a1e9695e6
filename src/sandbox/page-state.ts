import { gpuModelOf } from "../snapshot/gpu-hardware.ts";
import { offeredGpus } from "../snapshot/nodes.ts";
import { gpusOf } from "../snapshot/pods.ts";
import { present } from "../util/collections.ts";
import { STAFF } from "./course.ts";
import type { Channel, Guild, Member, Message } from "./discord/guild.ts";
import { type Subcommand, subcommandsOf } from "./discord/payloads.ts";
import { Permission } from "./discord/permission-bits.ts";
import { may } from "./discord/permissions.ts";
import { loginLine } from "./login-line.ts";
import type { Sandbox } from "./sandbox.ts";
import type { Service } from "./service.ts";

type Switchable = Pick<Service, "running" | "start" | "kill">;

/** The parts of a sandbox that the page shows and acts on. */
export type PageSource = Pick<Sandbox, "discord" | "local" | "operator" | "cleanup" | "apiUrl"> & {
  readonly valkey: Switchable;
};

export interface PageMessage extends Omit<Message, "files"> {
  readonly files: readonly { readonly name: string; readonly size: number }[];
}

export interface PageNode {
  readonly name: string;
  readonly model: string;
  /** For each GPU, the namespace that holds it, if any. */
  readonly holders: readonly string[];
}

export interface PageChannel extends Pick<Channel, "id" | "name" | "parent"> {
  readonly isStaff: boolean;
  /** The members who may see it. */
  readonly viewers: readonly string[];
  /** The member whom the page's user becomes on first opening the channel. A channel that was made later has none. */
  readonly host?: string;
}

/** All that the page shows beside the messages. */
export interface PageState {
  readonly channels: readonly PageChannel[];
  readonly members: readonly Pick<Member, "id" | "name" | "locale">[];
  /** The commands go by their full names, such as `gpu run`. */
  readonly commands: readonly Subcommand[];
  readonly simulated: boolean;
  /** The line that logs a terminal in, if the bot serves its API. */
  readonly login?: string;
  readonly nodes: readonly PageNode[];
  readonly switches: readonly { readonly name: string; readonly on: boolean }[];
}

export interface PageUpdate {
  /** This is undefined if the state has not changed. */
  readonly state?: PageState;
  readonly changed: readonly PageMessage[];
  readonly deleted: readonly string[];
}

interface Switch {
  readonly name: string;
  readonly on: boolean;
  turn(on: boolean): Promise<unknown>;
}

const switchOf = (name: string, service: Switchable): Switch => ({
  name,
  on: service.running,
  turn: async (on) => (on ? void service.start() : service.kill()),
});

/** Returns the parts that the page can switch off. A real cluster has no switch. */
export function switchesOf({ local, operator, valkey }: PageSource): Switch[] {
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
    ...present(operator).map((training): Switch => ({
      name: "No deadlock of PyTorchJobs",
      on: !training.hasJobs,
      turn: (on) => (on ? training.withdraw() : training.submit()),
    })),
  ];
}

function pageChannel(channel: Channel, guild: Guild): PageChannel {
  const { id, name, parent, overwrites } = channel;
  const role = guild.roles.find((one) => one.name === name)?.id;
  const host = guild.members.find(({ roles }) => (role ? roles.includes(role) : roles.length === 0));
  return {
    id,
    name,
    parent,
    isStaff: id === STAFF.channel,
    viewers: guild.members.filter((member) => may(member, Permission.ViewChannel, guild, channel)).map((one) => one.id),
    host: (overwrites ?? parent) ? undefined : host?.id,
  };
}

function pageState(box: PageSource): PageState {
  const { guild } = box.discord;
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
    channels: guild.channels.map((channel) => pageChannel(channel, guild)),
    members: guild.members
      .map(({ id, name, nickname = name, locale }) => ({ id, name: nickname, locale }))
      .toSorted((a, b) => a.name.localeCompare(b.name)),
    commands: subcommandsOf(guild.commands),
    simulated: box.local !== undefined,
    login: box.apiUrl && loginLine(box.apiUrl),
    nodes,
    switches: switchesOf(box).map(({ name, on }) => ({ name, on })),
  };
}

/**
 * Returns a function for one reader that gives the changes since its last call, so that a long history is sent only
 * once.
 */
export function pageUpdates(box: PageSource): () => PageUpdate | undefined {
  let sentState = "";
  let sentVersions = new Map<string, number>();
  return () => {
    const { messages } = box.discord.guild;
    const state = pageState(box);
    const json = JSON.stringify(state);
    const versions = new Map(messages.map(({ id, edits, thinking }) => [id, thinking ? -1 : edits]));
    const update = {
      state: json === sentState ? undefined : state,
      changed: messages
        .filter(({ id }) => versions.get(id) !== sentVersions.get(id))
        .map((one) => ({ ...one, files: one.files.map(({ name, data }) => ({ name, size: data.length })) })),
      deleted: [...sentVersions.keys()].filter((id) => !versions.has(id)),
    };
    [sentState, sentVersions] = [json, versions];
    return update.state || update.changed.length + update.deleted.length > 0 ? update : undefined;
  };
}
