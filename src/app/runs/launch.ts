import type { Accepted } from "../../answers/runs.ts";
import type { SecretsQuestion } from "../../answers/secrets.ts";
import type { Services } from "../../controllers/services.ts";
import { type GpuOffer, gpuOffers } from "../../diagnosis/gpu-offers.ts";
import type { Actor } from "../../domain/actor.ts";
import { envOf, isPrivate } from "../../domain/env.ts";
import { resolvePreset } from "../../domain/image.ts";
import { SMI_COMMAND } from "../../domain/nvidia-smi.ts";
import type { Run } from "../../domain/run.ts";
import type { RunSpec } from "../../domain/run-spec.ts";
import type { Sweep } from "../../domain/sweep-record.ts";
import { imageBytes } from "../../integrations/registry.ts";
import type { GroupCluster } from "../../kubernetes/clusters.ts";
import { atMost, code, duration, say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { reachOf } from "../../runs/defaults.ts";
import { isWithheld, secretsFor } from "../../runs/secrets.ts";
import { sourceOf } from "../../runs/source.ts";
import { parseGpuType, parseRunSpec, type RunOptions } from "../../runs/spec.ts";
import { FILE_RETENTION } from "../../store/runs.ts";
import { unlessStoreAway } from "../../store/valkey.ts";
import { zip } from "../../system/zip.ts";
import { unique } from "../../util/collections.ts";
import { MINUTE, SECOND } from "../../util/duration.ts";
import type { Attachment } from "../../util/files.ts";
import { mentions } from "../../util/mentions.ts";
import { ownGroup } from "../access.ts";
import { releaseSweep } from "../sweeps/changes.ts";
import { sweepOrRun } from "../sweeps/find.ts";
import { chained } from "./after.ts";
import { type Original, originalOf } from "./original.ts";
import { readSource } from "./source-files.ts";
import { type Submission, submit } from "./submit.ts";

const TEST_TIME = 15 * MINUTE;

type Repeated = Accepted | SecretsQuestion;
type Asked = Partial<RunOptions> & { readonly file?: Attachment };

export async function startRun(
  actor: Actor,
  { profile, ...asked }: Asked & { profile?: boolean },
  services: Services,
): Promise<Accepted> {
  const home = ownGroup(actor, services);
  if (profile && !asked.file && !asked.command?.trim())
    throw new UserError(say("invalid.profile"), say("run.nothingQueued"));
  return launch(actor, asked, { profile: profile || undefined }, home, services);
}

export async function testGpu(
  actor: Actor,
  asked: Pick<Asked, "image" | "gpu-type">,
  services: Services,
): Promise<Accepted> {
  const home = ownGroup(actor, services);
  const time = `${Math.ceil(Math.min(TEST_TIME, home.group.rules.defaultTime) / SECOND)}s`;
  return launch(actor, { ...asked, command: SMI_COMMAND, time }, { purpose: "test" }, home, services);
}

export async function openShell(actor: Actor, asked: Asked, services: Services): Promise<Accepted> {
  const home = ownGroup(actor, services, "dev");
  const idleSeconds = Math.ceil(services.settings.timing.shellIdle / SECOND);
  return launch(actor, asked, { purpose: "dev", idleSeconds }, home, services);
}

/** `id` is a run's or a sweep's. With `.failed` after it, only the sweep's failed members are repeated. */
export const runAgain = (actor: Actor, { id }: { id: string }, services: Services): Promise<Repeated> =>
  repeatRun(actor, id, {}, services);

/** `id` is the run's id, a dot, and the `gpu-type` that the button offered. */
export async function runOnLargerGpu(actor: Actor, { id }: { id: string }, services: Services): Promise<Repeated> {
  const [run = "", type = ""] = id.split(".");
  return repeatRun(actor, run, { gpuType: parseGpuType(type) }, services);
}

/**
 * Starts a copy of an earlier run, with `changes` in place of its options. If the code is a colleague's, it asks before
 * it adds the actor's secrets.
 */
export async function repeatRun(
  actor: Actor,
  id: string,
  changes: Partial<RunSpec>,
  services: Services,
): Promise<Repeated> {
  const original = await originalOf(actor, id, services);
  const { run } = original;
  const spec = { ...run.spec, ...changes };
  const isColleagues = run.author !== actor.user;
  // A changed `env` is what the actor typed. Comparing it would refuse a shared path, and confirm a guessed password.
  const theirs = (isColleagues && !changes.env ? envOf(spec) : []).filter(isPrivate).map(({ name }) => code(name));
  if (theirs.length > 0)
    throw new UserError(say("run.othersEnv", { id: run.id, names: atMost(8, theirs) }), say("run.nothingQueued"));
  const isBorrowed = isColleagues || isWithheld(run);
  const atStake = isBorrowed ? secretsFor(spec, await services.store.secrets.of(actor.user)) : [];
  if (atStake.length === 0) return startCopy(actor, original, { spec, isWithheld: isBorrowed }, services);
  const group = homeFor(actor, spec, services).group.name;
  const confirmation = await services.store.repeats.ask(actor.user, { group, run: id, spec });
  return { confirmation, id: run.id, names: atStake.map(({ name }) => name) };
}

/** `id` is the confirmation, a dot, and `with` if the copy may have the actor's secrets. */
export async function confirmRepeat(actor: Actor, { id }: { id: string }, services: Services): Promise<Accepted> {
  const [confirmation = "", answer] = id.split(".");
  const asked = await services.store.repeats.confirm(actor.user, confirmation);
  const original = await originalOf(actor, asked.run, services);
  // A second press, of either button, finds the run that the first one made.
  const once = { ...actor, request: confirmation };
  return startCopy(once, original, { spec: asked.spec, isWithheld: answer !== "with" }, services);
}

const homeFor = (actor: Actor, { template, purpose }: RunSpec, services: Services): GroupCluster =>
  ownGroup(actor, services, template ? "apply" : purpose === "dev" ? "dev" : undefined);

async function startCopy(
  actor: Actor,
  { run: { id, spec: earlier }, hasTimedOut, ...narrowing }: Original,
  copy: Pick<Submission, "spec" | "isWithheld">,
  services: Services,
): Promise<Accepted> {
  const home = homeFor(actor, copy.spec, services);
  const { source } = copy.spec;
  const archive = source && (await services.store.runs.sources.get(source.digest));
  if (source && !archive)
    throw new UserError(say("source.expired", { name: source.name, kept: duration(FILE_RETENTION) }));
  const accepted = await accept(actor, { ...copy, ...narrowing, archive, repeatOf: id }, home, services);
  const isSameLimit = copy.spec.timeLimitSeconds === earlier.timeLimitSeconds;
  return { ...accepted, timedOutBefore: isSameLimit && hasTimedOut };
}

/** Lets a run that was held after a restore, or a sweep that is on hold, join the line. */
export async function releaseRun(actor: Actor, { id }: { id: string }, services: Services): Promise<Run | Sweep> {
  const target = await sweepOrRun(actor, id, services);
  if ("sweep" in target) return releaseSweep(target.sweep, services);
  const { run } = target;
  if (run.restored !== "in-doubt") throw new UserError(say("run.notHeld", { id }));
  return services.store.runs.update(id, (now) => ({ ...now, restored: undefined }));
}

/** The presets come first, and then what the group has run, newest first. */
export async function suggestImages(
  actor: Actor,
  typed: string,
  services: Services,
): Promise<{ image: string; preset?: string }[]> {
  const { group } = ownGroup(actor, services);
  const presets = Object.entries(services.settings.presets).map(([preset, image]) => ({ preset, image }));
  const used = ((await services.store.runs.recent(group.name, 100).catch(unlessStoreAway)) ?? [])
    .filter(({ attempt, channel }) => channel === group.channel && attempt.ending?.outcome !== "could-not-start")
    .map(({ spec }) => spec.image)
    .filter((image) => mentions(typed, image) && !presets.some((preset) => preset.image === image));
  return [
    ...presets.filter(({ preset, image }) => mentions(typed, preset, image)),
    ...unique(used).map((image) => ({ image })),
  ];
}

/** Returns the kinds of card that the actor's group may ask for. */
export function listGpus(actor: Actor, services: Services): GpuOffer[] {
  const { group, cluster } = ownGroup(actor, services);
  return gpuOffers(reachOf(group), cluster.snapshot());
}

async function launch(
  actor: Actor,
  { file, image = "cuda", ...options }: Asked,
  kind: Partial<RunSpec>,
  home: GroupCluster,
  services: Services,
): Promise<Accepted> {
  // The file is read first, so that an attached kubeconfig gets its warning whatever else is wrong.
  const files = file && (await readSource(file));
  const named = resolvePreset(image, services.settings.presets);
  const spec = { ...parseRunSpec({ ...options, image: named }, home.group.rules.defaultTime), ...kind };
  if (!files) return accept(actor, { spec }, home, services);
  const source = sourceOf(file.name.normalize(), files, spec, file.upload);
  return accept(actor, { spec: { ...spec, source }, archive: await zip(files) }, home, services);
}

async function accept(
  actor: Actor,
  prepared: Omit<Submission, "request" | "author">,
  { group, cluster }: GroupCluster,
  services: Services,
): Promise<Accepted> {
  const { request, user } = actor;
  const { store, settings } = services;
  if (prepared.spec.source?.upload && !group.storage)
    throw new UserError(say("files.noStorage"), say("run.nothingQueued"));
  const chain = await chained(actor, prepared, group, services);
  const bytes =
    group.rules.largestImage < Infinity ? await imageBytes(prepared.spec.image, settings.registries) : undefined;
  const run = await submit({ request, author: user, ...prepared, ...chain }, group, cluster.snapshot(), store, bytes);
  return {
    run,
    isClusterReachable: cluster.health?.state !== "unreachable",
    hasFolderBefore: Boolean(run.after && group.storage),
  };
}
