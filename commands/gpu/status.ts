import { getStatus } from "../../src/app/runs/status.ts";
import { say } from "../../src/locales/phrase.ts";
import { runStatusCard, whyCard } from "../../src/views/replies.ts";
import { statusCard } from "../../src/views/status.ts";
import { sweepStatusCard } from "../../src/views/sweep.ts";
import { statusJson } from "../../src/views/json/runs.ts";
import { defineCommand } from "../command.ts";
import { suggestTargets, text } from "../options.ts";

export const status = defineCommand({
  name: "status",
  description: say("command.status"),
  options: { run: text(say("option.run"), suggestTargets()) },
  useCase: getStatus,
  json: statusJson,
  view: (answer, actor) => {
    if ("groups" in answer) return statusCard(answer);
    if ("sweep" in answer) return sweepStatusCard(answer);
    return "report" in answer ? runStatusCard(answer) : { ...whyCard(answer, actor), title: answer.name };
  },
});
