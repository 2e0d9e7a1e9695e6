import type { Subcommand } from "../subcommand.ts";

export const shellCommands: Subcommand[] = [];
