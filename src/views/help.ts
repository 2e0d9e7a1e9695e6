import type { Feature } from "../domain/group.ts";
import { code, duration, joined, say } from "../locales/phrase.ts";
import { present } from "../util/collections.ts";
import type { Card } from "./card.ts";

interface Limits {
  readonly startTimeout: number;
  readonly defaultTime: number;
  readonly features: readonly Feature[];
}

const FIRST_COMMANDS = ["test", "run", "status", "why", "logs", "cancel", "problem"] as const;
const OTHER_COMMANDS = [
  "runs",
  "extend",
  "files",
  "secret",
  "token",
  "who",
  "quota",
  "events",
  "services",
  "usage",
  "report",
  "cleanup",
];

/** This card has to fit a phone's screen, so it explains the first day's commands and only names the others. */
export function helpCard({ features }: Limits): Card {
  const others = [...OTHER_COMMANDS, ...features, ...present(features.includes("apply") && "delete")];
  return {
    tone: "neutral",
    title: say("help.title"),
    sections: [
      { lines: FIRST_COMMANDS.map((name) => say(`shortHelp.${name}`)) },
      { lines: [say("shortHelp.others", { commands: joined(" ", ...others.map(code)) })] },
    ],
    buttons: [{ action: "help", id: "all", label: say("button.moreHelp") }],
  };
}

export function wholeHelpCard({ startTimeout, defaultTime, features }: Limits): Card {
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
          say("files.help"),
          say("extend.help"),
          say("each.help", { placeholder: "{lr}" }),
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
          say("runs.help"),
          say("help.why"),
          say("help.who"),
          say("help.quota"),
          say("help.logs"),
          say("help.events"),
          say("help.services"),
          say("secret.help"),
          say("tokens.help"),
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
