import { z } from "zod";
import { code, confidential, say, type Text } from "../../locales/phrase.ts";
import { gpuModelOf } from "../../snapshot/gpu-hardware.ts";
import { listOf } from "../../snapshot/objects/common.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import type { Container } from "../../snapshot/objects/pod.ts";
import { containersOf } from "../../snapshot/pods.ts";
import { amountsOf, gpusIn } from "../../snapshot/quantity.ts";
import { templateOf, templatesOf } from "../../snapshot/workloads.ts";
import type { Code } from "../codes.ts";
import { type Finding, you } from "../finding.ts";
import { abridged, containerName } from "../names.ts";
import type { Inquiry } from "../rule.ts";
import { type Excerpt, readExcerpt } from "./excerpt.ts";
import { lineOf } from "./lines.ts";
import { firstMatch, type Match, type Row } from "./signatures/index.ts";
import { CONTEXT } from "./signatures/signs.ts";

/** One container of the pod in question, with what it printed. */
export interface Sighting extends Inquiry {
  readonly container: Container;
  readonly node: Node | undefined;
  /** The pod comes from the options of `/gpu run`, so its author has no manifest to change. */
  readonly hasOptions: boolean;
  readonly log: Excerpt;
  /** The line that shows the trouble, and what that line names. */
  readonly evidence: readonly Text[];
  readonly line: string;
  readonly name?: string;
  /** How long the container ran, if it has ended. */
  readonly lasted?: number;
}

export type Explain = (sighting: Sighting) => Finding;

export const logOf = ({ pod, logs }: Inquiry, container: string): string | undefined =>
  logs?.[`${pod.metadata.name}/${container}`];

export function sightingOf(inquiry: Inquiry, name: string): Sighting {
  const { pod, snapshot } = inquiry;
  return {
    ...inquiry,
    container: containersOf(pod.spec).find((container) => container.name === name) ?? { name, image: "" },
    node: snapshot.of("Node").get(pod.spec.nodeName ?? ""),
    hasOptions: Boolean(inquiry.isRun) && !inquiry.hasManifest,
    log: readExcerpt(logOf(inquiry, name) ?? ""),
    evidence: [],
    line: "",
  };
}

/** What a log or a manifest names is for the pod's own group to read. */
export const own = ({ pod }: Sighting, text: string): Text => confidential(pod.metadata.namespace, text, "…");

export function printed(sighting: Sighting, line: string): Text {
  const values = { container: containerName(sighting.container.name, sighting), text: abridged(line) };
  return confidential(sighting.pod.metadata.namespace, say("evidence.log", values));
}

export const showing = (sighting: Sighting, { line, name }: Match<unknown>): Sighting => ({
  ...sighting,
  evidence: [printed(sighting, line)],
  line,
  name,
});

export const noted = <C>({ log }: Sighting, rows: readonly Row<C>[]): Match<C> | undefined =>
  firstMatch(
    rows,
    log.notes.map((note) => lineOf(note).text),
  );

export const shows = (sighting: Sighting, context: (typeof CONTEXT)[number]["cause"]): Match<unknown> | undefined =>
  noted(
    sighting,
    CONTEXT.filter(({ cause }) => cause === context),
  );

export const usesGpu = (sighting: Sighting): Match<unknown> | undefined =>
  shows(sighting, "gpu-used") ?? shows(sighting, "gpu-named");

/** A device claim does not say how many GPUs it brings, so it counts as one. */
export const gpusGiven = ({ resources }: Container): number =>
  gpusIn(amountsOf(resources?.limits)) || Number(Boolean(resources?.["claims"]));

/** A node that offers its MIG slices as `nvidia.com/gpu` names their size in its model. */
export function migSliceOf({ container, node }: Sighting): string | undefined {
  const resource = Object.keys(container.resources?.limits ?? {}).find((name) => name.startsWith("nvidia.com/mig-"));
  return resource ?? /MIG-\d.*/.exec((node && gpuModelOf(node)) ?? "")?.[0];
}

/** The placeholders that any text about a program may use. */
export function valuesOf(sighting: Sighting): Record<"container" | "image" | "node" | "card" | "name", Text> {
  const { container, pod, node, name } = sighting;
  const model = node && gpuModelOf(node);
  return {
    container: containerName(container.name, sighting),
    image: container.image,
    node: pod.spec.nodeName ?? "",
    card: model ? code(model) : "GPU",
    name: own(sighting, name ?? ""),
  };
}

export function findingOf(sighting: Sighting, cause: Code, summary: Text, advice: Text, ...facts: Text[]): Finding {
  return { code: cause, summary, evidence: [...sighting.evidence, ...facts], remedies: [you(advice)] };
}

const launch = z.object({
  command: listOf(z.coerce.string()),
  args: listOf(z.coerce.string()),
  env: listOf(z.object({ name: z.string(), value: z.coerce.string().default("") })),
});

/**
 * Returns the container's command and variables, which only an owner's template keeps. They can hold secrets, so a
 * finding may draw conclusions from them but never quote them.
 */
export function launchOf({ maker, workload, snapshot, container }: Sighting): {
  command: string;
  env: Map<string, string>;
} {
  const written = [templateOf(maker), ...templatesOf(workload, snapshot)]
    .flatMap(({ spec }) => containersOf(spec))
    .filter(({ name }) => name === container.name)
    .flatMap((one) => launch.safeParse(one).data ?? [])
    .find(({ command, args, env }) => command.length + args.length + env.length > 0);
  const { command = [], args = [], env = [] } = written ?? {};
  return { command: [...command, ...args].join(" "), env: new Map(env.map(({ name, value }) => [name, value])) };
}
