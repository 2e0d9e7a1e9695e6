import type { Feature } from "../domain/group.ts";
import { duration, say } from "../locales/phrase.ts";
import { present } from "../util/collections.ts";
import type { Card } from "./card.ts";

export function helpCard(startTimeout: number, defaultTime: number, features: readonly Feature[]): Card {
  return {
    tone: "neutral",
    title: say("help.title"),
    sections: [
      {
        heading: say("help.runHeading"),
        lines: present(
          say("help.test"),
          say("help.file"),
          say("help.run"),
          say("help.options", { time: duration(defaultTime) }),
          say("help.results"),
          say("help.line"),
          say("help.report"),
          features.includes("dev") && say("help.dev"),
          features.includes("exec") && say("help.exec"),
          features.includes("apply") && say("help.apply"),
        ),
      },
      {
        heading: say("help.askHeading"),
        lines: [
          say("help.status"),
          say("help.why"),
          say("help.who"),
          say("help.quota"),
          say("help.logs"),
          say("help.events"),
          say("help.services"),
          say("help.cancel"),
          say("help.usage"),
          say("help.cleanup"),
          say("help.problem"),
        ],
      },
      {
        heading: say("help.knowHeading"),
        lines: [say("help.startTimeout", { limit: duration(startTimeout) }), say("help.outage"), say("help.secrets")],
      },
    ],
  };
}
