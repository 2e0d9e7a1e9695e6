import { say } from "../../src/locales/phrase.ts";
import { defineStaffCommand } from "../command.ts";

export const bundle = defineStaffCommand({
  name: "bundle",
  description: say("command.bundle"),
  audited: true,
  options: {},
  handle: (_, scope) => scope.bundle(),
});
