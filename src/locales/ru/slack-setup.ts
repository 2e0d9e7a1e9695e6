import type { slackSetup as english } from "../en/slack-setup.ts";

export const slackSetup: Record<keyof typeof english, string> = {};
