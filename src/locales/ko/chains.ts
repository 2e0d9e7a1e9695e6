import { chains as english } from "../en/chains.ts";

export const chains: Record<keyof typeof english, string> = {};
