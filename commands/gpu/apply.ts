import { previewApply } from "../../src/app/projects/apply.ts";
import { say } from "../../src/locales/phrase.ts";
import { previewCard } from "../../src/views/project.ts";
import { defineCommand } from "../command.ts";
import { requiredAttachment } from "../options.ts";

export const apply = defineCommand({
  name: "apply",
  description: say("command.apply"),
  options: { file: requiredAttachment(say("option.manifests")) },
  useCase: previewApply,
  view: previewCard,
});
