/** Whether what has been typed so far matches one of these texts. */
export const mentions = (typed: string, ...texts: (string | undefined)[]): boolean =>
  texts.some((one) => one?.toLowerCase().includes(typed.trim().toLowerCase()));
