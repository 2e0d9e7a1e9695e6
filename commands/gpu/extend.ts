import { extendRun } from "../../src/app/runs/extend.ts";
import { say } from "../../src/locales/phrase.ts";
import { extendedCard } from "../../src/views/time-limit.ts";
import { defineCommand } from "../command.ts";
import { requiredText, suggestTargets, text } from "../options.ts";

export const extend = defineCommand({
  name: "extend",
  description: say("extend.command"),
  options: {
    time: requiredText(say("extend.option.time")),
    run: text(say("option.run"), suggestTargets({ live: true })),
  },
  useCase: extendRun,
  view: extendedCard,
  audit: ({ group }) => ({ group }),
});
