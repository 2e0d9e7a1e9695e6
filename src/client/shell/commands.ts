import { say } from "../../locales/phrase.ts";
import { DEFINITIONS } from "../definitions.ts";
import { envLine } from "../quoting.ts";
import type { Subcommand } from "../subcommand.ts";

export const shellCommands: Subcommand[] = [
  {
    name: "shell",
    description: say("shell.command"),
    positionals: ["[RUN]"],
    flags: {
      ...DEFINITIONS.find(({ name }) => name === "dev")?.flags,
      file: { type: "attachment", description: say("client.flag.file") },
      env: { type: "text", short: "e", description: say("client.flag.env"), join: envLine },
    },
    takesRest: true,
    examples: ["gpu shell", "gpu shell --image pytorch --time 2h --file .", "gpu shell run-k3f9 -- nvidia-smi"],
    load: async () => (await import("./shell.ts")).shell,
  },
  {
    name: "forward",
    description: say("forward.command"),
    positionals: ["RUN", "PORT"],
    flags: {},
    examples: ["gpu forward run-k3f9 8888", "gpu forward run-k3f9 16006:6006"],
    load: async () => (await import("./forward.ts")).forward,
  },
];
