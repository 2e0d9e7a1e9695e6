export const gpuTypes = {} as const;
