import type { shells as english } from "../en/shells.ts";

export const shells: Record<keyof typeof english, string> = {};
