import { say } from "../../src/locales/phrase.ts";
import { note } from "../../src/views/card.ts";
import { defineCommand, text } from "../command.ts";

export const whyPending = defineCommand({
  name: "why-pending",
  description: say("command.why"),
  options: { run: text(say("option.run"), (typed, scope) => scope.targets.suggest(typed)) },
  async handle({ run }, scope) {
    const target = run
      ? await scope.targets.find(run)
      : ((await scope.targets.newest(["queued", "waiting", "held", "starting"])) ??
        scope.targets.newestWorkload("waiting"));
    return target?.why() ?? scope.dated(note("good", say("why.nothingWaits")));
  },
});
