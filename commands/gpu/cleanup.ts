import { say } from "../../src/locales/phrase.ts";
import { defineCommand } from "../command.ts";

export const cleanup = defineCommand({
  name: "cleanup",
  description: say("command.cleanup"),
  options: {},
  handle: (_, scope) => scope.cleanup(),
});
