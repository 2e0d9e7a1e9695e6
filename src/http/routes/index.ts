import { z } from "zod";
import { handlers } from "../../../commands/index.ts";
import { openApi } from "../openapi.ts";
import { definePublicRoute, type Route } from "../route.ts";
import { commandRoutes } from "./commands.ts";
import { filesRoutes } from "./files.ts";
import { followRoutes } from "./follow.ts";
import { loginRoutes } from "./logins.ts";
import { shellRoutes } from "./shell.ts";

let description: object | undefined;

export const ROUTES: readonly Route[] = [
  definePublicRoute({
    method: "GET",
    path: "/v1/openapi.json",
    summary: "Describes this API.",
    input: z.object({}),
    handle: async (_, { services }) => (description ??= openApi(ROUTES, services.settings.api?.url)),
  }),
  ...loginRoutes,
  ...commandRoutes(handlers),
  ...followRoutes,
  ...filesRoutes,
  ...shellRoutes,
];
