import { say } from "../../src/locales/phrase.ts";
import { defineStaffCommand, text } from "../command.ts";

export const maintenance = defineStaffCommand({
  name: "maintenance",
  description: say("command.maintenance"),
  audited: true,
  options: {
    start: text(say("option.start")),
    duration: text(say("option.duration")),
    reason: text(say("option.reason")),
  },
  handle: (options, scope) => scope.maintenance(options),
});
