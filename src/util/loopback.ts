/** Whether a host name or address, as a URL or a setting spells it, means this machine. */
export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d{1,3}){3}|\[?::1]?)$/i.test(host);
