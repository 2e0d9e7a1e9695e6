import { type CheckResult, failure, ok, warning } from "../domain/checks.ts";
import type { Group } from "../domain/group.ts";
import { EXPIRY_NOTICE } from "../incidents/detectors/access.ts";
import { atMost, code, say, type Text, time } from "../locales/phrase.ts";
import { isReady, offeredGpus } from "../snapshot/nodes.ts";
import { ALL_KINDS, apiGroupOf, type Kind, KINDS } from "../snapshot/objects/kinds.ts";
import { messageOf } from "../system/log.ts";
import { sum } from "../util/collections.ts";
import { Api } from "./api.ts";
import type { Credentials } from "./credentials.ts";
import { servedVersion } from "./discovery.ts";
import { probe } from "./health.ts";
import { list } from "./list.ts";
import { getObject } from "./objects.ts";
import { TO_FORWARD } from "./port-forward.ts";
import { lacking, mayMakeNamespaces } from "./rights.ts";
import { APPLY, type Right, rightsOf } from "./roles.ts";

function rights(kind: Kind, ...verbs: string[]): Right[] {
  const { apiVersion, plural: resource, only } = KINDS[kind];
  return verbs.map((verb) => ({ verb, group: apiGroupOf(apiVersion), resource, ...only }));
}

/** A group cannot run anything unless it has all these rights in its namespace. */
const TO_RUN: readonly Right[] = [
  ...rights("Job", "create", "get", "list", "watch", "patch", "delete"),
  ...rights("Pod", "list", "watch"),
  { verb: "get", group: "", resource: "pods/log" },
];

/** Results leave a pod by exec, and a run is stopped by lowering its pod's deadline. */
const FOR_RESULTS: readonly Right[] = [
  ...["get", "create"].map((verb) => ({ verb, group: "", resource: "pods/exec" })),
  ...rights("Pod", "patch"),
];

const FOR_FILES: readonly Right[] = [{ verb: "create", group: "", resource: "configmaps" }];
const FOR_SECRETS: readonly Right[] = [{ verb: "create", group: "", resource: "secrets" }];

/** With `setup`, the account is expected to make namespaces. With `servesApi`, people can forward ports. */
export async function checkAccount(
  credentials: Credentials,
  groups: readonly Group[],
  { setup = false, servesApi = false } = {},
): Promise<CheckResult[]> {
  const api = new Api(credentials);
  const { server } = credentials;
  const whose = atMost(3, groups.length > 0 ? groups.map(({ name }) => code(name)) : ["gpubot"]);
  try {
    const { state, detail } = await probe(api);
    if (state === "unreachable") return [failure(say("check.noCluster", { server, detail }))];
    if (state === "unauthorized") return [failure(say("check.unauthorized", { server, groups: whose }))];
    const versions = await Promise.all(ALL_KINDS.map((kind) => servedVersion(api, kind)));
    const unseen = await lacking(
      api,
      ALL_KINDS.filter((_, index) => versions[index]).flatMap((kind) => rights(kind, "list", "watch")),
    );
    const results = [
      ok(say("check.cluster", { server })),
      ...checkExpiry(credentials, whose),
      ...(await checkGpus(api)),
    ];
    if (unseen.length > 0)
      results.push(warning(say("check.partialView", { groups: whose, rights: atMost(4, unseen.map(code)) })));
    if ((await lacking(api, [{ verb: "get", group: "", resource: "secrets" }])).length === 0)
      results.push(warning(say("check.tooMighty")));
    if (setup && !(await mayMakeNamespaces(api))) results.push(warning(say("check.noSetupRole")));
    for (const group of groups) results.push(...(await checkGroup(api, group, servesApi)));
    return results;
  } catch (error) {
    return [failure(say("check.noCluster", { server, detail: messageOf(error) }))];
  } finally {
    api.disconnect();
  }
}

function checkExpiry({ expiresAt }: Credentials, groups: readonly Text[]): CheckResult[] {
  if (expiresAt === undefined) return [];
  const values = { groups, when: time(expiresAt) };
  return [
    expiresAt - Date.now() < EXPIRY_NOTICE
      ? warning(say("check.expiresSoon", values))
      : ok(say("check.expires", values)),
  ];
}

/** Missing GPUs are only a warning, since an autoscaled cluster has no GPU node while it is idle. */
async function checkGpus(api: Api): Promise<CheckResult[]> {
  const listing = await list(api, "Node", undefined, AbortSignal.timeout(60_000)).catch(() => undefined);
  const nodes = listing?.objects.filter((node) => isReady(node) && offeredGpus(node) > 0);
  if (!nodes) return [];
  return [
    nodes.length > 0
      ? ok(say("check.gpus", { gpus: sum(nodes, offeredGpus), nodes: nodes.length }))
      : warning(say("check.noGpus")),
  ];
}

async function checkGroup(
  api: Api,
  { name: group, namespace, features }: Group,
  servesApi: boolean,
): Promise<CheckResult[]> {
  // An account that may not read namespaces cannot tell.
  const exists = await getObject(api, "Namespace", "", namespace).then(Boolean, () => true);
  if (!exists) return [failure(say("check.noNamespace", { group, namespace }))];
  const missing = await lacking(api, TO_RUN, namespace);
  if (missing.length > 0) return [failure(say("check.rights", { group, namespace, rights: missing.map(code) }))];
  const results = [ok(say("check.namespace", { group, namespace }))];
  const forResults = await lacking(api, FOR_RESULTS, namespace);
  if (forResults.length > 0) results.push(warning(say("check.resultRights", { group, rights: forResults.map(code) })));
  const optional = {
    "/gpu run file:": FOR_FILES,
    "/gpu secret": FOR_SECRETS,
    "/gpu apply": features.includes("apply") ? rightsOf(APPLY) : [],
    "gpu forward": servesApi && (features.includes("dev") || features.includes("exec")) ? TO_FORWARD : [],
  };
  for (const [command, wanted] of Object.entries(optional)) {
    const absent = atMost(3, (await lacking(api, wanted, namespace)).map(code));
    if (absent.length > 0)
      results.push(warning(say("check.optionalRights", { group, commands: code(command), rights: absent })));
  }
  return results;
}
