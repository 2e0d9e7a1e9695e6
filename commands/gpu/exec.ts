import { say } from "../../src/locales/phrase.ts";
import { attachment, defineCommand, text } from "../command.ts";

export const exec = defineCommand({
  name: "exec",
  description: say("command.exec"),
  openInThreads: true,
  audited: true,
  options: {
    command: text(say("option.execCommand")),
    file: attachment(say("option.fileIn")),
    get: text(say("option.get")),
    run: text(say("option.execIn"), (typed, scope) => scope.targets.suggest(typed, { live: true })),
    time: text(say("option.wait")),
  },
  handle: ({ run, ...options }, scope) => scope.exec(run, options),
});
