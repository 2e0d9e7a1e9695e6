import { getHolders } from "../../src/app/cluster.ts";
import { say } from "../../src/locales/phrase.ts";
import { whoCard } from "../../src/views/who.ts";
import { holdersJson } from "../../src/views/json/cluster.ts";
import { defineCommand } from "../command.ts";

export const who = defineCommand({
  name: "who",
  description: say("command.who"),
  options: {},
  useCase: getHolders,
  json: holdersJson,
  view: ({ snapshot, utilisation }) => whoCard(snapshot, utilisation, { whole: false }),
});
