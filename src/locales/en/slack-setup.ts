export const slackSetup = {} as const;
