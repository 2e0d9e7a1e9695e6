import { say } from "../../src/locales/phrase.ts";
import { helpCard } from "../../src/views/help.ts";
import { defineCommand } from "../command.ts";

export const help = defineCommand({
  name: "help",
  description: say("command.help"),
  options: {},
  handle: (_, scope) => helpCard(scope.timing.startTimeout, scope.rules.defaultTime, scope.features),
});
