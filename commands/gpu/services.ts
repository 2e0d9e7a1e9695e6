import { getSharedServices } from "../../src/app/cluster.ts";
import { say } from "../../src/locales/phrase.ts";
import { servicesCard } from "../../src/views/services.ts";
import { servicesJson } from "../../src/views/json/cluster.ts";
import { defineCommand } from "../command.ts";

export const services = defineCommand({
  name: "services",
  description: say("command.services"),
  options: {},
  useCase: getSharedServices,
  json: servicesJson,
  view: ({ namespace, found, snapshot }) => servicesCard(namespace, found, snapshot),
});
