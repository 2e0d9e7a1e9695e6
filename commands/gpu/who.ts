import { defineCommand } from "../../src/chat/command.ts";
import { say } from "../../src/locales/phrase.ts";
import { whoCard } from "../../src/views/who.ts";

export const who = defineCommand({
  name: "who",
  description: say("command.who"),
  options: {},
  handle: (_, scope) => whoCard(scope.snapshot(), scope.utilisation, { whole: false }),
});
