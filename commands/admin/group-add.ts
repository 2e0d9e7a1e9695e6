import { say } from "../../src/locales/phrase.ts";
import { defineStaffCommand, integer, requiredText, text } from "../command.ts";

export const groupAdd = defineStaffCommand({
  name: "group add",
  description: say("command.groupAdd"),
  options: {
    name: requiredText(say("option.groupName")),
    members: text(say("option.members")),
    gpus: integer(say("option.groupGpus")),
    language: text(say("option.language")),
    channel: text(say("option.channel")),
    role: text(say("option.role")),
    namespace: text(say("option.namespace")),
  },
  handle: ({ gpus, ...options }, scope) => scope.enrolment.offerGroup({ ...options, gpus: gpus?.toString() }),
});
