import type { Route } from "../route.ts";

export const shellRoutes: Route[] = [];
