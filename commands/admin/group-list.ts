import { listGroups } from "../../src/app/staff/inspect.ts";
import { say } from "../../src/locales/phrase.ts";
import { groupsCard } from "../../src/views/groups.ts";
import { defineStaffCommand } from "../command.ts";

export const groupList = defineStaffCommand({
  name: "group list",
  description: say("command.groupList"),
  options: {},
  useCase: listGroups,
  view: groupsCard,
});
