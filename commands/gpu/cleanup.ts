import { previewCleanup } from "../../src/app/runs/cleanup.ts";
import { say } from "../../src/locales/phrase.ts";
import { cleanupCard } from "../../src/views/changes.ts";
import { defineCommand } from "../command.ts";

export const cleanup = defineCommand({
  name: "cleanup",
  description: say("command.cleanup"),
  options: {},
  useCase: previewCleanup,
  view: cleanupCard,
});
