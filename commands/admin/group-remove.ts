import { say } from "../../src/locales/phrase.ts";
import { defineStaffCommand, requiredText } from "../command.ts";

export const groupRemove = defineStaffCommand({
  name: "group remove",
  description: say("command.groupRemove"),
  options: { name: requiredText(say("option.groupName"), async (typed, scope) => scope.suggestGroups(typed)) },
  handle: ({ name }, scope) => scope.offerRemoval(name),
});
