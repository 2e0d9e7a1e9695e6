import { explainWait } from "../../src/app/runs/status.ts";
import { say } from "../../src/locales/phrase.ts";
import { note } from "../../src/views/card.ts";
import { whyCard } from "../../src/views/replies.ts";
import { dated } from "../../src/views/staleness.ts";
import { sweepWaitCard } from "../../src/views/sweep.ts";
import { statusJson } from "../../src/views/json/runs.ts";
import { defineCommand } from "../command.ts";
import { suggestTargets, text } from "../options.ts";

export const whyPending = defineCommand({
  name: "why-pending",
  description: say("command.why"),
  options: { run: text(say("option.run"), suggestTargets()) },
  useCase: explainWait,
  json: statusJson,
  view: (answer, actor) => {
    if ("link" in answer) return dated(note("good", say("why.nothingWaits")), answer);
    return "sweep" in answer ? sweepWaitCard(answer) : whyCard(answer, actor);
  },
});
