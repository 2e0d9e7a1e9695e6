import { say } from "../../locales/phrase.ts";
import { containersOf, statusesOf } from "../../model/pods.ts";
import { type Finding, you } from "../finding.ts";
import { quoted } from "../names.ts";
import type { Rule } from "../rule.ts";

export const imageNotFound: Rule = ({ pod, snapshot }) =>
  statusesOf(pod).flatMap(({ name, state: { waiting } }): Finding[] => {
    if (waiting?.reason !== "ErrImagePull" && waiting?.reason !== "ImagePullBackOff") return [];
    const message = [waiting.message ?? "", ...snapshot.eventsAbout(pod).map((event) => event.message)].find((text) =>
      /not found|manifest unknown|does not exist/i.test(text),
    );
    if (!message) return [];
    const image = containersOf(pod.spec).find((container) => container.name === name)?.image ?? name;
    return [
      {
        code: "image-not-found",
        summary: say("image.notFound", { image }),
        evidence: [quoted(pod.metadata.namespace, message)],
        waitingHelps: false,
        remedies: [you(say("image.checkName"))],
      },
    ];
  });
