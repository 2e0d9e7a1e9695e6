import { defineStaffCommand } from "../../src/chat/command.ts";
import { say } from "../../src/locales/phrase.ts";

export const groupList = defineStaffCommand({
  name: "group list",
  description: say("command.groupList"),
  options: {},
  handle: (_, scope) => scope.listGroups(),
});
