import { say } from "../../src/locales/phrase.ts";
import { defineStaffCommand, requiredAttachment } from "../command.ts";

export const setup = defineStaffCommand({
  name: "setup",
  description: say("command.setup"),
  options: { roster: requiredAttachment(say("option.roster")) },
  handle: ({ roster }, scope) => scope.enrolment.offerRoster(roster),
});
