import type { Env } from "../domain/env.ts";
import { showRepo } from "../domain/repo.ts";
import type { RunSpec } from "../domain/run-spec.ts";
import { amountOf } from "../snapshot/quantity.ts";
import { formatDuration, SECOND } from "../util/duration.ts";
import { eachText } from "./each.ts";
import type { RunOptions } from "./spec.ts";

export type EditableOptions = RunOptions & { readonly profile?: boolean };

/** A manifest, a shell and a GPU test do not come from the options of `/gpu run`. */
export const hasOptions = ({ template, purpose }: RunSpec): boolean => !template && !purpose;

/** Every key is required, so that the compiler asks for an option that is added later. */
type AllOptions = { readonly [Name in keyof Required<EditableOptions>]: EditableOptions[Name] };

/** Returns the options from which `parseRunSpec` makes this spec again. */
export const optionsOf = (spec: RunSpec): AllOptions => ({
  image: spec.image,
  command: spec.command?.line,
  gpus: spec.gpus,
  "gpu-type": spec.gpuType,
  nodes: spec.pods?.atOnce,
  time: formatDuration(spec.timeLimitSeconds * SECOND),
  repo: spec.repo && showRepo(spec.repo),
  resume: spec.resume || undefined,
  after: spec.after,
  each: spec.each && eachText(spec.each),
  rank: spec.rank && `${spec.rank.best} ${spec.rank.figure}`,
  cpu: spec.cpu,
  memory: spec.memory && memoryText(spec.memory),
  env: envText(spec.env) || undefined,
  name: spec.name,
  profile: spec.profile || undefined,
});

/** `1.1Gi` is stored as a number of bytes, which the option does not take. */
export function memoryText(quantity: string): string {
  if (/[MGT]i?$/.test(quantity)) return quantity;
  const bytes = amountOf("memory", quantity);
  const rounded = ["Ti", "Gi", "Mi", "G"].map(
    (unit) => Number((bytes / amountOf("memory", `1${unit}`)).toFixed(3)) + unit,
  );
  return rounded.find((text) => amountOf("memory", text) === bytes) ?? `${bytes / 1e6}M`;
}

/** This stands in for a value that a form does not show. */
export const WITHHELD = "…";

export const withheld = (env: Env): RunSpec["env"] =>
  env.map(({ name, value }) => ({ name, value: value && WITHHELD }));

export const envText = (env: Env): string => env.map(({ name, value }) => `${name}=${quoted(value)}`).join("\n");

function quoted(value: string): string {
  if (!/[\s'"\\“”‘’]/.test(value)) return value;
  // A text field would turn a carriage return into a line feed.
  if (value.includes("\r")) return `$'${value.replaceAll(/['\\]/g, "\\$&").replaceAll("\r", "\\r")}'`;
  return value.includes("'") ? `"${value.replaceAll(/["\\]/g, "\\$&")}"` : `'${value}'`;
}
