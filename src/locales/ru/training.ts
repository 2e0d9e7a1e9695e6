import { training as english } from "../en/training.ts";

export const training: Record<keyof typeof english, string> = {};
