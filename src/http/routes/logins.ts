import { z } from "zod";
import { beginLogin, revokeToken } from "../../app/tokens.ts";
import { shortIdOf, TOKEN_LIMITS } from "../../domain/token.ts";
import { SECOND } from "../../util/duration.ts";
import { instantOf } from "../../views/json/json.ts";
import { definePublicRoute, defineRoute, type Route } from "../route.ts";

export const loginRoutes: Route[] = [
  definePublicRoute({
    method: "POST",
    path: "/v1/logins",
    summary: "Begins a login. The token works once its code is confirmed with /gpu token in a group's channel.",
    input: z.strictObject({ device: z.string().regex(/^[\w.@ -]{1,64}$/) }),
    answer: z.object({ token: z.string(), code: z.string(), expiresInSeconds: z.number() }),
    handle: async ({ device }, { request, services }) => ({
      ...(await beginLogin({ device, address: request.ip.slice(0, 45) }, services)),
      expiresInSeconds: TOKEN_LIMITS.login / SECOND,
    }),
  }),
  defineRoute({
    method: "GET",
    path: "/v1/token",
    summary: "Says whose the token is.",
    input: z.strictObject({}),
    answer: z.object({
      id: z.string(),
      user: z.string(),
      username: z.string().optional(),
      group: z.string(),
      expiresAt: z.iso.datetime(),
    }),
    handle: async (_, { token, services }) => ({
      id: shortIdOf(token),
      user: token.user,
      username: await services.store.usernames.get(token.user),
      group: token.group,
      expiresAt: instantOf(token.expiresAt),
    }),
  }),
  defineRoute({
    method: "DELETE",
    path: "/v1/token",
    summary: "Revokes the token.",
    input: z.strictObject({}),
    answer: z.object({}),
    audit: () => "gpu logout",
    handle: (_, { token, actor, services }) => revokeToken(actor, { id: shortIdOf(token) }, services).then(() => ({})),
  }),
];
