import type { Route } from "../route.ts";

export const followRoutes: Route[] = [];
