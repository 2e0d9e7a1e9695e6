import { execIn } from "../../src/app/runs/exec.ts";
import { say } from "../../src/locales/phrase.ts";
import { execCard } from "../../src/views/exec.ts";
import { execJson } from "../../src/views/json/output.ts";
import { defineCommand } from "../command.ts";
import { attachment, shellText, suggestTargets, text } from "../options.ts";

export const exec = defineCommand({
  name: "exec",
  description: say("command.exec"),
  openInThreads: true,
  options: {
    command: shellText(say("option.execCommand")),
    file: attachment(say("option.fileIn")),
    get: text(say("option.get")),
    run: text(say("option.execIn"), suggestTargets({ live: true })),
    time: text(say("option.wait")),
  },
  useCase: execIn,
  json: execJson,
  view: execCard,
  audit: true,
});
