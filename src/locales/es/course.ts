import type { course as english } from "../en/course.ts";

export const course: Record<keyof typeof english, string> = {};
