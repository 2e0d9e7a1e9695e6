import { getNamespaces } from "../../src/app/cluster.ts";
import { say } from "../../src/locales/phrase.ts";
import { quotaCard } from "../../src/views/quota.ts";
import { quotaJson } from "../../src/views/json/cluster.ts";
import { defineCommand } from "../command.ts";

export const quota = defineCommand({
  name: "quota",
  description: say("command.quota"),
  options: {},
  useCase: getNamespaces,
  json: quotaJson,
  view: quotaCard,
});
