import { say } from "../../locales/phrase.ts";
import type { Subcommand } from "../subcommand.ts";

export const filesCommands: Subcommand[] = [
  {
    name: "cp",
    description: say("copy.help"),
    positionals: ["FROM", "TO"],
    flags: { json: { type: "flag", description: say("client.flag.json") } },
    examples: [
      "gpu cp dataset :/data/",
      "gpu cp :/data/checkpoints/last.pt .",
      "gpu cp run-4f7k2m: results",
      "gpu cp run-4f7k2m:model.pt .",
    ],
    load: async () => (await import("./cp.ts")).cp,
  },
];
