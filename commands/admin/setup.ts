import { defineStaffCommand, requiredAttachment } from "../../src/chat/command.ts";
import { say } from "../../src/locales/phrase.ts";

export const setup = defineStaffCommand({
  name: "setup",
  description: say("command.setup"),
  options: { roster: requiredAttachment(say("option.roster")) },
  handle: ({ roster }, scope) => scope.enrolment.offerRoster(roster),
});
