import { defineStaffCommand } from "../../src/chat/command.ts";
import { say } from "../../src/locales/phrase.ts";

export const bundle = defineStaffCommand({
  name: "bundle",
  description: say("command.bundle"),
  audited: true,
  options: {},
  handle: (_, scope) => scope.bundle(),
});
