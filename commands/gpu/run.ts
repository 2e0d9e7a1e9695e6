import { say } from "../../src/locales/phrase.ts";
import { attachment, defineCommand, flag, integer, requiredText, text } from "../command.ts";

export const run = defineCommand({
  name: "run",
  description: say("command.run"),
  audited: true,
  options: {
    image: requiredText(say("option.image"), (typed, scope) => scope.launcher().suggestImages(typed)),
    command: text(say("option.command")),
    gpus: integer(say("option.gpus")),
    time: text(say("option.time")),
    file: attachment(say("option.file")),
    cpu: text(say("option.cpu")),
    memory: text(say("option.memory")),
    env: text(say("option.env")),
    name: text(say("option.name")),
    profile: flag(say("option.profile")),
  },
  handle: (options, scope) => scope.launcher().run(options),
});
