import { say } from "../../src/locales/phrase.ts";
import { attachment, defineCommand, text } from "../command.ts";

export const report = defineCommand({
  name: "report",
  description: say("command.report"),
  options: {
    run: text(say("option.profiled"), (typed, scope) => scope.targets.suggest(typed)),
    "gpgpu-sim": attachment(say("option.gpgpuSim")),
    "accel-sim": attachment(say("option.accelSim")),
    kernel: text(say("option.kernel")),
  },
  handle: ({ run, kernel, "gpgpu-sim": gpgpuSim, "accel-sim": accelSim }, scope) =>
    scope.handIn(run, { gpgpuSim, accelSim, kernel }),
});
