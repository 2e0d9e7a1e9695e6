import { cancelRun } from "../../src/app/runs/cancel.ts";
import { say } from "../../src/locales/phrase.ts";
import { note } from "../../src/views/card.ts";
import { changeCard } from "../../src/views/changes.ts";
import { changeJson } from "../../src/views/json/runs.ts";
import { changedGroup, defineCommand } from "../command.ts";
import { suggestTargets, text } from "../options.ts";

export const cancel = defineCommand({
  name: "cancel",
  description: say("command.cancel"),
  options: { run: text(say("option.run"), suggestTargets({ live: true })) },
  useCase: cancelRun,
  json: changeJson,
  view: (answer) => (answer ? changeCard(answer) : note("neutral", say("cancel.nothing"))),
  audit: (answer) => (answer ? changedGroup(answer) : {}),
});
