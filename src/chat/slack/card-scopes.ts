/** The bot scopes that cards need in private channels. A public channel needs `channels:history` as well. */
export const CARD_SCOPES = ["chat:write", "files:write", "groups:history", "users:read"] as const;
