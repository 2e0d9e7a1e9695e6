import { say } from "../../locales/phrase.ts";
import { createdAt } from "../../snapshot/objects/common.ts";
import { outlineOf } from "../../snapshot/operators/index.ts";
import { operatorsAbove } from "../../snapshot/ownership.ts";
import { present, sum } from "../../util/collections.ts";
import { MINUTE } from "../../util/duration.ts";
import { you } from "../finding.ts";
import type { Rule } from "../rule.ts";
import { gangNameOf, membersOf, podGroupOf, schedulerSays, verdictsOn } from "./pod-group.ts";

/** Each scheduler has its own way to say how many pods there are, and how many it wants. */
const COUNTS = [
  /current pods number: (?<have>\d+), minMember of group: (?<min>\d+)/,
  /\d+\/(?<have>\d+) tasks in gang unschedulable: .*?(?<min>\d+) minAvailable/,
  /Not enough valid tasks for gang-scheduling, valid: (?<have>\d+), min: (?<min>\d+)/,
  /Waiting for (?<min>\d+) pods.*?, currently (?<have>\d+) exist/,
];

/** Finds a gang that has fewer pods than its scheduler waits for. */
export const gangIncomplete: Rule = ({ pod, refusal, snapshot }) => {
  const verdicts = verdictsOn(pod, snapshot);
  const group = podGroupOf(pod, snapshot);
  const lasting = { code: "gang-incomplete", waitingHelps: false } as const;
  const missing = group ? undefined : verdicts.find((words) => /pod ?group\b.{0,80}not found/i.test(words));
  if (missing)
    return {
      ...lasting,
      summary: say("gang.noGroup", { name: gangNameOf(pod) ?? "" }),
      evidence: [schedulerSays(pod, missing)],
      remedies: [you(say("gang.createGroup"))],
    };

  const said = verdicts.flatMap((words) => COUNTS.map((pattern) => pattern.exec(words))).find(Boolean);
  const min = group?.spec.minMember ?? Number(said?.groups?.["min"] ?? 0);
  const members = group && membersOf(group, snapshot).filter(({ status }) => status.phase !== "Failed");
  const have = members?.length ?? Number(said?.groups?.["have"] ?? 0);
  // A pod that was refused is the cause, and the gang's size only its effect.
  if (have >= min || refusal !== undefined) return undefined;
  const [operator] = operatorsAbove(pod, snapshot);
  const { podSets = [], staged } = operator ? outlineOf(operator) : {};
  const wanted = sum(podSets, ({ count }) => count);
  const isTooSmall = wanted > 0 && wanted < min;
  // While a queue holds a gang it has no pods at all, and a new one is still being made.
  if (!isTooSmall && (have === 0 || snapshot.now - createdAt(pod) < MINUTE)) return undefined;
  const isVolcano = group ? group.kind === "VolcanoPodGroup" : said?.input.includes("minAvailable");
  const field = isVolcano && operator ? "minAvailable" : "minMember";
  const size = isTooSmall ? wanted : have;
  return {
    ...lasting,
    summary: say("gang.incomplete", { min, have: size, field }),
    evidence: present(
      staged && !isTooSmall && say("gang.staged", { setting: staged }),
      group && say("gang.group", { name: group.metadata.name, min }),
      said ? schedulerSays(pod, said.input) : undefined,
    ),
    remedies: [
      you(
        staged && !isTooSmall
          ? say("gang.unstage", { setting: staged, field, size })
          : say("gang.resize", { field, size }),
      ),
    ],
  };
};
