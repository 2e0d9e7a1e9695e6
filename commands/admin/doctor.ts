import { say } from "../../src/locales/phrase.ts";
import { defineStaffCommand } from "../command.ts";

export const doctor = defineStaffCommand({
  name: "doctor",
  description: say("command.doctor"),
  options: {},
  handle: (_, scope) => scope.doctor(),
});
