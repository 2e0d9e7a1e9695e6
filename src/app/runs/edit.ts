import { isDeepStrictEqual } from "node:util";
import type { EditableRun } from "../../answers/editable-run.ts";
import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import type { Env } from "../../domain/env.ts";
import { resolvePreset } from "../../domain/image.ts";
import type { RunSpec } from "../../domain/run-spec.ts";
import { atMost, code, say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { type EditableOptions, envText, hasOptions, optionsOf, WITHHELD, withheld } from "../../runs/options.ts";
import { sourceOf } from "../../runs/source.ts";
import { parseRunSpec } from "../../runs/spec.ts";
import { unzip } from "../../system/zip.ts";
import { ownGroup } from "../access.ts";
import { repeatRun } from "./launch.ts";
import { type Original, originalOf } from "./original.ts";

/** Quoting can make `env` longer than it was typed, and so too long for a field and for `parseRunSpec`. */
const MAX_SHOWN = 4000;

export async function getEditableRun(actor: Actor, { id }: { id: string }, services: Services): Promise<EditableRun> {
  ownGroup(actor, services);
  return editable(actor, (await originalOf(actor, id, services)).run);
}

function editable({ user }: Actor, { id, author, spec }: Original["run"]): EditableRun {
  if (!hasOptions(spec)) throw new UserError(say("edit.noOptions", { id }));
  const envWithheld =
    author === user ? envText(spec.env).length > MAX_SHOWN && "tooLong" : spec.env.length > 0 && "theirs";
  const options = optionsOf(envWithheld ? { ...spec, env: withheld(spec.env) } : spec);
  return { options, envWithheld, file: spec.source?.name };
}

/** Starts a copy of a run with these options. If they are the ones that were shown, this is Run again. */
export async function editAndRun(
  actor: Actor,
  { id, options }: { id: string; options: EditableOptions },
  services: Services,
): ReturnType<typeof repeatRun> {
  const { group } = ownGroup(actor, services);
  const { run } = await originalOf(actor, id, services);
  const shown = editable(actor, run);
  if (Object.keys({ ...changesIn(options, shown.options), ...changesIn(shown.options, options) }).length === 0)
    return repeatRun(actor, id, {}, services);

  const image = resolvePreset(options.image, services.settings.presets);
  const parsed = parseRunSpec({ ...options, image }, group.rules.defaultTime);
  const env = shown.envWithheld ? restored(parsed.env, run, actor) : parsed.env;
  const spec = { ...parsed, env, profile: options.profile || undefined };
  if (spec.profile && !spec.command && !run.spec.source)
    throw new UserError(say("invalid.profile"), say("run.nothingQueued"));
  const source = await sourceFor(spec, run, services);
  // The variables always count as changed, since the actor has typed them or owns them.
  return repeatRun(actor, id, { ...changesIn({ ...spec, source }, run.spec), env }, services);
}

function changesIn<T extends object>(after: T, before: T): Partial<T> {
  const changes: Partial<T> = {};
  for (const key in after) if (!isDeepStrictEqual(after[key], before[key])) changes[key] = after[key];
  return changes;
}

/** Even a colleague's plain values stay theirs here, since a changed command could print them. */
function restored(env: Env, { id, author, spec }: Original["run"], { user }: Actor): RunSpec["env"] {
  const names = env.filter(({ value }) => value === WITHHELD).map(({ name }) => code(name));
  if (author !== user && names.length > 0)
    throw new UserError(say("edit.othersEnv", { id, names: atMost(8, names) }), say("run.nothingQueued"));
  return env.map((one) => (one.value === WITHHELD && spec.env.find(({ name }) => name === one.name)) || one);
}

/** The files stay, but whether they are compiled and how they start depends on the command. */
async function sourceFor(
  spec: RunSpec,
  { spec: { source } }: Original["run"],
  { store }: Services,
): Promise<RunSpec["source"]> {
  const archive = source && (await store.runs.sources.get(source.digest));
  return archive
    ? { ...sourceOf(source.name, await unzip(archive), spec, source.upload), digest: source.digest }
    : source;
}
