import { previewRemoval } from "../../src/app/staff/remove-group.ts";
import { say } from "../../src/locales/phrase.ts";
import { removalCard } from "../../src/views/groups.ts";
import { defineStaffCommand } from "../command.ts";
import { requiredText, suggestGroups } from "../options.ts";

export const groupRemove = defineStaffCommand({
  name: "group remove",
  description: say("command.groupRemove"),
  options: { name: requiredText(say("option.groupName"), suggestGroups) },
  useCase: previewRemoval,
  view: removalCard,
});
