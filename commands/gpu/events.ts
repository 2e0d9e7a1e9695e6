import { defineCommand } from "../../src/chat/command.ts";
import { say } from "../../src/locales/phrase.ts";
import { eventsCard } from "../../src/views/events.ts";

export const events = defineCommand({
  name: "events",
  description: say("command.events"),
  options: {},
  handle: (_, scope) => eventsCard(scope.namespaces()),
});
