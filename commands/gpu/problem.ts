import { reportProblem } from "../../src/app/problem.ts";
import { say } from "../../src/locales/phrase.ts";
import { problemSentCard } from "../../src/views/problem.ts";
import { defineCommand } from "../command.ts";
import { suggestTargets, text } from "../options.ts";

export const problem = defineCommand({
  name: "problem",
  description: say("command.problem"),
  options: {
    text: text(say("option.text")),
    run: text(say("option.run"), suggestTargets()),
  },
  useCase: reportProblem,
  view: problemSentCard,
});
