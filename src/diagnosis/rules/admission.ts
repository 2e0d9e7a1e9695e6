import { UNREADABLE } from "../../domain/secret.ts";
import { type LimitBreach, limitBreaches } from "../../fit/admission.ts";
import { enforcedLevel, securityBreaches } from "../../fit/pod-security.ts";
import { code, say, type Text } from "../../locales/phrase.ts";
import { showAmount } from "../../snapshot/quantity.ts";
import { unique } from "../../util/collections.ts";
import { nearMiss } from "../../util/near-miss.ts";
import { inGeneral, staff, you } from "../finding.ts";
import { quoted, some } from "../names.ts";
import type { Inquiry, Rule } from "../rule.ts";

const REFERENCES = [
  {
    code: "service-account-missing",
    kind: "ServiceAccount",
    field: "serviceAccountName",
    refusal: /serviceaccount "(.+?)" not found/,
  },
  {
    code: "runtime-class-missing",
    kind: "RuntimeClass",
    field: "runtimeClassName",
    refusal: /RuntimeClass "(.+?)" not found/,
  },
  {
    code: "priority-class-missing",
    kind: "PriorityClass",
    field: "priorityClassName",
    refusal: /no PriorityClass with name (\S+)/,
  },
] as const;

type MissingReference = (typeof REFERENCES)[number] & { readonly name: string; readonly meant?: string };

/** Returns what the pod names and the cluster lacks, each with the name that was probably meant. */
export function missingReferences({ pod, refusal = "", snapshot }: Inquiry): MissingReference[] {
  return REFERENCES.flatMap((reference) => {
    const { kind, field } = reference;
    const name = pod.spec[field] || (kind === "ServiceAccount" ? "default" : "");
    const namespace = kind === "ServiceAccount" ? pod.metadata.namespace : "";
    const table = snapshot.of(kind);
    const builtIn = name === "default" || name.startsWith("system-");
    const absent = (table.covers(namespace) && !builtIn) || reference.refusal.exec(refusal)?.[1] === name;
    if (!name || !absent || table.get(name, namespace)) return [];
    const others = table.in(namespace).map(({ metadata }) => metadata.name);
    return {
      ...reference,
      name,
      meant: nearMiss(
        name,
        others.filter((other) => other !== "default"),
      ),
    };
  });
}

export const missingObjects: Rule = (inquiry) =>
  missingReferences(inquiry).map(({ code: cause, kind, field, name, meant }) => ({
    code: cause,
    summary: say("missing.summary", { kind, name, field }),
    evidence: meant ? [say("missing.meant", { meant })] : [],
    waitingHelps: false,
    remedies: [
      inGeneral(you(say("missing.correct", { field }))),
      kind === "ServiceAccount"
        ? staff(
            say("missing.createAccount"),
            `kubectl create serviceaccount ${name} -n ${inquiry.pod.metadata.namespace}`,
          )
        : staff(say("missing.create", { kind })),
    ],
  }));

export function limitBreachLine({ limitRange: name, resource, rule, asked, bound }: LimitBreach): Text {
  const show = (value: number): string => (rule === "ratio" ? value.toFixed(1) : showAmount(resource, value));
  return say(`limitRange.${rule}`, { limitRange: name, resource, asked: show(asked), bound: show(bound) });
}

const REFUSED_BY_LIMITS =
  /(minimum|maximum) \S+ usage per (Container|Pod)|limit to request ratio|must be less than or equal to \S+ limit/;

export const limitRange: Rule = ({ pod, refusal = "", snapshot }) => {
  const { namespace } = pod.metadata;
  const breaches = limitBreaches(pod, snapshot);
  const refusedUnseen = !snapshot.of("LimitRange").covers(namespace) && REFUSED_BY_LIMITS.test(refusal);
  if (breaches.length === 0 && !refusedUnseen) return undefined;
  const containers = unique(breaches.flatMap(({ container }) => container ?? []));
  return {
    code: "limit-range",
    summary: say("limitRange.summary"),
    evidence: [
      ...(refusedUnseen ? [quoted(namespace, refusal)] : breaches.slice(0, 4).map(limitBreachLine)),
      ...(containers.length > 0 ? [say("limitRange.containers", { containers: some(containers) })] : []),
    ],
    waitingHelps: false,
    remedies: [inGeneral(you(say("limitRange.stateBoth")))],
  };
};

export const podSecurity: Rule = ({ pod, refusal = "", snapshot }) => {
  const { namespace } = pod.metadata;
  const level = enforcedLevel(namespace, snapshot);
  const refusedAt = /violates PodSecurity "(\w+)/.exec(refusal)?.[1];
  const refused = refusedAt !== undefined && (refusedAt === level || !snapshot.of("Namespace").get(namespace));
  // The quota is consulted last, so a pod that it refused has passed, if only by an exemption.
  const breaches = refused || refusal.includes(" quota: ") ? [] : securityBreaches(pod, snapshot);
  if (!refused && breaches.length === 0) return undefined;
  const enforced = refusedAt ?? level ?? "";
  return {
    code: "pod-security",
    summary: say("security.summary", { level: enforced }),
    evidence: [
      refused
        ? quoted(namespace, refusal.replace(/^.*(?=violates)/s, ""))
        : say("security.fields", { fields: breaches.map(code) }),
    ],
    waitingHelps: false,
    remedies: [you(say(enforced === "restricted" ? "security.restricted" : "security.baseline"))],
  };
};

export const forbidden: Rule = ({ pod, refusal = "" }) => {
  if (!/is forbidden: User ".*" cannot /.test(refusal)) return undefined;
  const { namespace } = pod.metadata;
  const isSecret = refusal.startsWith("secrets ");
  return {
    code: "forbidden",
    summary: say(isSecret ? "secret.mayNotCreate" : "access.mayNotCreate", { namespace }),
    evidence: [quoted(namespace, refusal)],
    waitingHelps: false,
    remedies: [staff(isSecret ? say("secret.grantRight") : say("access.grant", { namespace }))],
  };
};

export const unreadableSecrets: Rule = ({ refusal = "" }) => {
  if (!refusal.startsWith(UNREADABLE)) return undefined;
  return {
    code: "config-missing",
    summary: say("secret.unreadableForRun"),
    evidence: [],
    waitingHelps: false,
    remedies: [you(say("secret.saveAgain", { names: some(refusal.slice(UNREADABLE.length).split(" ")) }))],
  };
};
