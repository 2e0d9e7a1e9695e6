import { evictTarget } from "../../src/app/staff/eviction.ts";
import { say } from "../../src/locales/phrase.ts";
import { evictedCard } from "../../src/views/changes.ts";
import { changedGroup, defineStaffCommand } from "../command.ts";
import { requiredText, suggestTargets } from "../options.ts";

export const evict = defineStaffCommand({
  name: "evict",
  description: say("command.evict"),
  options: {
    run: requiredText(say("option.holder"), suggestTargets({ live: true })),
    reason: requiredText(say("option.why")),
  },
  useCase: evictTarget,
  view: evictedCard,
  audit: changedGroup,
});
