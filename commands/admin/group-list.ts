import { say } from "../../src/locales/phrase.ts";
import { defineStaffCommand } from "../command.ts";

export const groupList = defineStaffCommand({
  name: "group list",
  description: say("command.groupList"),
  options: {},
  handle: (_, scope) => scope.listGroups(),
});
