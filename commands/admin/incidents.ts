import { getIncidents } from "../../src/app/staff/inspect.ts";
import { say } from "../../src/locales/phrase.ts";
import { historyCard } from "../../src/views/incident.ts";
import { defineStaffCommand } from "../command.ts";

export const incidents = defineStaffCommand({
  name: "incidents",
  description: say("command.incidents"),
  options: {},
  useCase: getIncidents,
  view: historyCard,
});
