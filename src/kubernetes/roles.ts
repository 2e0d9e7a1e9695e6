import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseAllDocuments, stringify } from "yaml";
import { z } from "zod";
import { ROOT } from "#bin/launch.js";
import type { Feature, Group } from "../domain/group.ts";
import type { Storage } from "../domain/storage.ts";
import { present, unique } from "../util/collections.ts";
import { memoizeByKey } from "../util/memoize.ts";

// The files in deploy/ are the one source of what the bot may do: operators apply them, and the bot reads them.

const textOf = (file: string): string => readFileSync(join(ROOT, "deploy", file), "utf8");

/** A ClusterRole that is bound in a group's namespace. */
export interface Grant {
  readonly binding: string;
  readonly role: string;
  readonly file: string;
}

const RUN: Grant = { binding: "gpubot", role: "gpubot-run", file: "rbac.yaml" };
export const APPLY: Grant = { binding: "gpubot-apply", role: "gpubot-apply", file: "rbac-apply.yaml" };

export const STORAGE: Grant = { binding: "gpubot-storage", role: "gpubot-storage", file: "rbac-storage.yaml" };

export const grantsFor = (features: readonly Feature[], storage?: Storage): Grant[] =>
  present(RUN, features.includes("apply") && APPLY, Boolean(storage?.size) && STORAGE);

export interface Account {
  readonly name: string;
  readonly namespace: string;
}

export function bindingOf(
  { binding, role }: Grant,
  namespace: string,
  account: Account = { name: "gpubot", namespace: "gpubot" },
): object {
  const apiGroup = "rbac.authorization.k8s.io";
  return {
    apiVersion: `${apiGroup}/v1`,
    kind: "RoleBinding",
    metadata: { name: binding, namespace },
    roleRef: { apiGroup, kind: "ClusterRole", name: role },
    subjects: [{ kind: "ServiceAccount", ...account }],
  };
}

export interface RolesWanted {
  readonly groups: readonly Group[];
  /** The features of groups that are made from chat. */
  readonly features: readonly Feature[];
  readonly setup: boolean;
  readonly doctor?: boolean;
  readonly policy: boolean;
}

/** Returns the account, its roles and their bindings, for `kubectl apply`. */
export function rolesYaml({ groups, features, setup, doctor, policy }: RolesWanted): string {
  const served = groups.filter(({ kubeconfig }) => !kubeconfig);
  const grants = [...grantsFor(features), ...served.flatMap((group) => grantsFor(group.features, group.storage))];
  const files = [
    // A roster can give any group a volume.
    ...unique([...grants, ...(setup ? [STORAGE] : [])]).map(({ file }) => file),
    ...(setup ? ["rbac-setup.yaml"] : []),
    ...(doctor ? ["rbac-doctor.yaml"] : []),
    ...(policy ? ["admission-policy.yaml"] : []),
  ];
  const bindings = served.flatMap((group) =>
    grantsFor(group.features, group.storage).map((grant) =>
      stringify(bindingOf(grant, group.namespace), { version: "1.1" }),
    ),
  );
  // The files' comments are stripped, since they say how to apply each file by hand.
  return [...files.map((file) => textOf(file).replaceAll(/^#.*\n/gm, "")), ...unique(bindings)].join("---\n");
}

export interface Right {
  readonly verb: string;
  readonly group: string;
  /** The resource includes its subresource, as in `pods/log`. */
  readonly resource: string;
  readonly name?: string;
  readonly namespace?: string;
}

const names = z.array(z.string());
const clusterRole = z.object({
  metadata: z.object({ name: z.string() }),
  rules: z.array(z.object({ apiGroups: names, resources: names, verbs: names })).default([]),
});

const rolesIn = memoizeByKey((file: string) =>
  parseAllDocuments(textOf(file)).map((document) => clusterRole.parse(document.toJS())),
);

export function rightsOf({ file, role }: Pick<Grant, "file" | "role">): Right[] {
  return rolesIn(file)
    .flatMap(({ metadata, rules }) => (metadata.name === role ? rules : []))
    .flatMap(({ apiGroups, resources, verbs }) =>
      apiGroups.flatMap((group) => resources.flatMap((resource) => verbs.map((verb) => ({ verb, group, resource })))),
    );
}
