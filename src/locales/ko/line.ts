import { line as english } from "../en/line.ts";

export const line: Record<keyof typeof english, string> = {};
