import { FEATURES } from "../domain/group.ts";
import type { Layout, Member } from "./discord/guild.ts";
import { slackId, TEAM } from "./slack/workspace.ts";

export interface SandboxGroup {
  readonly name: string;
  readonly language?: string;
  readonly podSecurity?: string;
  /** Further keys for the group's entry in the settings. */
  readonly settings?: object;
}

export const GROUPS: readonly SandboxGroup[] = [
  { name: "group-a" },
  { name: "group-b" },
  { name: "grupo-c", language: "es", podSecurity: "restricted" },
];

/** `memory` is in MiB, as the real cards report it. */
export const NODES = [
  { name: "sim-gpu-1", gpus: 1, model: "Simulated-RTX-4090", memory: 24_564 },
  { name: "sim-gpu-2", gpus: 1, model: "Simulated-T4", memory: 15_360 },
];

const id = (kind: number, index: number): string => `${kind}${String(index).padStart(17, "0")}`;
export const STAFF = { channel: id(2, 9000), role: id(3, 9000) };

/** A group's first student is called `student-a`, and its second `student-a2`. */
function student({ language }: SandboxGroup, index: number, number: 1 | 2): Member {
  const letter = String.fromCodePoint(97 + index);
  return {
    id: id(4, (number - 1) * 5000 + index + 1),
    name: `student-${letter}${number === 1 ? "" : number}`,
    nickname: `Student ${letter.toUpperCase()}${number}`,
    roles: [id(3, index + 1)],
    locale: language === "es" ? "es-419" : language,
  };
}

/**
 * Makes a channel, a role and two students for each group, a teacher, and a channel and a visitor outside any group.
 */
export function layoutFor(groups: readonly SandboxGroup[]): Layout {
  return {
    channels: [
      ...groups.map(({ name }, index) => ({ id: id(2, index + 1), name })),
      { id: STAFF.channel, name: "staff" },
      { id: id(2, 9001), name: "general" },
    ],
    roles: [...groups.map(({ name }, index) => ({ id: id(3, index + 1), name })), { id: STAFF.role, name: "staff" }],
    members: [
      ...groups.map((group, index) => student(group, index, 1)),
      ...groups.map((group, index) => student(group, index, 2)),
      { id: id(4, 9000), name: "teacher", nickname: "Teacher", roles: [STAFF.role], isOwner: true },
      { id: id(4, 9001), name: "visitor", nickname: "Visitor", roles: [] },
    ],
  };
}

export function settingsFor(guild: string, groups: readonly SandboxGroup[], timing: object | undefined): object {
  return {
    guild,
    staff: STAFF,
    features: FEATURES,
    setup: {},
    timing,
    groups: groups.map(({ name, language, settings }, index) => ({
      name,
      channel: id(2, index + 1),
      role: id(3, index + 1),
      language,
      ...settings,
    })),
  };
}

/** Slack has no roles: a group's members are those of its channel. */
export function slackSettingsFor(groups: readonly SandboxGroup[], timing?: object): object {
  return {
    slack: { team: TEAM },
    staff: { channel: slackId("C", STAFF.channel) },
    features: FEATURES,
    setup: {},
    timing,
    groups: groups.map(({ name, language, settings }, index) => ({
      name,
      channel: slackId("C", id(2, index + 1)),
      language,
      ...settings,
    })),
  };
}
