import { getAudit } from "../../src/app/staff/inspect.ts";
import { say } from "../../src/locales/phrase.ts";
import { auditCard } from "../../src/views/audit.ts";
import { defineStaffCommand } from "../command.ts";
import { mentionText, suggestGroups, text } from "../options.ts";

export const audit = defineStaffCommand({
  name: "audit",
  description: say("command.audit"),
  options: {
    user: mentionText(say("option.user")),
    group: text(say("option.groupName"), suggestGroups),
  },
  useCase: getAudit,
  view: auditCard,
});
