import { previewDelete, suggestMembers } from "../../src/app/projects/delete.ts";
import { say } from "../../src/locales/phrase.ts";
import { deleteCard } from "../../src/views/project.ts";
import { defineCommand } from "../command.ts";
import { asSuggestion, text } from "../options.ts";

export const remove = defineCommand({
  name: "delete",
  description: say("command.delete"),
  options: {
    name: text(say("option.project"), async (...request) => (await suggestMembers(...request)).map(asSuggestion)),
  },
  useCase: previewDelete,
  view: deleteCard,
});
