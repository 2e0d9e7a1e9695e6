import { say } from "../../src/locales/phrase.ts";
import { note } from "../../src/views/card.ts";
import { defineCommand, text } from "../command.ts";

export const logs = defineCommand({
  name: "logs",
  description: say("command.logs"),
  options: { run: text(say("option.run"), (typed, scope) => scope.targets.suggest(typed)) },
  async handle({ run }, scope) {
    const target = run
      ? await scope.targets.find(run)
      : ((await scope.targets.newest([
          "running",
          "succeeded",
          "failed",
          "timed-out",
          "cancelling",
          "cancelled",
          "lost",
        ])) ?? scope.targets.newestWorkload("any"));
    return target?.logs() ?? note("neutral", say("logs.nothing"));
  },
});
