import { code, say } from "../../locales/phrase.ts";
import { labelIn, meets, showRequirement } from "../../snapshot/labels.ts";
import { groupBy, unique } from "../../util/collections.ts";
import { inGeneral, staff, you } from "../finding.ts";
import { nodeNames, some } from "../names.ts";
import { labelMeant, unmetSelectors } from "../node-fits.ts";
import type { Rule } from "../rule.ts";
import { isOfGpuType } from "./gpu-type.ts";

export const selectorMismatch: Rule = ({ closest, meant, pod, isRun, snapshot }) => {
  const unmet = closest.flatMap((nodeFit) =>
    unmetSelectors(nodeFit)
      .filter((gap) => !isOfGpuType(pod, gap))
      .map((gap) => ({ ...gap, node: nodeFit.node })),
  );
  const byRequirement = [...groupBy(unmet, ({ requirement }) => showRequirement(requirement))].slice(0, 4);
  if (byRequirement.length === 0) return undefined;
  const runtime = snapshot.of("RuntimeClass").get(pod.spec.runtimeClassName ?? "");
  return {
    code: "selector-mismatch",
    summary: say("selector.summary", { requirements: byRequirement.map(([requirement]) => code(requirement)) }),
    evidence: byRequirement.flatMap(([, [{ requirement, node }]]) => {
      const { key } = requirement;
      const values = unique(meant.flatMap((nodeFit) => nodeFit.node.metadata.labels[key] ?? []));
      const slip = labelMeant(requirement, node);
      const matching = snapshot.nodes
        .filter(({ metadata }) => meets(labelIn(metadata.labels, key), requirement))
        .map((other) => ({ node: other }));
      return [
        values.length > 0 ? say("selector.values", { key, values: some(values, 5) }) : say("selector.noLabel", { key }),
        ...(key in (runtime?.scheduling?.nodeSelector ?? {})
          ? [say("selector.fromRuntime", { name: runtime?.metadata.name ?? "" })]
          : []),
        ...(slip ? [say("missing.meant", { meant: slip.join("=") })] : []),
        ...(matching.length > 0 ? [say("selector.elsewhere", { nodes: nodeNames(matching) })] : []),
      ];
    }),
    waitingHelps: false,
    remedies: isRun
      ? [staff(say("selector.pool"))]
      : [inGeneral(you(say("selector.correct"))), staff(say("selector.label"))],
  };
};
