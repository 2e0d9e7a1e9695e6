import { getUsage } from "../../src/app/cluster.ts";
import { say } from "../../src/locales/phrase.ts";
import { usageCard } from "../../src/views/usage.ts";
import { usageJson } from "../../src/views/json/cluster.ts";
import { defineCommand } from "../command.ts";
import { integer } from "../options.ts";

export const usage = defineCommand({
  name: "usage",
  description: say("command.usage"),
  options: { days: integer(say("option.days")) },
  useCase: getUsage,
  json: usageJson,
  view: usageCard,
});
