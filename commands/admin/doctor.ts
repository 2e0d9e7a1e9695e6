import { defineStaffCommand } from "../../src/chat/command.ts";
import { say } from "../../src/locales/phrase.ts";

export const doctor = defineStaffCommand({
  name: "doctor",
  description: say("command.doctor"),
  options: {},
  handle: (_, scope) => scope.doctor(),
});
