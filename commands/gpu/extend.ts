import type { SweepChange } from "../../src/answers/sweeps.ts";
import { extendRun } from "../../src/app/runs/extend.ts";
import type { Run } from "../../src/domain/run.ts";
import { say } from "../../src/locales/phrase.ts";
import { sweepChangeCard } from "../../src/views/sweep.ts";
import { extendedCard } from "../../src/views/time-limit.ts";
import { changeJson } from "../../src/views/json/runs.ts";
import { defineCommand } from "../command.ts";
import { requiredText, suggestTargets, text } from "../options.ts";

export const extend = defineCommand({
  name: "extend",
  description: say("extend.command"),
  options: {
    time: requiredText(say("extend.option.time")),
    run: text(say("option.run"), suggestTargets({ live: true })),
  },
  useCase: extendRun,
  json: changeJson,
  view: (answer: Run | SweepChange) => ("change" in answer ? sweepChangeCard(answer) : extendedCard(answer)),
  audit: ({ group }) => ({ group }),
});
