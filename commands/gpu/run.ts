import { startRun } from "../../src/app/runs/launch.ts";
import { say } from "../../src/locales/phrase.ts";
import { acceptedCard } from "../../src/views/replies.ts";
import { acceptedJson } from "../../src/views/json/runs.ts";
import { defineCommand } from "../command.ts";
import {
  attachment,
  flag,
  integer,
  requiredText,
  shellText,
  suggestGpuTypes,
  suggestImageNames,
  suggestPredecessors,
  text,
} from "../options.ts";

/** The form of Edit and run has these options too. */
export const runOptions = {
  image: requiredText(say("option.image"), suggestImageNames),
  command: shellText(say("option.command")),
  gpus: integer(say("option.gpus")),
  "gpu-type": text(say("option.gpuType"), suggestGpuTypes),
  nodes: integer(say("option.nodes")),
  time: text(say("option.time")),
  file: attachment(say("option.file")),
  repo: text(say("option.repo")),
  resume: flag(say("option.resume")),
  after: text(say("option.after"), suggestPredecessors),
  each: shellText(say("each.option")),
  rank: text(say("each.rankOption")),
  cpu: text(say("option.cpu")),
  memory: text(say("option.memory")),
  env: shellText(say("option.env")),
  name: text(say("option.name")),
  profile: flag(say("option.profile")),
};

export const run = defineCommand({
  name: "run",
  description: say("command.run"),
  options: runOptions,
  useCase: startRun,
  json: acceptedJson,
  view: acceptedCard,
  audit: true,
});
