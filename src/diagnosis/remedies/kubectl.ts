import { refOf, showRef } from "../../snapshot/workloads.ts";
import { type Change, patchOf, podPatchOf, recreates } from "./change.ts";

/** The API server adds these labels to a Job, and refuses them in a new Job of the same name. */
const UID_LABELS = { "controller-uid": null, "batch.kubernetes.io/controller-uid": null };

// A dump's names are not to be trusted in a shell.
const word = (text: string): string => (/^[\w./=:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

export function kubectlFor(change: Change): string {
  const { kind, metadata } = change.object;
  const target = [showRef(refOf(change.object)), ...(metadata.namespace ? ["-n", metadata.namespace] : [])]
    .map(word)
    .join(" ");
  if (change.op === "delete") return `kubectl delete ${target}${change.force ? " --force --grace-period=0" : ""}`;
  const patch = patchOf(change, { strategic: true });
  if (kind === "Node" && JSON.stringify(patch).includes('"unschedulable"'))
    return `kubectl uncordon ${word(metadata.name)}`;
  const patching = (body: unknown): string => `kubectl patch ${target} -p ${word(JSON.stringify(body))}`;
  if (!recreates(change)) return patching(patch);
  const suspend =
    change.after.kind === "Job" && change.object.kind === "Job" && change.object.spec.suspend
      ? change.after.spec.suspend
      : undefined;
  const asNewJob = {
    spec: { suspend, selector: null, template: { metadata: { labels: UID_LABELS }, spec: podPatchOf(change) } },
  };
  return `${patching(kind === "Job" ? asNewJob : patch)} --dry-run=client -o yaml | kubectl replace --force -f -`;
}
