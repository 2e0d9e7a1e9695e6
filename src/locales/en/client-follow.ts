export const clientFollow = {} as const;
