import { say } from "../../src/locales/phrase.ts";
import { whoCard } from "../../src/views/who.ts";
import { defineCommand } from "../command.ts";

export const who = defineCommand({
  name: "who",
  description: say("command.who"),
  options: {},
  handle: (_, scope) => whoCard(scope.snapshot(), scope.utilisation, { whole: false }),
});
