import { gpuTypes as english } from "../en/gpu-types.ts";

export const gpuTypes: Record<keyof typeof english, string> = {};
