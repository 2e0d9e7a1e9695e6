import type { Subcommand } from "../subcommand.ts";

export const filesCommands: Subcommand[] = [];
