import type { ChatNames, Server } from "../domain/chat-server.ts";
import type { Group } from "../domain/group.ts";
import { isOwn } from "../domain/own-pods.ts";
import type { Storage } from "../domain/storage.ts";
import { LEVEL } from "../fit/pod-security.ts";
import { say, type Text } from "../locales/phrase.ts";
import type { KubeObject } from "../snapshot/objects/common.ts";
import type { VolumeClaim } from "../snapshot/objects/storage.ts";
import { amountOf } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { digest } from "../util/digest.ts";
import { type GroupRecord, type GroupSpec, storageFor } from "./group-spec.ts";
import { GPU_LINE, handOverCommand, isManaged } from "./guards.ts";
import { likeness, namespaceFor, slackChannelNames, wordsOf } from "./names.ts";
import { accessModeFor, growsTo, whyNoClass } from "./volume-claim.ts";

/**
 * Steps are taken in this order. `access` lets the role into an adopted channel, and `gpus` and `sizes` change the quota.
 * `asker` invites the staff member who asks, since on Slack nobody else would see a channel that the bot made.
 */
const STEPS = [
  "namespace",
  "label",
  "network",
  "quota",
  "gpus",
  "sizes",
  "limits",
  "rights",
  "volume",
  "role",
  "channel",
  "access",
  "record",
  "asker",
  "members",
] as const;
export type Step = (typeof STEPS)[number];

export interface World {
  readonly server: Server;
  readonly names: ChatNames;
  /** The staff member who asks. */
  readonly asker: string;
  readonly snapshot: Snapshot;
  readonly fromFile: readonly Group[];
  readonly records: readonly GroupRecord[];
  /** The storage that the settings give all groups. */
  readonly storage?: Storage;
  readonly staff: { readonly channel?: string; readonly role?: string };
  /** The shared namespace and the bot's own. */
  readonly reserved: readonly (string | undefined)[];
  readonly mayMakeNamespaces: boolean;
  /** The NetworkPolicies for ingress, by namespace. They are unknown where the bot may not make namespaces. */
  readonly policies?: ReadonlyMap<string, readonly KubeObject[]>;
  /** The namespaces in which the bot has every right that the features need. */
  readonly bound: ReadonlySet<string>;
}

export interface GroupPlan {
  /** The spec has the ids of the role and channel if they exist, and only the members who have yet to be added. */
  readonly groupSpec: GroupSpec & { readonly namespace: string };
  readonly record?: GroupRecord;
  readonly storage?: Storage;
  readonly steps: readonly Step[];
  readonly adopted: readonly ("role" | "channel" | "namespace")[];
  readonly remarks: readonly Text[];
}

export const recordFor = (name: string, records: readonly GroupRecord[]): GroupRecord | undefined =>
  records.find(({ id }) => likeness(id) === likeness(name));

/** Finds the groups whose names differ from this one only in signs, as `C++` does from `C`. */
const namesakesOf = (name: string, records: readonly GroupRecord[]): GroupRecord[] =>
  records.filter(({ id }) => wordsOf(id) === wordsOf(name) && likeness(id) !== likeness(name));

export function namespaceOf({ name, namespace }: GroupSpec, records: readonly GroupRecord[]): string {
  const usual = namespaceFor(name);
  const isTaken = namesakesOf(name, records).some((record) => record.namespace === usual);
  return namespace ?? recordFor(name, records)?.namespace ?? (isTaken ? `${usual}-${digest(likeness(name))}` : usual);
}

/** Returns those whom the bot has added already. A group's new role, or else its new channel, starts with nobody. */
export function membersIn(record: GroupRecord | undefined, now: { role?: string; channel?: string }): string[] {
  return record && (record.role ?? record.channel) === (now.role ?? now.channel) ? [...record.members] : [];
}

const OWNED = ["namespace", "channel", "role"] as const;

/** Returns the steps that make the groups match their specs. Planning again afterwards gives no steps. */
export function planGroups(wishes: readonly GroupSpec[], world: World): { plans: GroupPlan[]; problems: Text[] } {
  const plans: GroupPlan[] = [];
  const problems: Text[] = [];
  const isSlack = world.names.service === "slack";
  const keyOf = (what: string, value = ""): string => `${what}/${what === "namespace" ? value : likeness(value)}`;
  const owners = new Map(
    [...world.records.map((record) => ({ ...record, name: record.id })), ...world.fromFile].flatMap((group) =>
      OWNED.map((what) => [keyOf(what, group[what]), group.name]),
    ),
  );

  for (const groupSpec of wishes) {
    const inFile = world.fromFile.find(({ name }) => likeness(name) === likeness(groupSpec.name));
    const refuse = (problem: Text): undefined =>
      void problems.push(say("setup.problem", { name: groupSpec.name, problem }));
    const plan = inFile
      ? {
          groupSpec: { ...groupSpec, namespace: inFile.namespace },
          steps: [],
          adopted: [],
          remarks: [say("setup.inFile")],
        }
      : planGroup(groupSpec, world, refuse);
    plans.push(plan);
    const { name } = plan.groupSpec;
    for (const what of inFile ? [] : OWNED.filter((one) => one !== "role" || !isSlack)) {
      // A role or channel that has yet to be made goes by the name that it will get.
      const owned = plan.groupSpec[what] ?? name;
      const other = owners.get(keyOf(what, owned)) ?? name;
      const value = [...world.server.channels, ...world.server.roles].find(({ id }) => id === owned)?.name ?? owned;
      if (other !== name) problems.push(say(`shared.${what}`, { name, other, value }));
      owners.set(keyOf(what, owned), other);
    }
  }
  const { lacksForSetup } = world.server;
  const changesServer = plans.some(({ steps }) =>
    steps.some((step) => /^(role|channel|access|asker|members)$/.test(step)),
  );
  if (changesServer && lacksForSetup.length > 0)
    problems.push(say(isSlack ? "slack.noScopes" : "setup.noDiscordRights", { missing: lacksForSetup }));
  return { plans, problems };
}

function planGroup(groupSpec: GroupSpec, world: World, refuse: (problem: Text) => undefined): GroupPlan {
  const { server, snapshot, staff } = world;
  const isSlack = world.names.service === "slack";
  const record = recordFor(groupSpec.name, world.records);
  const namespace = namespaceOf(groupSpec, world.records);
  const namesakes = namesakesOf(groupSpec.name, world.records);

  /** Finds a role or channel by the id or name given, or else the group's current one, or else by the group's name. */
  function find<T extends { id: string; name: string }>(what: "role" | "channel", all: readonly T[]): T | undefined {
    const given = groupSpec[what];
    if (given && world.names.idIn(given))
      return (
        all.find(({ id }) => id === given) ??
        refuse(
          isSlack
            ? say("slack.notInChannel", { channel: given })
            : say(given.endsWith("000") ? "roster.rounded" : "setup.noSuchId", { value: given }),
        )
      );
    const own = given ? undefined : all.find(({ id }) => id === record?.[what]);
    const free = all.filter(({ id }) => given || !namesakes.some((namesake) => namesake[what] === id));
    const named = (spell: (name: string) => string): T[] =>
      free.filter(({ name }) => likeness(spell(name)) === likeness(given ?? groupSpec.name));
    // Servers decorate their channels' names with emoji.
    const byName = [named((name) => name), named((name) => name.replaceAll(/\p{So}/gu, " "))];
    if (isSlack) byName.push(free.filter(({ name }) => slackChannelNames(given ?? groupSpec.name).includes(name)));
    const alike = own ? [own] : (byName.find((found) => found.length > 0) ?? []);
    return alike.length > 1 ? refuse(say("setup.ambiguous", { name: alike[0]?.name ?? "", what })) : alike[0];
  }
  const role = find("role", server.roles);
  const hidden = server.hiddenChannels.find((id) => id === (groupSpec.channel ?? record?.channel));
  const channel = hidden
    ? refuse(say(isSlack ? "slack.notInChannel" : "setup.channelHidden", { channel: hidden }))
    : find(
        "channel",
        server.channels.filter(({ isText }) => isText),
      );
  if (role && (role.isSpecial || role.id === staff.role))
    refuse(say("setup.reserved", { name: role.name, what: "role" }));
  if (channel && channel.id === staff.channel) refuse(say("setup.reserved", { name: channel.name, what: "channel" }));
  if (channel?.lacks.length) {
    const missing = channel.lacks;
    refuse(isSlack ? say("slack.noScopes", { missing }) : say("check.permissions", { name: channel.name, missing }));
  }
  if (/^(kube-|default$)/.test(namespace) || world.reserved.includes(namespace))
    refuse(say("setup.reserved", { name: namespace, what: "namespace" }));
  if (record && record.namespace !== namespace) refuse(say("setup.namespaceFixed", { namespace: record.namespace }));

  const existing = snapshot.of("Namespace").get(namespace);
  const quotas = snapshot.of("ResourceQuota").in(namespace);
  const otherGpus =
    groupSpec.gpus !== undefined &&
    quotas.length > 0 &&
    !quotas.some(({ spec }) => spec.hard[GPU_LINE] === String(groupSpec.gpus));
  const otherSizes = (["cpu", "memory"] as const).some(
    (resource) =>
      groupSpec[resource] !== undefined &&
      quotas.length > 0 &&
      !quotas.some(({ spec }) => amountOf(resource, spec.hard[`limits.${resource}`]) === groupSpec[resource]),
  );
  const size = groupSpec.storage ?? record?.storage;
  const storage = storageFor({ storage: size }, world.storage);
  const claim = storage && snapshot.of("PersistentVolumeClaim").get(storage.claim, namespace);
  const noClass = storage?.size && !claim && whyNoClass(storage, snapshot);
  if (noClass) refuse(noClass);
  const policies = world.policies && (world.policies.get(namespace) ?? []);
  const inCluster = {
    namespace: !existing,
    label: existing && !existing.metadata.labels[LEVEL],
    // Policies add up, so one more would loosen an administrator's.
    network: policies?.length === 0,
    quota: quotas.length === 0,
    gpus: otherGpus && quotas.some(isOwn),
    sizes: otherSizes && quotas.some(isOwn),
    limits: snapshot.of("LimitRange").in(namespace).length === 0,
    rights: !existing || !world.bound.has(namespace),
  };
  const notHanded =
    world.mayMakeNamespaces &&
    existing &&
    !isManaged(existing) &&
    say("setup.notHanded", { namespace, command: handOverCommand(namespace) });
  const mayWrite = world.mayMakeNamespaces && !notHanded;
  const unguarded = (["label", "network", "quota"] as const).filter((step) => !mayWrite && inCluster[step]);
  if (existing?.metadata.deletionTimestamp) refuse(say("setup.terminating", { namespace }));
  else if (!mayWrite && inCluster.rights) refuse(notHanded || say("setup.noClusterRights", { namespace }));

  const language = groupSpec.language ?? record?.language;
  const added = membersIn(record, { role: role?.id, channel: channel?.id });
  const members = groupSpec.members.filter((member) => !added.includes(member));
  const tooHigh = role && !role.isGrantable && say("check.roleAboveBot", { name: role.name });
  if (tooHigh && members.length > 0) refuse(tooHigh);
  const due: Partial<Record<Step, unknown>> = {
    ...(mayWrite && inCluster),
    volume: storage?.size && !claim,
    role: !isSlack && !role,
    channel: !channel,
    access: channel?.admitted && !channel.isPublic && !channel.admitted.includes(role?.id ?? ""),
    record:
      !record ||
      record.role !== role?.id ||
      record.channel !== channel?.id ||
      record.language !== language ||
      record.storage !== size,
    asker: isSlack && (!channel || record?.made.includes(channel.id)) && !added.includes(world.asker),
    members: members.length > 0,
  };
  const isNew = {
    role: role && role.id !== record?.role,
    channel: channel && channel.id !== record?.channel,
    namespace: existing && !record,
  };
  return {
    record,
    storage,
    groupSpec: {
      ...groupSpec,
      name: record?.id ?? groupSpec.name,
      namespace,
      language,
      storage: size,
      members,
      role: role?.id ?? groupSpec.role,
      channel: channel?.id ?? groupSpec.channel,
    },
    steps: STEPS.filter((step) => due[step]),
    adopted: (["role", "channel", "namespace"] as const).filter((what) => isNew[what]),
    remarks: [
      isNew.role && tooHigh,
      channel?.isPublic && say(isSlack ? "slack.publicChannel" : "setup.publicChannel"),
      channel?.isShared && say("slack.sharedChannel"),
      otherGpus && !due.gpus && say("setup.quotaKept"),
      otherSizes && !due.sizes && say("setup.sizesKept"),
      ...volumeRemarks(storage, claim, Boolean(due.record), snapshot),
      isNew.role && !channel && !server.seesAllChannels && say("setup.maybeHidden"),
      isNew.namespace && policies?.some((policy) => !isOwn(policy)) && say("setup.policiesKept"),
      unguarded.length > 0 && say("setup.unguarded", { things: unguarded.map((step) => say(`thing.${step}`)) }),
      (unguarded.length > 0 || (!mayWrite && (inCluster.gpus || inCluster.sizes))) && notHanded,
    ].flatMap((remark) => remark || []),
  };
}

function volumeRemarks(
  storage: Storage | undefined,
  claim: VolumeClaim | undefined,
  isChanged: boolean,
  snapshot: Snapshot,
): Text[] {
  if (!storage || (claim && !isChanged)) return [];
  if (!storage.size) return claim ? [] : [say("setup.claimMissing", { claim: storage.claim })];
  if (!claim) return accessModeFor(storage, snapshot) === "ReadWriteOnce" ? [say("setup.oneNode")] : [];
  const size = claim.spec.resources.requests["storage"] ?? "";
  const isKept = amountOf("storage", size) !== storage.size && !growsTo(storage.size, claim, snapshot);
  return isKept ? [say("setup.volumeKept", { size })] : [];
}
