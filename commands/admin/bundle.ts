import { makeBundle } from "../../src/app/staff/inspect.ts";
import { say } from "../../src/locales/phrase.ts";
import { bundleCard } from "../../src/views/doctor.ts";
import { defineStaffCommand } from "../command.ts";

export const bundle = defineStaffCommand({
  name: "bundle",
  description: say("command.bundle"),
  options: {},
  useCase: makeBundle,
  view: ({ bundle: contents, moment }) => bundleCard(contents, moment),
  audit: true,
});
