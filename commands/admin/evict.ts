import { say } from "../../src/locales/phrase.ts";
import { defineStaffCommand, requiredText } from "../command.ts";

export const evict = defineStaffCommand({
  name: "evict",
  description: say("command.evict"),
  audited: true,
  options: {
    run: requiredText(say("option.holder"), (typed, scope) => scope.targets.suggest(typed, { live: true })),
    reason: requiredText(say("option.why")),
  },
  handle: ({ run, reason }, scope) => scope.evict(run, reason),
});
