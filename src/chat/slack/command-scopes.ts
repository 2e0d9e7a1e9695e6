/** The bot scopes that commands, buttons and forms need. A group in a public channel needs `channels:read` as well. */
export const COMMAND_SCOPES = [
  "chat:write",
  "commands",
  "files:read",
  "files:write",
  "groups:read",
  "im:write",
  "users:read",
] as const;
