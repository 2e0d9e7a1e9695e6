import { say } from "../../src/locales/phrase.ts";
import { defineCommand, text } from "../command.ts";

export const test = defineCommand({
  name: "test",
  description: say("command.test"),
  audited: true,
  options: { image: text(say("option.preset"), (typed, scope) => scope.launcher().suggestImages(typed)) },
  handle: ({ image }, scope) => scope.launcher().test(image),
});
