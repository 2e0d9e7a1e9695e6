import { MANAGED_BY } from "../../domain/own-pods.ts";
import { matcher } from "../../snapshot/labels.ts";
import { createdAt } from "../../snapshot/objects/common.ts";
import type { Webhook } from "../../snapshot/objects/control.ts";
import { type Event, lastSeenAt } from "../../snapshot/objects/event.ts";
import { endpointsOf, serviceOf, webhooksIn } from "../../snapshot/services.ts";
import type { Index } from "../../snapshot/table.ts";
import { findWorkload } from "../../snapshot/workloads.ts";
import { groupBy, maxBy, unique } from "../../util/collections.ts";
import { MINUTE } from "../../util/duration.ts";
import type { FaultCode, Sighting } from "../incident.ts";
import { type Detector, FIRST_MINUTES, type DetectorInput } from "../observation.ts";

/** Returns a fault if the service has no ready endpoint. */
function unserved(
  code: FaultCode,
  subject: string,
  service: { namespace: string; name: string },
  born: number,
  input: DetectorInput,
  down: ReadonlySet<string>,
): Omit<Sighting, "concerns"> | undefined {
  const { snapshot, memory, delays } = input;
  const { ready, nodes, count } = endpointsOf(service, snapshot);
  const worked = memory.everWell(`service/${subject}`, ready);
  if (ready) return undefined;
  // A service that never had a pod is not in use, but a webhook without one still blocks pods.
  const overdue = snapshot.now - born > FIRST_MINUTES.component && (count > 0 || code === "webhook-down");
  return {
    code,
    subject,
    detail: `Service ${service.namespace}/${service.name}: 0/${count} endpoints ready`,
    pendingFor: delays.faultAfter,
    explained: !worked && !overdue,
    causedBy: nodes.length > 0 && nodes.every((node) => down.has(node)) ? "nodes" : undefined,
  };
}

export const servicesDown: Detector = (input, down) => {
  const { snapshot, sharedNamespace } = input;
  const slices = snapshot.of("EndpointSlice");
  const watched = [
    ...slices.in("kube-system").filter((slice) => /^(kube-dns|(.*-)?coredns)$/.test(serviceOf(slice))),
    ...(sharedNamespace ? slices.in(sharedNamespace) : []),
  ];
  return [...groupBy(watched, (slice) => `${slice.metadata.namespace}/${serviceOf(slice)}`)].flatMap(
    ([subject, [slice]]) => {
      const { namespace } = slice.metadata;
      const code = namespace === sharedNamespace ? "service-down" : "dns-down";
      const sighting = unserved(code, subject, { namespace, name: serviceOf(slice) }, createdAt(slice), input, down);
      return sighting ? { ...sighting, concerns: "everyone" as const } : [];
    },
  );
};

const byFailedWebhook: Index<Event> = ({ reason, message }) =>
  reason === "FailedCreate" ? /failed calling webhook "(.+?)"/.exec(message)?.[1] : undefined;

/** Controllers retry ever more rarely, so an older refusal says nothing of the present. */
const FRESH = 5 * MINUTE;

const GUARDED = [
  ["", "pods"],
  ["batch", "jobs"],
];

const guardsPods = ({ failurePolicy, rules }: Webhook): boolean =>
  failurePolicy !== "Ignore" &&
  rules.some(
    ({ operations, apiGroups, resources }) =>
      operations.some((one) => one === "CREATE" || one === "*") &&
      GUARDED.some(
        ([apiGroup, resource]) =>
          apiGroups.some((one) => one === apiGroup || one === "*") &&
          resources.some((one) => one === resource || one === "*" || one === "*/*"),
      ),
  );

export const webhooksBlocking: Detector = (input, down) => {
  const { snapshot, memory, delays, groups } = input;
  return webhooksIn(snapshot)
    .filter(({ webhook }) => guardsPods(webhook))
    .flatMap(({ webhook, born }): Sighting[] => {
      const { name, clientConfig, namespaceSelector = {}, objectSelector = {} } = webhook;
      const service =
        clientConfig.service && snapshot.of("EndpointSlice").covers(clientConfig.service.namespace)
          ? clientConfig.service
          : undefined;
      const dead = service && unserved("webhook-down", name, service, born, input, down);
      const servedSince = memory.unchangedSince(`webhook/${name}`, Number(!dead), 0);
      const refusals = snapshot
        .of("Event")
        .where(byFailedWebhook, name)
        .filter(
          (event) =>
            snapshot.now - lastSeenAt(event) < FRESH &&
            (dead || lastSeenAt(event) > servedSince) &&
            stillStands(event, input),
        );
      const refusal = maxBy(refusals, lastSeenAt);
      const refused = unique(refusals.map(({ metadata }) => metadata.namespace));
      const applies = (namespace: string): boolean =>
        matcher(namespaceSelector)(snapshot.of("Namespace").get(namespace)?.metadata.labels ?? {}) &&
        matcher(objectSelector)(MANAGED_BY);
      const concerns = groups
        .filter(({ namespace }) => refused.includes(namespace) || applies(namespace))
        .map((group) => group.name);
      if (dead) return [{ ...dead, concerns, explained: dead.explained && !refusal }];
      if (!refusal) return [];
      const detail = refusal.message.replace(/^.*failed calling webhook "[^"]+": /s, "");
      return [{ code: "webhook-down", subject: name, detail, pendingFor: delays.faultAfter, concerns }];
    });
};

/** A refusal still applies if its workload exists and no pod has been admitted in its namespace since. */
function stillStands(event: Event, { snapshot }: DetectorInput): boolean {
  const { kind, name, namespace } = event.involvedObject;
  return (
    snapshot
      .of("Pod")
      .in(namespace)
      .every((pod) => createdAt(pod) <= lastSeenAt(event)) &&
    findWorkload(`${kind}/${name}`, namespace, snapshot) !== undefined
  );
}
