import { type LimitBreach, limitBreaches } from "../../fit/admission.ts";
import { chargeOf, countedBy, linesOf, podsUnder, type Shortfall, unstatedNeeds } from "../../fit/quota.ts";
import { code, say } from "../../locales/phrase.ts";
import type { PodSpec } from "../../snapshot/objects/pod.ts";
import { containersOf } from "../../snapshot/pods.ts";
import { toQuantity } from "../../snapshot/quantity.ts";
import { unique } from "../../util/collections.ts";
import { amount, some } from "../names.ts";
import type { Inquiry } from "../rule.ts";
import { missingReferences } from "../rules/admission.ts";
import { shortfallsOf } from "../rules/quota.ts";
import { askingAtMost } from "./asking-less.ts";
import { deleting, freeing } from "./deleting.ts";
import { COST, eachContainer, editing, type Fix, type Ways, withResource } from "./fix.ts";

/** Returns the ways past each blocker that comes before the choice of a node. */
export function admissionWays(inquiry: Inquiry): Ways[] {
  if (inquiry.stage !== "admission") return [];
  const { pod, snapshot } = inquiry;
  const references = missingReferences(inquiry).map(({ field, kind, meant }): Ways => {
    const text = meant ? say("fix.set", { setting: `${field}: ${meant}` }) : say("fix.remove", { field });
    const fix = editing(field, meant ? COST.correction : COST.dropRule, text, (spec) => ({ ...spec, [field]: meant }));
    return meant || kind !== "ServiceAccount" ? [[fix]] : [];
  });
  return [
    ...references,
    ...limitBreaches(pod, snapshot).map((breach) => withinLimits(breach, inquiry)),
    ...(unstatedNeeds(pod, snapshot).length > 0 ? [[[statingNeeds(inquiry)]]] : []),
    ...shortfallsOf(inquiry).map((shortfall) => withinQuota(shortfall, inquiry)),
  ];
}

function withinLimits({ rule, resource, asked, bound, container }: LimitBreach, inquiry: Inquiry): Ways {
  if (rule === "max") return [askingAtMost(resource, bound, inquiry, "limits")].filter((way) => way.length > 0);
  if (rule === "ratio" || !container) return [];
  const figure = rule === "default" ? asked : bound;
  const quantity = toQuantity(resource, figure);
  const edit = (spec: PodSpec): PodSpec =>
    eachContainer(spec, (one) =>
      one.name === container ? withResource(one, resource, { requests: quantity, limits: quantity }) : one,
    );
  return [
    [
      editing(
        `limit ${container} ${resource}`,
        COST.correction,
        say("fix.limit", { amount: amount(resource, figure), container }),
        edit,
      ),
    ],
  ];
}

/** A container that states nothing gets a figure that suits a helper. The main container may need more. */
function statingNeeds({ pod, snapshot }: Inquiry): Fix {
  const needs = unstatedNeeds(pod, snapshot);
  const MODEST: Readonly<Record<string, string>> = { cpu: "250m", memory: "512Mi" };
  const edit = (spec: PodSpec): PodSpec =>
    eachContainer(spec, (container) =>
      needs
        .filter(({ containers }) => containers.includes(container.name))
        .reduce((edited, { line }) => {
          const { side = "requests", resource = "" } = countedBy(line) ?? {};
          const stated = containersOf(pod.spec).find(({ name }) => name === container.name)?.resources?.requests?.[
            resource
          ];
          return withResource(edited, resource, { [side]: stated ?? MODEST[resource] });
        }, container),
    );
  const containers = some(unique(needs.flatMap((need) => need.containers)));
  return editing(
    "state needs",
    COST.correction,
    say("fix.state", { containers, lines: unique(needs.map(({ line }) => line)).map(code) }),
    edit,
  );
}

function withinQuota({ quota, line, requested, used, hard }: Shortfall, inquiry: Inquiry): Ways {
  const { pod, lacking, held, snapshot } = inquiry;
  const counted = countedBy(line);
  const copies = Math.max(1, lacking);
  // The shortfall of a run in line is that of all its pods already.
  const asked = held ? requested : requested * copies;
  const less = counted ? askingAtMost(counted.resource, (hard - used) / copies, inquiry, counted.side) : [];
  const users = podsUnder(quota, snapshot);
  const deletions = freeing(
    used + asked - hard,
    users,
    (user) => chargeOf(user, line),
    (user) => deleting(user, inquiry),
  );

  const raised = linesOf(quota, snapshot).flatMap((usage) => {
    const needed = usage.used + (usage.line === line ? asked : chargeOf(pod, usage.line) * copies);
    return needed > usage.hard ? [[usage.line, toQuantity(usage.line, needed)] as const] : [];
  });
  const raise: Fix = {
    key: `quota ${quota.metadata.name}`,
    cost: COST.raiseQuota,
    by: "staff",
    text: say("fix.quota", { quota: quota.metadata.name, lines: raised.map((pair) => code(pair.join(": "))) }),
    change: {
      op: "patch",
      object: quota,
      after: { ...quota, spec: { ...quota.spec, hard: { ...quota.spec.hard, ...Object.fromEntries(raised) } } },
    },
  };
  return [...(less.length > 0 ? [less] : []), ...deletions, [raise]];
}
