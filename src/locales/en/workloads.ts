export const workloads = {} as const;
