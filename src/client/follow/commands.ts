import type { Subcommand } from "../subcommand.ts";

export const followCommands: Subcommand[] = [];
