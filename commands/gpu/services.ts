import { defineCommand } from "../../src/chat/command.ts";
import { say } from "../../src/locales/phrase.ts";

export const services = defineCommand({
  name: "services",
  description: say("command.services"),
  options: {},
  handle: (_, scope) => scope.services(),
});
