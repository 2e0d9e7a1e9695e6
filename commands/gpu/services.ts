import { say } from "../../src/locales/phrase.ts";
import { defineCommand } from "../command.ts";

export const services = defineCommand({
  name: "services",
  description: say("command.services"),
  options: {},
  handle: (_, scope) => scope.services(),
});
