import { getEvents } from "../../src/app/cluster.ts";
import { say } from "../../src/locales/phrase.ts";
import { eventsCard } from "../../src/views/events.ts";
import { eventsJson } from "../../src/views/json/cluster.ts";
import { defineCommand } from "../command.ts";

export const events = defineCommand({
  name: "events",
  description: say("command.events"),
  options: {},
  useCase: getEvents,
  json: eventsJson,
  view: eventsCard,
});
