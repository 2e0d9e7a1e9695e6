import { say } from "../../src/locales/phrase.ts";
import { note } from "../../src/views/card.ts";
import { defineCommand, text } from "../command.ts";

export const cancel = defineCommand({
  name: "cancel",
  description: say("command.cancel"),
  audited: true,
  options: { run: text(say("option.run"), (typed, scope) => scope.targets.suggest(typed, { live: true })) },
  async handle({ run }, scope) {
    const target = run
      ? await scope.targets.find(run)
      : await scope.targets.newest(["queued", "waiting", "held", "starting", "running"], { own: true });
    return target?.cancel() ?? note("neutral", say("cancel.nothing"));
  },
});
