import type { slackCommands as english } from "../en/slack-commands.ts";

export const slackCommands: Record<keyof typeof english, string> = {};
