import { limitsIn } from "../../fit/admission.ts";
import { misfitsOf } from "../../fit/fit.ts";
import { countedBy, neverFits } from "../../fit/quota.ts";
import { say, type Text } from "../../locales/phrase.ts";
import { containersOf } from "../../snapshot/pods.ts";
import { templateOf } from "../../snapshot/workloads.ts";
import { inGeneral, you } from "../finding.ts";
import { tooLargeFor } from "../node-fits.ts";
import type { Inquiry, Rule } from "../rule.ts";
import { shortfallsOf } from "./quota.ts";

/** For each container that omits `resource`, this shows the figure that a LimitRange gave it. */
export function defaultedLines(resource: string, { pod, maker, snapshot }: Inquiry): Text[] {
  const range = limitsIn(pod.metadata.namespace, snapshot).find(
    (item) => resource in { ...item.default, ...item.defaultRequest },
  );
  if (!range) return [];
  // A bare pod has no template, but the API server notes on it what it filled in.
  const noted = pod.metadata.annotations?.["kubernetes.io/limit-ranger"] ?? "";
  const wasSilent = (name: string): boolean => {
    if (maker.kind === "Pod")
      return noted.split(";").some((part) => part.includes(resource) && part.endsWith(` ${name}`));
    const stated = containersOf(templateOf(maker).spec).find((container) => container.name === name)?.resources;
    return !(resource in { ...stated?.requests, ...stated?.limits });
  };
  const quantity = range.defaultRequest[resource] ?? range.default[resource] ?? "";
  return containersOf(pod.spec)
    .filter(({ name }) => wasSilent(name))
    .map(({ name }) =>
      say("limitRange.filledIn", {
        container: name,
        resource,
        limitRange: range.name,
        quantity,
        limit: range.default[resource] ?? quantity,
      }),
    );
}

/** Reports a request that does not fit and came from a LimitRange, not from the pod's author. */
export const limitRangeDefaults: Rule = (inquiry) => {
  const { stage, closest } = inquiry;
  const shortfalls = stage === "admission" ? shortfallsOf(inquiry) : [];
  const resourceOf = ({ line }: { line: string }): string => countedBy(line)?.resource ?? line;
  const few = closest.slice(0, 20);
  const never = [
    ...few.flatMap(tooLargeFor).map(({ resource }) => resource),
    ...shortfalls.filter(neverFits).map(resourceOf),
  ];
  const short = [
    ...few.flatMap((nodeFit) => misfitsOf(nodeFit, "resource")).map(({ resource }) => resource),
    ...shortfalls.map(resourceOf),
  ];
  const lines = (resources: readonly string[]): Text[] =>
    [...new Set(resources)].flatMap((resource) => defaultedLines(resource, inquiry));
  const [decisive, evidence] = [lines(never).length > 0, lines(short)];
  if (evidence.length === 0) return undefined;
  return {
    code: "limit-range",
    summary: say("limitRange.defaults"),
    evidence: evidence.slice(0, 4),
    waitingHelps: decisive ? false : undefined,
    remedies: [inGeneral(you(say("limitRange.stateBoth")))],
    aside: !decisive,
  };
};
