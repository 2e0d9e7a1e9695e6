import { parseImage } from "../domain/image.ts";
import { POD_LIMITS } from "../domain/pod-set.ts";
import { MAX_TIME } from "../domain/run.ts";
import type { RunSpec } from "../domain/run-spec.ts";
import { duration, forOption, say, type Text } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { alternativesIn } from "../snapshot/gpu-type.ts";
import { amountOf, toQuantity } from "../snapshot/quantity.ts";
import { MINUTE, parseDuration, SECOND } from "../util/duration.ts";
import { parseEach, parseRank, sweepProblems } from "./each.ts";
import { parseRepo } from "./repo-address.ts";
import { argvOf, wordsOf } from "./shell-line.ts";

const LIMITS = { gpus: 64, time: MAX_TIME, cpu: 1024, memory: "8Ti", command: 4000, env: 4000, name: 60, gpuType: 100 };

/** The options of `/gpu run`, as typed. */
export interface RunOptions {
  readonly image: string;
  readonly command?: string;
  readonly gpus?: number;
  readonly "gpu-type"?: string;
  readonly nodes?: number;
  readonly time?: string;
  readonly cpu?: string;
  readonly memory?: string;
  readonly env?: string;
  readonly name?: string;
  readonly repo?: string;
  readonly resume?: boolean;
  readonly after?: string;
  readonly each?: string;
  readonly rank?: string;
}

/** Throws an error that lists every invalid field, each with a valid example. */
export function parseRunSpec(options: RunOptions, defaultTime = 30 * MINUTE): RunSpec {
  const problems: Text[] = [];
  function read<T>(
    option: keyof RunOptions,
    parse: (text: string) => T,
    text = options[option]?.toString(),
  ): T | undefined {
    try {
      return text?.trim() ? parse(text.trim()) : undefined;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.push(...error.reasons.map((reason) => forOption(option, reason)));
      return undefined;
    }
  }
  const spec = {
    image: read("image", image, options.image.trim() || '""') ?? "",
    name: read("name", name),
    command: read("command", parseCommand),
    gpus: read("gpus", gpus) ?? 1,
    gpuType: read("gpu-type", parseGpuType),
    pods: read("nodes", nodes),
    timeLimitSeconds: Math.ceil((read("time", parseTime) ?? defaultTime) / SECOND),
    cpu: read("cpu", cpu),
    memory: read("memory", memory),
    env: read("env", env) ?? [],
    repo: read("repo", parseRepo),
    resume: options.resume || undefined,
    after: read("after", after),
    each: read("each", parseEach),
    rank: read("rank", parseRank),
  };
  if (spec.gpuType && spec.gpus === 0) problems.push(say("invalid.gpuTypeWithoutGpus"));
  problems.push(...sweepProblems(spec));
  if (problems.length > 0) throw new UserError(...problems, say("run.nothingQueued"));
  return spec;
}

function refuse(problem: Text): never {
  throw new UserError(problem);
}

const excerpt = (text: string): string => text.slice(0, 80).replaceAll(/\s/g, " ") + (text.length > 80 ? "…" : "");

function image(text: string): string {
  // A pasted URL can hold a password, so it is not repeated.
  if (text.includes("://")) refuse(say("invalid.imageUrl"));
  return parseImage(text) ? text : refuse(say("invalid.image", { value: excerpt(text) }));
}

function name(text: string): string {
  return text.length <= LIMITS.name && !/[\p{Cc}\u202a-\u202e\u2066-\u2069]/u.test(text)
    ? text
    : refuse(say("invalid.name", { max: LIMITS.name }));
}

/** A name may be pasted from a card, with its backticks. */
function after(text: string): string {
  const typed = text.replaceAll("`", "").trim();
  return typed && typed.length <= LIMITS.name && !/\p{Cc}/u.test(typed) ? typed : refuse(say("invalid.after"));
}

export function parseCommand(line: string): NonNullable<RunSpec["command"]> {
  if (line.length > LIMITS.command) refuse(say("invalid.commandLong", { max: LIMITS.command }));
  const argv = line.includes("\0") ? undefined : argvOf(line);
  return argv ? { line, argv } : refuse(say("invalid.command"));
}

function gpus(text: string): number {
  const count = Number(text);
  return Number.isInteger(count) && count >= 0 && count <= LIMITS.gpus
    ? count
    : refuse(say("invalid.gpus", { value: text, max: LIMITS.gpus }));
}

function nodes(text: string): RunSpec["pods"] {
  const atOnce = Number(text);
  if (!Number.isInteger(atOnce) || atOnce < 1 || atOnce > POD_LIMITS.atOnce)
    refuse(say("invalid.nodes", { value: text, max: POD_LIMITS.atOnce }));
  return { atOnce, isGang: true };
}

export function parseGpuType(text: string): string {
  const type = text.normalize("NFKC").replaceAll(/\s+/g, " ");
  return type.length <= LIMITS.gpuType && /^[\p{L}\p{N} ,|/._+>=≥-]+$/u.test(type) && alternativesIn(type).length > 0
    ? type
    : refuse(say("invalid.gpuType", { value: excerpt(text) }));
}

export function parseTime(text: string): number {
  const ms = parseDuration(text) ?? 0;
  return ms >= SECOND && ms <= LIMITS.time
    ? ms
    : refuse(say("invalid.time", { value: excerpt(text), max: duration(LIMITS.time) }));
}

function cpu(text: string): string {
  const millicores = /^(\d+|\d*\.\d{1,3}|\d+m)$/.test(text) ? amountOf("cpu", text) : 0;
  return millicores >= 10 && millicores <= LIMITS.cpu * 1000
    ? toQuantity("cpu", millicores)
    : refuse(say("invalid.cpu", { value: excerpt(text), max: LIMITS.cpu }));
}

/** `4Gi` and `4G` mean what they do in Kubernetes. `4GB` and Docker's `4g` mean `4Gi`. */
function memory(text: string): string {
  const [, count, unit = ""] = /^(\d+(?:\.\d+)?) ?([mgt]i?b?)$/i.exec(text) ?? [];
  // Kubernetes would read `512m` as half a byte and Docker as 512Mi, so the user is asked to be explicit.
  const suffix = /^([MGT]|m)$/.test(unit) ? unit : `${unit.charAt(0).toUpperCase()}i`;
  const bytes = count ? amountOf("memory", count + suffix) : 0;
  return bytes >= amountOf("memory", "16M") && bytes <= amountOf("memory", LIMITS.memory)
    ? toQuantity("memory", bytes)
    : refuse(say("invalid.memory", { value: excerpt(text), max: LIMITS.memory }));
}

/** No error message repeats a value, since it may be a secret. */
function env(line: string): RunSpec["env"] {
  if (line.length > LIMITS.env) refuse(say("invalid.envLong", { max: LIMITS.env }));
  const variables = new Map<string, string>();
  for (const word of wordsOf(line) ?? refuse(say("invalid.env"))) {
    const [, key = refuse(say("invalid.env")), value = ""] = /^([A-Za-z_]\w*)=([^\0]*)$/.exec(word) ?? [];
    if (/^NVIDIA_/i.test(key)) refuse(say("invalid.envNvidia", { name: excerpt(key) }));
    variables.set(key, value);
  }
  return [...variables].map(([key, value]) => ({ name: key, value }));
}
