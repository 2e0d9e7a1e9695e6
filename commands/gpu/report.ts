import { getMeasurements } from "../../src/app/runs/hand-in.ts";
import { say } from "../../src/locales/phrase.ts";
import { handInCard } from "../../src/views/hand-in.ts";
import { defineCommand } from "../command.ts";
import { attachment, suggestTargets, text } from "../options.ts";

export const report = defineCommand({
  name: "report",
  description: say("command.report"),
  options: {
    run: text(say("option.profiled"), suggestTargets()),
    "gpgpu-sim": attachment(say("option.gpgpuSim")),
    "accel-sim": attachment(say("option.accelSim")),
    kernel: text(say("option.kernel")),
  },
  useCase: getMeasurements,
  view: (measurements, { language }) => handInCard(measurements, language),
});
