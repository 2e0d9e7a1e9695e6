import { gpuModelOf } from "../snapshot/gpu-hardware.ts";
import { offeredGpus } from "../snapshot/nodes.ts";
import { gpusOf } from "../snapshot/pods.ts";
import { present } from "../util/collections.ts";
import type { ChatStandIn } from "./chat.ts";
import type { Subcommand } from "./discord/payloads.ts";
import { loginLine } from "./login-line.ts";
import type { PageChannel, PageChat, PageMember } from "./page-chat.ts";
import { type DiscordMessage, discordPage } from "./page-discord.ts";
import { type SlackMessage, slackPage } from "./page-slack.ts";
import type { Sandbox } from "./sandbox.ts";
import type { Service } from "./service.ts";

type Switchable = Pick<Service, "running" | "start" | "kill">;

/** The parts of a sandbox that the page shows and acts on. */
export type PageSource = Pick<Sandbox, "chat" | "discord" | "slack" | "local" | "operator" | "cleanup" | "apiUrl"> & {
  readonly valkey: Switchable;
};

export type PageMessage = DiscordMessage | SlackMessage;

export interface PageNode {
  readonly name: string;
  readonly model: string;
  /** For each GPU, the namespace that holds it, if any. */
  readonly holders: readonly string[];
}

/** All that the page shows beside the messages. */
export interface PageState {
  readonly service: ChatStandIn["service"];
  readonly channels: readonly PageChannel[];
  readonly members: readonly PageMember[];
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

export const chatOf = (box: PageSource): PageChat<PageMessage> =>
  box.chat.service === "slack" ? slackPage(box.slack) : discordPage(box.discord);

function pageState(box: PageSource, chat: PageChat<PageMessage>): PageState {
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
    service: box.chat.service,
    channels: chat.channels(),
    members: chat.members().toSorted((a, b) => a.name.localeCompare(b.name)),
    commands: chat.commands(),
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
  const chat = chatOf(box);
  let sentState = "";
  let sentVersions = new Map<string, string>();
  return () => {
    const messages = chat.messages();
    const state = pageState(box, chat);
    const json = JSON.stringify(state);
    const versions = new Map(messages.map(({ id, version }) => [id, version]));
    const update = {
      state: json === sentState ? undefined : state,
      changed: messages.filter(({ id, version }) => version !== sentVersions.get(id)),
      deleted: [...sentVersions.keys()].filter((id) => !versions.has(id)),
    };
    [sentState, sentVersions] = [json, versions];
    return update.state || update.changed.length + update.deleted.length > 0 ? update : undefined;
  };
}
