export const handIn = {} as const;
