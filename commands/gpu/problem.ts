import { defineCommand, text } from "../../src/chat/command.ts";
import { say } from "../../src/locales/phrase.ts";

export const problem = defineCommand({
  name: "problem",
  description: say("command.problem"),
  options: {
    text: text(say("option.text")),
    run: text(say("option.run"), (typed, scope) => scope.suggestTargets(typed)),
  },
  async handle({ text: words, run }, scope) {
    const target = run
      ? await scope.find(run)
      : ((await scope.newest(["queued", "waiting", "starting", "failed", "could-not-start", "lost"])) ??
        scope.newestWorkload("waiting"));
    return scope.report(words, target);
  },
});
