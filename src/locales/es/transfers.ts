import type { transfers as english } from "../en/transfers.ts";

export const transfers: Record<keyof typeof english, string> = {};
