import { POD_LIMITS, type PodSet } from "../domain/pod-set.ts";
import { code, joined, say, type Text } from "../locales/phrase.ts";
import { present } from "../util/collections.ts";
import type { Manifest } from "./manifest.ts";

/** The bot sets the Job's policy itself, so that no pod is deleted with its log. */
const POLICIES = ["backoffLimitPerIndex", "maxFailedIndexes", "podFailurePolicy", "successPolicy"];

/** Returns the pods of a Job that makes several, or gives its pod an index. */
export function podSetOf({ kind, spec }: Manifest): PodSet | undefined {
  const { parallelism = 1, completions, backoffLimit } = spec ?? {};
  const isIndexed = spec?.["completionMode"] === "Indexed" || undefined;
  if (kind !== "Job" || ((completions ?? parallelism) === 1 && !isIndexed)) return undefined;
  return {
    atOnce: Math.min(parallelism, completions ?? Infinity),
    // Kubernetes gives a Job that names neither count one completion.
    completions: completions ?? (spec?.parallelism === undefined ? 1 : undefined),
    isIndexed,
    backoffLimit,
  };
}

export function objectionsToPods(manifest: Manifest): Text[] {
  const { kind, spec = {} } = manifest;
  const about = (field: string, reason: Text): Text => joined(": ", code(field), reason);
  const within = (field: string, count: number | undefined, min: number, max: number): Text | false =>
    count !== undefined && (count < min || count > max) && about(`spec.${field}`, say("apply.no.count", { min, max }));
  if (kind !== "Job") return [];
  const counts = present(
    within("parallelism", spec.parallelism, 1, POD_LIMITS.atOnce),
    within("completions", spec.completions, 1, POD_LIMITS.completions),
  );
  if (!podSetOf(manifest)) return counts;
  return present(
    ...counts,
    within("backoffLimit", spec.backoffLimit, 0, POD_LIMITS.backoffLimit),
    ...POLICIES.map((field) => field in spec && about(`spec.${field}`, say("apply.no.policy"))),
    Boolean(spec.template?.spec["subdomain"]) && about("subdomain", say("apply.no.subdomain")),
  );
}
