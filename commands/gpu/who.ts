import { getHolders } from "../../src/app/cluster.ts";
import { say } from "../../src/locales/phrase.ts";
import { whoCard } from "../../src/views/who.ts";
import { defineCommand } from "../command.ts";

export const who = defineCommand({
  name: "who",
  description: say("command.who"),
  options: {},
  useCase: getHolders,
  view: ({ snapshot, utilisation }) => whoCard(snapshot, utilisation, { whole: false }),
});
