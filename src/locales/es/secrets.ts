import { secrets as english } from "../en/secrets.ts";

export const secrets: Record<keyof typeof english, string> = {};
