import { previewRoster } from "../../src/app/staff/add-groups.ts";
import { say } from "../../src/locales/phrase.ts";
import { setupPreviewCard } from "../../src/views/groups.ts";
import { defineStaffCommand } from "../command.ts";
import { requiredAttachment } from "../options.ts";

export const setup = defineStaffCommand({
  name: "setup",
  description: say("command.setup"),
  options: { roster: requiredAttachment(say("option.roster")) },
  useCase: previewRoster,
  view: setupPreviewCard,
});
