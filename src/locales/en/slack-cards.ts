export const slackCards = {} as const;
