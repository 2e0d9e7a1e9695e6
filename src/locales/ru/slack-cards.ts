import type { slackCards as english } from "../en/slack-cards.ts";

export const slackCards: Record<keyof typeof english, string> = {};
