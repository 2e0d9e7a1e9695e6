import { defineCommand, integer, requiredText, text } from "../../src/chat/command.ts";
import { say } from "../../src/locales/phrase.ts";
import { parseRunSpec } from "../../src/runs/spec.ts";

export const run = defineCommand({
  name: "run",
  description: say("command.run"),
  options: {
    image: requiredText(say("option.image")),
    command: text(say("option.command")),
    gpus: integer(say("option.gpus")),
    time: text(say("option.time")),
    cpu: text(say("option.cpu")),
    memory: text(say("option.memory")),
    env: text(say("option.env")),
    name: text(say("option.name")),
  },
  handle: (options, scope) => scope.submit(parseRunSpec(options, scope.rules.defaultTime)),
});
