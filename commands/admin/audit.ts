import { say } from "../../src/locales/phrase.ts";
import { defineStaffCommand, text } from "../command.ts";

export const audit = defineStaffCommand({
  name: "audit",
  description: say("command.audit"),
  options: {
    user: text(say("option.user")),
    group: text(say("option.groupName"), async (typed, scope) => scope.suggestGroups(typed)),
  },
  handle: (filter, scope) => scope.audit(filter),
});
