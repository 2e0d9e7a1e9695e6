import { code, say } from "../../locales/phrase.ts";
import { endpointsOf, serviceOf } from "../../snapshot/services.ts";
import { maxBy, unique } from "../../util/collections.ts";
import { nearMiss } from "../../util/near-miss.ts";
import { type Finding, staff, you } from "../finding.ts";
import { type Explain, findingOf, gpusGiven, launchOf, own, type Sighting, valuesOf } from "./sighting.ts";

// These set the names that a program uses against the namespace's Services.

const servicesIn = ({ snapshot }: Sighting, namespace: string): string[] =>
  unique(snapshot.of("EndpointSlice").in(namespace).map(serviceOf));

const variableOf = (service: string): string => `${service.toUpperCase().replaceAll("-", "_")}_PORT`;

export const serviceVariable: Explain = (sighting) => {
  const { pod, name, hasOptions } = sighting;
  const services = servicesIn(sighting, pod.metadata.namespace);
  // If the error names no variable, the Service is likely the one that is named after the program.
  const words = `-${pod.metadata.name}-${sighting.container.image}-`.replaceAll(/\W/g, "-");
  const namesakes = services.filter((one) => words.includes(`-${one}-`));
  const service = name
    ? name.slice(0, -"_PORT".length).toLowerCase().replaceAll("_", "-")
    : maxBy(services.length === 1 ? services : namesakes, ({ length }) => length);
  const variable = own(sighting, variableOf(service ?? "name"));
  const summary = service
    ? say("serviceLink.summary", { service: own(sighting, service), variable })
    : say("serviceLink.some");
  return findingOf(
    sighting,
    "service-variable",
    summary,
    hasOptions ? say("serviceLink.override", { variable }) : say("serviceLink.turnOff"),
  );
};

/** Returns a finding if the host should be a Service's, as `SERVICE` or `POD.SERVICE`, and no Service backs it. */
export function hostWithoutService(sighting: Sighting): Finding | undefined {
  const { pod, snapshot, name: host = "" } = sighting;
  const { namespace } = pod.metadata;
  const labels = host.replace(/\.svc(\..*)?$/, "").split(".");
  if (labels.length > 1 && labels.at(-1) === namespace) labels.pop();
  const [first = "", second] = labels;
  const isLocalName = labels.length <= 2 && /^[a-z][a-z\d.-]*$/.test(host) && host !== "localhost";
  if (!isLocalName || !snapshot.of("EndpointSlice").covers(namespace) || host === pod.metadata.name) return undefined;
  const services = servicesIn(sighting, namespace);
  const wanted = second ?? first;
  const values = { ...valuesOf(sighting), service: own(sighting, wanted) };
  if (services.includes(wanted)) {
    if (endpointsOf({ namespace, name: wanted }, snapshot).ready) return undefined;
    return findingOf(
      sighting,
      "rendezvous-failed",
      say("rendezvous.noEndpoints", values),
      say("rendezvous.select", values),
    );
  }
  if (second && servicesIn(sighting, second).includes(first)) return undefined;

  const subdomain = services.find((service) => service === pod.spec.subdomain);
  const meant = subdomain ?? nearMiss(wanted, services);
  const advice = meant
    ? say("rendezvous.rename", { name: own(sighting, second || subdomain ? `${first}.${meant}` : meant) })
    : sighting.isRun
      ? say("rendezvous.standalone")
      : say("rendezvous.create", values);
  return findingOf(sighting, "rendezvous-failed", say("rendezvous.noService", values), advice);
}

export const rendezvous: Explain = (sighting) => {
  const { name, isRun } = sighting;
  const isSelf = name === "localhost" || name === "127.0.0.1";
  const advice = say(isRun ? "rendezvous.standalone" : isSelf ? "rendezvous.notLocalhost" : "rendezvous.check");
  return (
    hostWithoutService(sighting) ??
    findingOf(sighting, "rendezvous-failed", say("rendezvous.silent", valuesOf(sighting)), advice)
  );
};

export const peersMissing: Explain = (sighting) => {
  const advice = say(sighting.isRun ? "rendezvous.standalone" : "rendezvous.count");
  return findingOf(sighting, "rendezvous-failed", say("rendezvous.incomplete"), advice);
};

export const rayRequest: Explain = (sighting) => {
  const advice = say(sighting.hasOptions ? "rayRequest.askLessInRun" : "rayRequest.askLess");
  const has = say("rayRequest.has", { ...valuesOf(sighting), gpus: gpusGiven(sighting.container) });
  return findingOf(sighting, "ray-resources-short", say("rayRequest.summary"), advice, has);
};

export const unreachable: Explain = (sighting) => {
  const values = valuesOf(sighting);
  const summary = sighting.name ? say("unreachable.host", values) : say("unreachable.some", values);
  const finding = findingOf(
    sighting,
    "download-failed",
    summary,
    sighting.name ? say("named.unreachable", values) : say("unreachable.check"),
  );
  return { ...finding, remedies: [...finding.remedies, staff(say("unreachable.egress"))] };
};

export const noToken: Explain = (sighting) => {
  const { env } = launchOf(sighting);
  const isRefused =
    env.has("HF_TOKEN") ||
    env.has("HUGGING_FACE_HUB_TOKEN") ||
    /Invalid|expired|correct permissions/.test(sighting.line);
  if (isRefused) return findingOf(sighting, "token-missing", say("token.refused"), say("token.renew"));
  const advice = say(sighting.hasOptions ? "token.passInRun" : "token.pass");
  return findingOf(sighting, "token-missing", say("token.none", valuesOf(sighting)), advice);
};

const CREDENTIALS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/wandb|api_key not configured/, ["WANDB_API_KEY"]],
  [/boto|locate credentials/, ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"]],
  [/google/, ["GOOGLE_APPLICATION_CREDENTIALS"]],
  [/openai/i, ["OPENAI_API_KEY"]],
  [/huggingface/, ["HF_TOKEN"]],
];

export const noCredentials: Explain = (sighting) => {
  const [, names = []] = CREDENTIALS.find(([pattern]) => pattern.test(sighting.line)) ?? [];
  const variables = names.length > 0 ? names.map(code) : say("credentials.key");
  const advice = say(sighting.hasOptions ? "credentials.passInRun" : "credentials.pass", { variables });
  const finding = findingOf(sighting, "token-missing", say("credentials.summary", valuesOf(sighting)), advice);
  if (!names.includes("WANDB_API_KEY")) return finding;
  return { ...finding, remedies: [...finding.remedies, you(say("credentials.noWandb"))] };
};

/** The program itself calls Kubernetes' API, as its pod's ServiceAccount. */
export const forbidden: Explain = (sighting) => {
  const { line, pod, hasOptions } = sighting;
  const [, named, verb, resource] =
    /serviceaccount:[\w-]+:([\w.-]+)\W{1,4} cannot (\w+) (?:resource \W{1,4})?([\w./-]+)/.exec(line) ?? [];
  const account = own(sighting, named ?? pod.spec.serviceAccountName ?? "default");
  const right = verb ? own(sighting, `${verb} ${resource}`) : undefined;
  const summary = right ? say("noRight.named", { account, right }) : say("noRight.some", { account });
  const role = /at the cluster scope/.test(line) ? "ClusterRole" : "Role";
  const grant = right ? say("noRight.grant", { account, right, role }) : say("noRight.grantSome", { account });
  const finding = findingOf(sighting, "forbidden", summary, hasOptions ? say("noRight.inRun") : grant);
  return { ...finding, waitingHelps: false };
};
