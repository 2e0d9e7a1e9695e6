import { say } from "../../locales/phrase.ts";
import type { Subcommand } from "../subcommand.ts";

export const followCommands: Subcommand[] = [
  {
    name: "logs",
    description: say("follow.logs.about"),
    positionals: ["[RUN]"],
    flags: { follow: { type: "flag", short: "f", description: say("follow.logs.flag") } },
    examples: ["gpu logs -f", "gpu logs run-k3f9xz > train.log", "gpu logs -f job/train"],
    load: async () => (await import("./follow.ts")).logs,
  },
  {
    name: "wait",
    description: say("follow.wait.about"),
    positionals: ["[RUN]"],
    flags: { json: { type: "flag", description: say("follow.wait.json") } },
    examples: ["gpu wait run-k3f9xz && echo done", "gpu wait --json | jq .outcome"],
    load: async () => (await import("./follow.ts")).wait,
  },
];
