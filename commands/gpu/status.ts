import { say } from "../../src/locales/phrase.ts";
import { statusCard } from "../../src/views/status.ts";
import { defineCommand, text } from "../command.ts";

export const status = defineCommand({
  name: "status",
  description: say("command.status"),
  options: { run: text(say("option.run"), (typed, scope) => scope.targets.suggest(typed)) },
  handle: async ({ run }, scope) =>
    run ? (await scope.targets.find(run)).status() : statusCard(await scope.overview()),
});
