import { getLogs } from "../../src/app/runs/logs.ts";
import { say } from "../../src/locales/phrase.ts";
import { note } from "../../src/views/card.ts";
import { logsCard } from "../../src/views/replies.ts";
import { logsJson } from "../../src/views/json/output.ts";
import { defineCommand } from "../command.ts";
import { suggestTargets, text } from "../options.ts";

export const logs = defineCommand({
  name: "logs",
  description: say("command.logs"),
  options: { run: text(say("option.run"), suggestTargets()) },
  useCase: getLogs,
  json: logsJson,
  view: (report) => (report ? logsCard(report) : note("neutral", say("logs.nothing"))),
});
