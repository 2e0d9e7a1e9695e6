import { checkHealth } from "../../src/app/staff/inspect.ts";
import { say } from "../../src/locales/phrase.ts";
import { doctorCard } from "../../src/views/doctor.ts";
import { defineStaffCommand } from "../command.ts";

export const doctor = defineStaffCommand({
  name: "doctor",
  description: say("command.doctor"),
  options: {},
  useCase: checkHealth,
  view: ({ problems, moment }) => doctorCard(problems, moment),
});
