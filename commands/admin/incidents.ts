import { defineStaffCommand } from "../../src/chat/command.ts";
import { say } from "../../src/locales/phrase.ts";

export const incidents = defineStaffCommand({
  name: "incidents",
  description: say("command.incidents"),
  options: {},
  handle: (_, scope) => scope.incidents(),
});
