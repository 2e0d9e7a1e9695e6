import { init as english } from "../en/init.ts";

export const init: Record<keyof typeof english, string> = {};
