import { openShell } from "../../src/app/runs/launch.ts";
import { say } from "../../src/locales/phrase.ts";
import { acceptedCard } from "../../src/views/replies.ts";
import { acceptedJson } from "../../src/views/json/runs.ts";
import { defineCommand } from "../command.ts";
import { attachment, integer, shellText, suggestGpuTypes, suggestImageNames, text } from "../options.ts";

export const dev = defineCommand({
  name: "dev",
  description: say("command.dev"),
  options: {
    image: text(say("option.preset"), suggestImageNames),
    gpus: integer(say("option.gpus")),
    "gpu-type": text(say("option.gpuType"), suggestGpuTypes),
    time: text(say("option.time")),
    file: attachment(say("option.fileIn")),
    repo: text(say("option.repo")),
    cpu: text(say("option.cpu")),
    memory: text(say("option.memory")),
    env: shellText(say("option.env")),
  },
  useCase: openShell,
  json: acceptedJson,
  view: acceptedCard,
  audit: true,
});
