import { say } from "../../src/locales/phrase.ts";
import { usageCard } from "../../src/views/usage.ts";
import { defineCommand, integer } from "../command.ts";

export const usage = defineCommand({
  name: "usage",
  description: say("command.usage"),
  options: { days: integer(say("option.days")) },
  handle: async ({ days = 14 }, scope) => usageCard(await scope.usage(days)),
});
