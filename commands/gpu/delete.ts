import { say } from "../../src/locales/phrase.ts";
import { defineCommand, text } from "../command.ts";

export const remove = defineCommand({
  name: "delete",
  description: say("command.delete"),
  options: { name: text(say("option.project"), (typed, scope) => scope.project.suggest(typed)) },
  handle: ({ name }, scope) => scope.project.offerDelete(name),
});
