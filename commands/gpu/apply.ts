import { say } from "../../src/locales/phrase.ts";
import { defineCommand, requiredAttachment } from "../command.ts";

export const apply = defineCommand({
  name: "apply",
  description: say("command.apply"),
  options: { file: requiredAttachment(say("option.manifests")) },
  handle: ({ file }, scope) => scope.project.offerApply(file),
});
