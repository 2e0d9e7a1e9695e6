import { say } from "../../src/locales/phrase.ts";
import { attachment, defineCommand, integer, text } from "../command.ts";

export const dev = defineCommand({
  name: "dev",
  description: say("command.dev"),
  audited: true,
  options: {
    image: text(say("option.preset"), (typed, scope) => scope.launcher().suggestImages(typed)),
    gpus: integer(say("option.gpus")),
    time: text(say("option.time")),
    file: attachment(say("option.fileIn")),
    cpu: text(say("option.cpu")),
    memory: text(say("option.memory")),
    env: text(say("option.env")),
  },
  handle: (options, scope) => scope.launcher("dev").dev(options),
});
