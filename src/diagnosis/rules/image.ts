import { parseImage } from "../../domain/image.ts";
import { say, time } from "../../locales/phrase.ts";
import { type Event, lastSeenAt } from "../../snapshot/objects/event.ts";
import { containersOf, statusesOf } from "../../snapshot/pods.ts";
import { type Finding, staff, you } from "../finding.ts";
import { quoted, some } from "../names.ts";
import type { Rule } from "../rule.ts";

/** The first pattern that matches counts. Wording differs between runtimes and registries. */
const PULL_ERRORS = [
  ["image-rate-limited", /toomanyrequests|too many requests|rate limit|QPS exceeded/i],
  ["image-arch", /no match for platform|no matching manifest|no image found in .* for architecture/i],
  [
    "image-invalid",
    /InvalidImageName|invalid reference format|couldn't parse image|unsupported (media|manifest)|schema ?1/i,
  ],
  [
    "image-auth",
    /unauthorized|forbidden|denied|authentication required|authorization failed|no basic auth|failed to authorize: [^\n]*\b40[13]\b/i,
  ],
  ["image-not-found", /not found|NotFound|manifest unknown|name unknown|ErrImageNeverPull/i],
  [
    "registry-unreachable",
    /dial tcp|no such host|timeout|deadline exceeded|x509|tls:|HTTP response to HTTPS|connection re|\bEOF\b|\b50[0234]\b|RegistryUnavailable/i,
  ],
] as const;

export const imagePull: Rule = ({ pod, isRun, snapshot }) =>
  statusesOf(pod).flatMap(({ name, state: { waiting } }): Finding[] => {
    if (!waiting?.reason || !/Image|RegistryUnavailable/.test(waiting.reason)) return [];
    const { namespace } = pod.metadata;
    const image = containersOf(pod.spec).find((container) => container.name === name)?.image ?? name;
    const { registry = "", repository = "" } = parseImage(image) ?? {};
    const events = snapshot.eventsAbout(pod);
    // An image's own name may hold any of the telling words.
    const errorIn = (text: string): (typeof PULL_ERRORS)[number][0] | undefined =>
      PULL_ERRORS.find(([, pattern]) =>
        pattern.test(text.replaceAll(image, "").replaceAll(repository || image, "")),
      )?.[0];
    const message = [
      `${waiting.reason}: ${waiting.message ?? ""}`,
      ...events
        .filter((event) => event.type === "Warning" && event.message.includes(image))
        .map((event) => event.message),
    ].find(errorIn);
    const error = message && errorIn(message);
    if (!error) return [];

    // Docker Hub denies access to what does not exist, and its official images are never private.
    const code =
      error === "image-auth" && registry === "docker.io" && /^(library\/)?[^/]+$/.test(repository)
        ? "image-not-found"
        : error;
    const secrets = pod.spec.imagePullSecrets?.map((secret) => secret.name) ?? [];
    const lost = events
      .map((event) => /Unable to retrieve some image pull secrets \((.+?)\)/.exec(event.message)?.[1])
      .find(Boolean);
    const aboutSecrets = lost
      ? say("image.secretMissing", { secrets: some(lost.split(", ")), namespace })
      : secrets.length > 0
        ? say("image.secretRefused", { secrets: some(secrets) })
        : say("image.noSecret");
    const advice = code === "image-auth" && isRun ? say("secret.forRegistry", { registry }) : say(`advice.${code}`);
    return [
      {
        code,
        summary: say(`cause.${code}`, { image, registry }),
        evidence: [
          ...(code === "image-auth" ? [aboutSecrets] : []),
          quoted(namespace, message.replace(/^.*Back-off pulling image \S+ /, "")),
        ],
        waitingHelps: code === "image-rate-limited",
        remedies: [
          you(advice),
          ...(code === "image-auth" && isRun ? [staff(say("image.setPullSecret"))] : []),
          ...(code === "registry-unreachable" ? [staff(say("image.reachRegistry"))] : []),
        ],
      },
    ];
  });

export const imagePulling: Rule = ({ pod, snapshot }) => {
  if (pod.status.phase !== "Pending") return undefined;
  const events = snapshot.eventsAbout(pod);
  const about = (image: string, reason: string): Event | undefined =>
    events.find((event) => event.reason === reason && event.message.includes(`"${image}"`));
  return containersOf(pod.spec).flatMap(({ name, image }): Finding[] => {
    const waiting = statusesOf(pod).find((status) => status.name === name)?.state.waiting?.reason;
    const pulling = about(image, "Pulling");
    if (!pulling || !/^(ContainerCreating|PodInitializing)$/.test(waiting ?? "") || about(image, "Pulled")) return [];
    return [
      {
        code: "image-pulling",
        summary: say("image.pulling", { image, node: pod.spec.nodeName ?? "" }),
        evidence: [say("image.pullingSince", { since: time(lastSeenAt(pulling)) })],
        waitingHelps: true,
        remedies: [you(say("image.letItPull"))],
      },
    ];
  });
};
