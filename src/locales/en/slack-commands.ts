export const slackCommands = {} as const;
