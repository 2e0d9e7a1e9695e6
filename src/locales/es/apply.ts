import type { apply as english } from "../en/apply.ts";

export const apply: Record<keyof typeof english, string> = {};
