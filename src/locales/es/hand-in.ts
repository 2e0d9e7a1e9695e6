import type { handIn as english } from "../en/hand-in.ts";

export const handIn: Record<keyof typeof english, string> = {};
