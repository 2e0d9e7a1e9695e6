import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { type Document, isNode, LineCounter, parseDocument, visit } from "yaml";
import type { z } from "zod";
import type { ServiceName } from "../domain/chat-server.ts";
import type { Feature, Group, HouseRules, NewGroups } from "../domain/group.ts";
import { storageOf } from "../domain/storage.ts";
import { code, joined, say, type Text } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import type { Language } from "../locales/wording.ts";
import { messageOf } from "../system/log.ts";
import { MINUTE } from "../util/duration.ts";
import { isGarbled } from "../util/garbled.ts";
import { nearMiss } from "../util/near-miss.ts";
import { decodeText } from "../util/text-file.ts";
import { unpasted, withoutBlanks } from "../util/yaml.ts";
import {
  type Address,
  type ApiSettings,
  EXPECTED,
  newGroups,
  type Retention,
  type RuleSettings,
  settingsFile,
  type Timing,
} from "./schema.ts";

export interface Settings {
  readonly service: ServiceName;
  /** The id of the Discord server or the Slack workspace. */
  readonly server: string;
  readonly language: Language;
  readonly timezone: string;
  readonly staff: { readonly channel?: string; readonly role?: string };
  readonly groups: readonly Group[];
  readonly sharedNamespace?: string;
  readonly heartbeat?: string;
  readonly prometheus?: string;
  /** Maps short names to images. */
  readonly presets: Readonly<Record<string, string>> & { readonly cuda: string };
  readonly registries: readonly URL[];
  readonly line: { readonly policy: "fair" | "first-come"; readonly halfLife: number };
  readonly dataDir: string;
  readonly timing: Timing;
  readonly features: readonly Feature[];
  /** The values that a group gets unless it sets its own. */
  readonly groupDefaults: Omit<Group, "name" | "namespace" | "channel">;
  /** `wanted` is true if the file has the `setup` key, which asks for the rights to make groups from chat. */
  readonly setup: NewGroups & { readonly wanted: boolean };
  readonly listen?: Address;
  readonly api?: ApiSettings;
  readonly commandsPerMinute: number;
  readonly retention: Retention;
}

export const PRESETS = {
  cuda: "nvidia/cuda:12.4.1-devel-ubuntu22.04",
  pytorch: "pytorch/pytorch:2.5.1-cuda12.4-cudnn9-runtime",
};

/** Reports every fault at once, each with its line, key and fix. Paths are relative to the file. */
export function loadSettings(file: string): Settings {
  const text = readSettings(file);
  const lines = new LineCounter();
  // The failsafe schema reads every scalar as text: no id is rounded, and `no` or `2024` stay names.
  const document = parseDocument(text, {
    schema: "failsafe",
    merge: true,
    lineCounter: lines,
    prettyErrors: false,
  });
  const at = (offset: number): string => `${file}:${lines.linePos(offset).line}`;
  const [broken] = document.errors;
  const values = broken ? {} : valuesOf(document, file);
  if (isGarbled(text, values)) throw new UserError(say("upload.notUtf8", { name: file }));
  if (broken) {
    const fix = say(broken.code === "TAB_AS_INDENT" ? "settings.tabs" : "settings.syntax", { detail: broken.message });
    throw new UserError(joined(": ", at(broken.pos[0]), fix));
  }
  const refusal = (faults: readonly Fault[]): UserError =>
    new UserError(...faults.map(({ path, fix }) => joined(": ", at(offsetOf(path, document)), showPath(path), fix)));
  const parsed = settingsFile.safeParse(values, { reportInput: true });
  const service: ServiceName = document.has("slack") && !document.get("guild") ? "slack" : "discord";
  if (!parsed.success) throw refusal(parsed.error.issues.flatMap((issue) => faultsOf(issue, service)));

  const { guild, slack, ...general } = parsed.data;
  const server = slack?.team ?? guild;
  if (!server) throw refusal([missingServer(service)]);
  if (guild && slack) throw refusal([{ path: ["slack"], fix: say("settings.oneService") }]);
  const misfits = misfitsIn(parsed.data, service);
  if (misfits.length > 0) throw refusal(misfits);
  const { groups, runtimeClass, rules, setup, presets, results, language, dataDir, storage, api, ...rest } = general;
  const beside = (path: string): string => resolve(dirname(file), path.replace(/^~(?=\/)/, homedir()));
  const inZone = (hours?: readonly [number, number] | null): Group["quietHours"] =>
    hours ? { from: hours[0], to: hours[1], timeZone: rest.timezone } : undefined;
  const ruledBy = (own?: RuleSettings): Pick<Group, "rules" | "quietHours"> => ({
    rules: houseRules({ ...rules, ...own }),
    quietHours: inZone({ ...rules, ...own }.quietHours),
  });
  const groupDefaults = {
    language,
    features: rest.features,
    results,
    runtimeClass,
    weight: 1,
    gitImage: rest.gitImage,
    storage: storage ? storageOf(storage) : undefined,
    ...ruledBy(),
  };
  const settings = {
    ...rest,
    service,
    server,
    language,
    groupDefaults,
    dataDir: beside(dataDir),
    api: api && { ...api, tls: api.tls ? { cert: beside(api.tls.cert), key: beside(api.tls.key) } : undefined },
    presets: { ...PRESETS, ...presets },
    setup: { ...(setup ?? newGroups.parse({})), wanted: setup !== undefined },
    groups: groups.map((group) => ({
      ...groupDefaults,
      ...group,
      ...ruledBy(group.rules),
      storage:
        group.storage === null
          ? undefined
          : group.storage
            ? storageOf(group.storage, groupDefaults.storage)
            : groupDefaults.storage,
      namespace: group.namespace ?? group.name,
      kubeconfig: group.kubeconfig && beside(group.kubeconfig),
    })),
  };
  const clashes = clashesAmong(settings.groups, settings.staff.channel);
  if (clashes.length > 0) throw refusal(clashes);
  return settings;
}

/** Loads the named file, or else the default one if it exists, for a command that can do without settings. */
export function optionalSettings(file: string | undefined): Settings | undefined {
  return file === undefined && !existsSync("gpubot.yaml") ? undefined : loadSettings(file ?? "gpubot.yaml");
}

export function houseRules(set: RuleSettings = {}): HouseRules {
  const rules = {
    longestTime: Infinity,
    mostGpus: Infinity,
    mostWaiting: 50,
    largestImage: Infinity,
    mostDisk: 100 * 2 ** 30,
    sweepAfter: Infinity,
    ...set,
  };
  return { ...rules, defaultTime: Math.min(set.defaultTime ?? 30 * MINUTE, rules.longestTime) };
}

function readSettings(file: string): string {
  try {
    return unpasted(decodeText(readFileSync(file)));
  } catch (error) {
    throw new UserError(say("settings.unreadable", { file, detail: messageOf(error) }));
  }
}

function valuesOf(document: Document, file: string): unknown {
  visit(document, {
    Scalar(_, scalar) {
      if (scalar.type === "PLAIN" && /^(|~|null)$/.test(String(scalar.value))) scalar.value = null;
    },
  });
  try {
    return withoutBlanks(document.toJS() ?? {});
  } catch (error) {
    throw new UserError(joined(": ", file, say("settings.syntax", { detail: messageOf(error) })));
  }
}

type Path = readonly PropertyKey[];

interface Fault {
  readonly path: Path;
  readonly fix: Text;
}

/** Two groups in one namespace would each be charged for both. Another kubeconfig may lead to another cluster. */
function clashesAmong(groups: readonly Group[], staffChannel: string | undefined): Fault[] {
  return groups.flatMap(({ name, channel, namespace, kubeconfig }, index) => {
    const earlier = groups.slice(0, index);
    const inChannel = earlier.find((other) => other.channel === channel);
    const inNamespace = earlier.find((other) => other.namespace === namespace && other.kubeconfig === kubeconfig);
    const fixes = {
      name: earlier.some((other) => other.name === name) && say("settings.sameName", { name }),
      channel:
        channel === staffChannel
          ? say("settings.staffChannel", { name, channel })
          : inChannel && say("shared.channel", { name, other: inChannel.name, value: channel }),
      namespace: inNamespace && say("shared.namespace", { name, other: inNamespace.name, value: namespace }),
    };
    return Object.entries(fixes).flatMap(([key, fix]) => (fix ? [{ path: ["groups", index, key], fix }] : []));
  });
}

const missingServer = (service: ServiceName): Fault =>
  service === "slack"
    ? { path: ["slack", "team"], fix: joined(" ", say("settings.missing"), say("slack.team")) }
    : { path: ["guild"], fix: joined(" ", say("settings.missing"), say("settings.id"), say("settings.orSlack")) };

const idFix = (path: Path, service: ServiceName): Text =>
  say(service === "discord" ? "settings.id" : path.at(-1) === "role" ? "slack.noRoles" : "slack.channelId");

/** Finds the ids that belong to the other service. */
function misfitsIn({ guild, staff, groups }: z.infer<typeof settingsFile>, service: ServiceName): Fault[] {
  const places = [{ at: ["staff"], ...staff }, ...groups.map((group, index) => ({ at: ["groups", index], ...group }))];
  const ids = places.flatMap((place) =>
    (["channel", "role"] as const).map((key) => ({ path: [...place.at, key], id: place[key] })),
  );
  const fits = (path: Path, id: string): boolean =>
    /^\d/.test(id) ? service === "discord" : service === "slack" && path.at(-1) === "channel";
  return [{ path: ["guild"], id: guild }, ...ids].flatMap(({ path, id }) =>
    id && !fits(path, id) ? { path, fix: idFix(path, service) } : [],
  );
}

function faultsOf(issue: z.core.$ZodIssue, service: ServiceName): Fault[] {
  if (issue.code === "unrecognized_keys") {
    const known = issue.message.split(" ");
    return issue.keys.map((key) => {
      const meant = nearMiss(key, known);
      const fix = meant
        ? say("settings.didYouMean", { meant })
        : say("settings.unknownKey", { known: known.map(code) });
      return { path: [...issue.path, key], fix };
    });
  }
  const missing = issue.code === "invalid_type" && issue.input === undefined;
  const isSlackId = service === "slack" && /^(id|rounded)$/.test(issue.message);
  const fix = isSlackId ? idFix(issue.path, service) : (EXPECTED[issue.message] ?? issue.message);
  return [{ path: issue.path, fix: joined(" ", missing ? say("settings.missing") : undefined, fix) }];
}

/** Returns the offset of the value or, if it is missing, of its section. */
function offsetOf(path: Path, document: Document): number {
  const node = document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length === 0 ? 0 : offsetOf(path.slice(0, -1), document);
}

function showPath(path: Path): string {
  return path
    .map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`))
    .join("")
    .slice(1);
}
