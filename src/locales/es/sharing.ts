import { sharing as english } from "../en/sharing.ts";

export const sharing: Record<keyof typeof english, string> = {};
