import type { clientFollow as english } from "../en/client-follow.ts";

export const clientFollow: Record<keyof typeof english, string> = {};
