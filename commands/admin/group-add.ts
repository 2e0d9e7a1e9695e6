import { previewGroup } from "../../src/app/staff/add-groups.ts";
import { say } from "../../src/locales/phrase.ts";
import { setupPreviewCard } from "../../src/views/groups.ts";
import { defineStaffCommand } from "../command.ts";
import { integer, mentionText, requiredText, text } from "../options.ts";

export const groupAdd = defineStaffCommand({
  name: "group add",
  description: say("command.groupAdd"),
  options: {
    name: requiredText(say("option.groupName")),
    members: mentionText(say("option.members")),
    gpus: integer(say("option.groupGpus")),
    cpu: text(say("option.groupCpu")),
    memory: text(say("option.groupMemory")),
    storage: text(say("option.groupStorage")),
    language: text(say("option.language")),
    channel: mentionText(say("option.channel")),
    role: text(say("option.role")),
    namespace: text(say("option.namespace")),
  },
  useCase: previewGroup,
  view: setupPreviewCard,
});
