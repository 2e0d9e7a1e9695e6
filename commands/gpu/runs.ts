import { historyChoices, searchRuns, stagesCalled } from "../../src/app/runs/history.ts";
import { say } from "../../src/locales/phrase.ts";
import { mentions } from "../../src/util/mentions.ts";
import { historyCard } from "../../src/views/history.ts";
import { stageLabel } from "../../src/views/run.ts";
import { historyJson } from "../../src/views/json/runs.ts";
import { defineCommand } from "../command.ts";
import { asSuggestion, integer, type Option, text } from "../options.ts";

const suggest =
  (what: "people" | "rankings"): Option["suggest"] =>
  async (actor, typed, services) =>
    (await historyChoices(actor, services))[what].filter((choice) => mentions(typed, choice)).map(asSuggestion);

const suggestOutcomes: Option["suggest"] = async (_, typed) =>
  stagesCalled(typed).map((stage) => ({ value: stage, label: stageLabel(stage) }));

export const runs = defineCommand({
  name: "runs",
  description: say("runs.command"),
  options: {
    search: text(say("runs.option.search")),
    person: text(say("runs.option.person"), suggest("people")),
    outcome: text(say("runs.option.outcome"), suggestOutcomes),
    days: integer(say("runs.option.days")),
    rank: text(say("runs.option.rank"), suggest("rankings")),
  },
  useCase: searchRuns,
  json: historyJson,
  view: historyCard,
});
