import type { RunSpec } from "../../domain/run-spec.ts";
import type { Text } from "../../locales/phrase.ts";
import type { Container, PodSpec } from "../../snapshot/objects/pod.ts";
import type { Change } from "./change.ts";

export type RunChanges = Partial<Pick<RunSpec, "gpus" | "cpu" | "memory">>;

/** How drastic each kind of step is. The cheapest set of steps that works is offered. */
export const COST = {
  correction: 1,
  strategy: 2,
  less: 2,
  forceDelete: 3,
  daemon: 4,
  otherResource: 4,
  fewerGpus: 5,
  dropRule: 6,
  uncordon: 6,
  deleteOwn: 8,
  raiseQuota: 10,
  deleteOthers: 14,
};

/** One step towards a remedy. Of two with the same key, the costlier covers both. */
export interface Fix {
  readonly key: string;
  readonly cost: number;
  readonly by: "you" | "staff";
  readonly text: Text;
  /** A change to the workload's own pod template. */
  readonly edit?: (spec: PodSpec) => PodSpec;
  /** The same change as a run's options. An edit without them cannot be applied to a run. */
  readonly options?: RunChanges;
  readonly change?: Change;
}

/** The alternative ways past one blocker. Each is a set of steps. */
export type Ways = readonly (readonly Fix[])[];

export const editing = (key: string, cost: number, text: Text, edit: Fix["edit"]): Fix => ({
  key,
  cost,
  by: "you",
  text,
  edit,
});

export function eachContainer(spec: PodSpec, edit: (container: Container) => Container): PodSpec {
  return { ...spec, containers: spec.containers.map(edit), initContainers: spec.initContainers?.map(edit) };
}

/** Sets a container's request or limit, or both. `undefined` takes one away. */
export function withResource(
  container: Container,
  resource: string,
  sides: Partial<Record<"requests" | "limits", string | undefined>>,
): Container {
  const resources = { ...container.resources };
  for (const side of ["requests", "limits"] as const) {
    if (!(side in sides)) continue;
    const { [resource]: _, ...others } = resources[side] ?? {};
    const quantity = sides[side];
    resources[side] = quantity === undefined ? resources[side] && others : { ...resources[side], [resource]: quantity };
  }
  return { ...container, resources };
}
