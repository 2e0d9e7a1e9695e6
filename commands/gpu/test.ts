import { testGpu } from "../../src/app/runs/launch.ts";
import { say } from "../../src/locales/phrase.ts";
import { acceptedCard } from "../../src/views/replies.ts";
import { acceptedJson } from "../../src/views/json/runs.ts";
import { defineCommand } from "../command.ts";
import { suggestGpuTypes, suggestImageNames, text } from "../options.ts";

export const test = defineCommand({
  name: "test",
  description: say("command.test"),
  options: {
    image: text(say("option.preset"), suggestImageNames),
    "gpu-type": text(say("option.gpuType"), suggestGpuTypes),
  },
  useCase: testGpu,
  json: acceptedJson,
  view: acceptedCard,
  audit: true,
});
