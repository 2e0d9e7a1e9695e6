import { defineCommand, requiredAttachment } from "../../src/chat/command.ts";
import { say } from "../../src/locales/phrase.ts";

export const apply = defineCommand({
  name: "apply",
  description: say("command.apply"),
  options: { file: requiredAttachment(say("option.manifests")) },
  handle: ({ file }, scope) => scope.project.offerApply(file),
});
