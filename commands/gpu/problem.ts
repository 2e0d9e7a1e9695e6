import { say } from "../../src/locales/phrase.ts";
import { defineCommand, text } from "../command.ts";

export const problem = defineCommand({
  name: "problem",
  description: say("command.problem"),
  options: {
    text: text(say("option.text")),
    run: text(say("option.run"), (typed, scope) => scope.targets.suggest(typed)),
  },
  async handle({ text: words, run }, scope) {
    const target = run
      ? await scope.targets.find(run)
      : ((await scope.targets.troubled({ own: Boolean(words?.trim()) })) ?? scope.targets.newestWorkload("waiting"));
    return scope.problem(words, target);
  },
});
