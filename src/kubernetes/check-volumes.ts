import { nodeNames } from "../diagnosis/names.ts";
import { type CheckResult, failure, ok, warning } from "../domain/checks.ts";
import type { Group } from "../domain/group.ts";
import type { Storage } from "../domain/storage.ts";
import { unmetTerms } from "../fit/filters/selector.ts";
import { code, joined, say, type Text } from "../locales/phrase.ts";
import { accessModeFor, classOf, whyNoClass } from "../roster/volume-claim.ts";
import { reachOf } from "../runs/defaults.ts";
import { gpuNodesIn } from "../runs/volume-placement.ts";
import type { Kind, Objects } from "../snapshot/objects/kinds.ts";
import type { VolumeClaim } from "../snapshot/objects/storage.ts";
import { amountOf, showAmount } from "../snapshot/quantity.ts";
import { Snapshot } from "../snapshot/snapshot.ts";
import { Table } from "../snapshot/table.ts";
import { present } from "../util/collections.ts";
import { Api, unlessApiError } from "./api.ts";
import type { Credentials } from "./credentials.ts";
import { list } from "./list.ts";
import { lacking } from "./rights.ts";
import { rightsOf, STORAGE } from "./roles.ts";

/** Checks the volumes of an account's groups. A cluster that does not answer is reported elsewhere. */
export async function checkVolumes(credentials: Credentials, groups: readonly Group[]): Promise<CheckResult[]> {
  if (!groups.some(({ storage }) => storage)) return [];
  const api = new Api(credentials);
  async function table<K extends Kind>(kind: K, namespace?: string): Promise<Table<Objects[K]>> {
    const listing = await list(api, kind, namespace, AbortSignal.timeout(60_000)).catch(unlessApiError);
    return new Table(listing?.objects ?? [], listing ? "all" : []);
  }
  const results: CheckResult[] = [];
  try {
    const shared = {
      Node: await table("Node"),
      StorageClass: await table("StorageClass"),
      PersistentVolume: await table("PersistentVolume"),
    };
    for (const group of groups) {
      if (!group.storage) continue;
      const tables = { ...shared, PersistentVolumeClaim: await table("PersistentVolumeClaim", group.namespace) };
      const missing = await lacking(api, rightsOf(STORAGE).slice(0, 1), group.namespace);
      const found = judgeVolume(
        group,
        group.storage,
        missing,
        new Snapshot(tables, { now: Date.now(), link: "current" }),
      );
      results.push(...found.map((result) => ({ ...result, text: joined(": ", code(group.name), result.text) })));
    }
  } catch (error) {
    unlessApiError(error);
  } finally {
    api.disconnect();
  }
  return results;
}

function judgeVolume(group: Group, storage: Storage, lacked: readonly string[], snapshot: Snapshot): CheckResult[] {
  const claims = snapshot.of("PersistentVolumeClaim");
  const claim = claims.get(storage.claim, group.namespace);
  const names = { claim: storage.claim, namespace: group.namespace };
  if (claim) return [...judgeClaim(claim, storage, snapshot), ...judgeReach(group, claim.spec, snapshot)];
  if (!claims.covers()) return [warning(say("claim.unseen", names))];
  if (!storage.size) return [failure(say("claim.missing", names))];
  const faults = present<Text>(whyNoClass(storage, snapshot), lacked.length > 0 && say("claim.noRight", names));
  if (faults.length > 0) return faults.map(failure);
  const accessModes = [accessModeFor(storage, snapshot)];
  const values = { ...names, size: showAmount("storage", storage.size), modes: accessModes.map(code) };
  return [ok(say("claim.toBeMade", values)), ...judgeReach(group, { accessModes }, snapshot)];
}

function judgeClaim({ metadata, spec, status }: VolumeClaim, storage: Storage, snapshot: Snapshot): CheckResult[] {
  const size = spec.resources.requests["storage"] ?? "";
  const values = { claim: metadata.name, namespace: metadata.namespace, size, modes: spec.accessModes.map(code) };
  const storageClass = classOf({ ...storage, class: spec.storageClassName }, snapshot);
  const bindsLater = status.phase === "Pending" && storageClass?.volumeBindingMode === "WaitForFirstConsumer";
  if (metadata.deletionTimestamp || (status.phase !== "Bound" && !bindsLater))
    return [failure(say("claim.unbound", values))];
  const differs =
    (storage.size && amountOf("storage", size) !== storage.size) ||
    (storage.class && storage.class !== spec.storageClassName);
  return [
    differs
      ? warning(say("claim.differs", { ...values, class: spec.storageClassName ?? "–" }))
      : ok(say("claim.ready", values)),
  ];
}

/** Says whether the volume keeps the group from some of its GPUs. */
function judgeReach(
  group: Group,
  { accessModes, volumeName = "" }: Pick<VolumeClaim["spec"], "accessModes" | "volumeName">,
  snapshot: Snapshot,
): CheckResult[] {
  const nodes = gpuNodesIn(reachOf(group), snapshot);
  const terms = snapshot.of("PersistentVolume").get(volumeName)?.spec.nodeAffinity?.required;
  const barred = nodes.filter((node) => unmetTerms(terms, node).length > 0).map((node) => ({ node }));
  const advised = (text: Text): Text => joined(" ", text, say("data.share"));
  if (barred.length > 0)
    return [
      (barred.length < nodes.length ? warning : failure)(advised(say("claim.tied", { nodes: nodeNames(barred) }))),
    ];
  return nodes.length > 1 && !accessModes.includes("ReadWriteMany") ? [warning(advised(say("claim.oneNode")))] : [];
}
