import { z } from "zod";
import { atMost, code, say } from "../locales/phrase.ts";
import type { Group } from "../model/group.ts";
import { ALL_KINDS, apiGroupOf, type Kind, KINDS } from "../model/objects/kinds.ts";
import { type CheckResult, failure, ok, warning } from "../support/checks.ts";
import { messageOf } from "../support/log.ts";
import { Api } from "./api.ts";
import type { Account } from "./clusters.ts";
import { probe } from "./health.ts";
import { getObject } from "./objects.ts";

interface Right {
  readonly verb: string;
  readonly kind: Kind;
  readonly subresource?: string;
}

const rights = (kind: Kind, ...verbs: string[]): Right[] => verbs.map((verb) => ({ verb, kind }));

/** Without one of these, in its namespace, a group cannot run anything. */
const TO_RUN: readonly Right[] = [
  ...rights("Job", "create", "get", "list", "watch", "patch", "delete"),
  ...rights("Pod", "list", "watch"),
  { verb: "get", kind: "Pod", subresource: "log" },
];

const review = z.object({ status: z.object({ allowed: z.boolean() }) });

async function lacking(api: Api, wanted: readonly Right[], namespace?: string): Promise<string[]> {
  const verdicts = wanted.map(async ({ verb, kind, subresource }) => {
    const { apiVersion, plural: resource, only } = KINDS[kind];
    const body = {
      spec: { resourceAttributes: { verb, group: apiGroupOf(apiVersion), resource, subresource, namespace, ...only } },
    };
    const { status } = await api.json(review, "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews", {
      method: "POST",
      body,
    });
    return status.allowed ? [] : [`${verb} ${resource}${subresource ? `/${subresource}` : ""}`];
  });
  return (await Promise.all(verdicts)).flat();
}

export async function checkAccount({ credentials, groups }: Account): Promise<CheckResult[]> {
  const api = new Api(credentials);
  const { server } = credentials;
  const whose = atMost(
    3,
    groups.map(({ name }) => code(name)),
  );
  try {
    const { state, detail } = await probe(api);
    if (state === "unreachable") return [failure(say("check.noCluster", { server, detail }))];
    if (state === "unauthorized") return [failure(say("check.unauthorized", { server, groups: whose }))];
    const unseen = await lacking(
      api,
      ALL_KINDS.flatMap((kind) => rights(kind, "list", "watch")),
    );
    const results = [ok(say("check.cluster", { server }))];
    if (unseen.length > 0)
      results.push(warning(say("check.partialView", { groups: whose, rights: atMost(4, unseen.map(code)) })));
    for (const group of groups) results.push(await checkGroup(api, group));
    return results;
  } catch (error) {
    return [failure(say("check.noCluster", { server, detail: messageOf(error) }))];
  } finally {
    api.disconnect();
  }
}

async function checkGroup(api: Api, { name: group, namespace }: Group): Promise<CheckResult> {
  // An account that may not read namespaces cannot tell.
  const exists = await getObject(api, "Namespace", "", namespace).then(Boolean, () => true);
  if (!exists) return failure(say("check.noNamespace", { group, namespace }));
  const missing = await lacking(api, TO_RUN, namespace);
  if (missing.length > 0) return failure(say("check.rights", { group, namespace, rights: missing.map(code) }));
  return ok(say("check.namespace", { group, namespace }));
}
