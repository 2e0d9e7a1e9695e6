import { sweeps as english } from "../en/sweeps.ts";

export const sweeps: Record<keyof typeof english, string> = {};
