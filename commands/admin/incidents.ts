import { say } from "../../src/locales/phrase.ts";
import { defineStaffCommand } from "../command.ts";

export const incidents = defineStaffCommand({
  name: "incidents",
  description: say("command.incidents"),
  options: {},
  handle: (_, scope) => scope.incidents(),
});
