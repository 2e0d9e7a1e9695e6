import { planWindow } from "../../src/app/staff/maintenance.ts";
import { say } from "../../src/locales/phrase.ts";
import { windowsCard } from "../../src/views/maintenance.ts";
import { defineStaffCommand } from "../command.ts";
import { text } from "../options.ts";

export const maintenance = defineStaffCommand({
  name: "maintenance",
  description: say("command.maintenance"),
  options: {
    start: text(say("option.start")),
    duration: text(say("option.duration")),
    reason: text(say("option.reason")),
  },
  useCase: planWindow,
  view: ({ windows, isNew }) => windowsCard(windows, say(isNew ? "maintenance.announced" : "maintenance.how")),
  audit: true,
});
