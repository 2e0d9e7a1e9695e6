export const Permission = {
  Administrator: 1n << 3n,
  ManageChannels: 1n << 4n,
  ViewChannel: 1n << 10n,
  SendMessages: 1n << 11n,
  EmbedLinks: 1n << 14n,
  AttachFiles: 1n << 15n,
  ReadMessageHistory: 1n << 16n,
  ManageRoles: 1n << 28n,
  UseApplicationCommands: 1n << 31n,
  CreatePublicThreads: 1n << 35n,
  SendMessagesInThreads: 1n << 38n,
};

export const union = (sets: readonly bigint[]): bigint => sets.reduce((all, set) => all | set, 0n);
export const ALL = (1n << 53n) - 1n;
export const MANAGING = Permission.ManageChannels | Permission.ManageRoles;
/** What a new server gives everyone, as far as the bot cares. */
export const USUAL_PERMISSIONS = union(Object.values(Permission)) & ~(MANAGING | Permission.Administrator);
