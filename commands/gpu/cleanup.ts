import { defineCommand } from "../../src/chat/command.ts";
import { say } from "../../src/locales/phrase.ts";

export const cleanup = defineCommand({
  name: "cleanup",
  description: say("command.cleanup"),
  options: {},
  handle: (_, scope) => scope.cleanup(),
});
