import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createServer as createTlsServer, Server as TlsServer } from "node:https";
import websocket from "@fastify/websocket";
import { fastify, type FastifyInstance, type FastifyReply, type FastifyRequest } from "fastify";
import { z } from "zod";
import type { AppServices } from "../app/services.ts";
import type { ApiSettings } from "../config/schema.ts";
import { audit } from "../controllers/audit.ts";
import { every, type StopFunction, stopping } from "../controllers/loops.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { within } from "../system/time.ts";
import { HOUR, MINUTE, SECOND } from "../util/duration.ts";
import { messageOf } from "../system/log.ts";
import { Admission } from "./admission.ts";
import { badInput, errorJson, HttpError, refusalOf, statusOf } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import type { Bound, Call, Route, Session } from "./route.ts";
import { ROUTES } from "./routes/index.ts";
import { terminalFor, wordsFor } from "./wording.ts";

type Certificate = Record<"cert" | "key", Buffer>;

const calls = new WeakMap<FastifyRequest, Call>();
const sessions = new WeakMap<FastifyRequest, Session>();

/** Serves the HTTP API. */
export async function serveApi(
  { listen, tls }: ApiSettings,
  services: AppServices,
  onHandled: Call["onHandled"],
): Promise<StopFunction> {
  const read = async (): Promise<Certificate | undefined> =>
    tls && { cert: await readFile(tls.cert), key: await readFile(tls.key) };
  const admission = new Admission(services, onHandled);
  let app: FastifyInstance;
  try {
    app = await appFor(await read(), admission, services);
    await app.listen(listen);
  } catch (error) {
    throw new UserError(say("api.cannotServe", { address: `${listen.host}:${listen.port}`, detail: messageOf(error) }));
  }
  const { server } = app;
  const renew = async (): Promise<void> => {
    const certificate = await read();
    if (certificate && server instanceof TlsServer) server.setSecureContext(certificate);
  };
  const stopRenewing = stopping(every("reading the API's certificate", HOUR, renew, services));
  return async () => {
    await stopRenewing();
    admission.abortAll();
    // Commands that are under way get their answers first.
    await within(5 * SECOND, app.close());
    server.closeAllConnections();
  };
}

async function appFor(
  certificate: Certificate | undefined,
  admission: Admission,
  services: AppServices,
): Promise<FastifyInstance> {
  // A copy may take hours, so only a request's headers have a time limit.
  const timeouts = { requestTimeout: 0, headersTimeout: 20 * SECOND, keepAliveTimeout: MINUTE, keepAlive: true };
  const app = fastify({
    serverFactory: (handler) =>
      certificate ? createTlsServer({ ...certificate, ...timeouts }, handler) : createServer(timeouts, handler),
    // Without TLS of its own, only a proxy can reach the server.
    trustProxy: certificate ? "loopback" : (_, hop) => hop === 0,
    bodyLimit: LIMITS.body,
    forceCloseConnections: "idle",
    return503OnClosing: false,
  });
  await app.register(websocket, { options: { maxPayload: LIMITS.frame } });
  app.removeContentTypeParser("text/plain");
  app.addContentTypeParser("application/octet-stream", (_request, _body, done) => done(null));
  app.addHook("onRequest", async (_, reply) => void reply.header("cache-control", "no-store"));
  app.setErrorHandler((error, request, reply) => refuse(error, request, reply, services));
  app.setNotFoundHandler(() => Promise.reject(new HttpError(404, say("api.noRoute"))));
  for (const route of ROUTES) mount(app, route, admission, services);
  return app;
}

function mount(app: FastifyInstance, route: Route, admission: Admission, services: AppServices): void {
  const common = { method: route.method, url: route.path, bodyLimit: route.maxBytes, exposeHeadRoute: false };
  if (route.kind === "public") {
    app.route({
      ...common,
      onRequest: async (request) => admission.visit(request),
      handler: async (request, reply) =>
        parsing(() => route.handle(inputOf(request, route), { request, reply, services })),
    });
    return;
  }
  const isSocket = route.kind === "socket";
  const onRequest = async (request: FastifyRequest, reply: FastifyReply): Promise<void> => {
    calls.set(request, await admission.call(request, reply, { isSocket, isAudited: "audit" in route }));
    if (isSocket && !request.ws) throw new HttpError(426, say("api.needsSocket"));
  };
  if (route.kind === "plain") app.route({ ...common, onRequest, handler: (request) => answer(request, route) });
  else
    app.get(
      route.path,
      {
        websocket: true,
        exposeHeadRoute: false,
        onRequest,
        preHandler: async (request) => void sessions.set(request, await answer(request, route)),
      },
      (socket, request) => sessions.get(request)?.(socket),
    );
}

function inputOf(
  { params, query, body }: FastifyRequest,
  { method, takesBytes }: Pick<Route, "method" | "takesBytes">,
): unknown {
  const given = method === "POST" && !takesBytes ? (body ?? {}) : query;
  return typeof given === "object" && !Array.isArray(given) ? Object.assign({}, given, params) : given;
}

/** Only this parse is of what the client sent. Any other that fails is a bug. */
function parsing<T>(parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw error instanceof z.ZodError ? badInput(error) : error;
  }
}

async function answer<Result>(
  request: FastifyRequest,
  route: Pick<Route, "method" | "takesBytes"> & { readonly bind: Bound<Result> },
): Promise<Result> {
  const call = calls.get(request);
  if (!call) throw new Error("the request was not admitted");
  const { action, handle } = parsing(() => route.bind(inputOf(request, route)));
  const note = (outcome: "done" | "refused" | "failed", answered = ""): void => {
    const { user, group } = call.token;
    if (action)
      audit({ user, group, action: action.slice(0, 400), outcome, answer: answered.slice(0, 400) }, call.services);
  };
  try {
    const result = await handle(call);
    note("done");
    return result;
  } catch (error) {
    if (error instanceof UserError) note("refused", error.message);
    else note("failed");
    throw error;
  }
}

function refuse(error: unknown, request: FastifyRequest, reply: FastifyReply, { settings, log }: AppServices): void {
  const call = calls.get(request);
  const id = call?.caller.request ?? request.id;
  let refusal = refusalOf(error, request.routeOptions.bodyLimit);
  if (!refusal && !call?.signal.aborted) log.error({ err: error, request: id }, "request failed");
  refusal ??= new HttpError(500, say("refusal.bug", { request: id }));
  const status = statusOf(refusal);
  if (status === 401) reply.header("www-authenticate", "Bearer");
  if (refusal instanceof HttpError && refusal.retryAfter)
    reply.header("retry-after", Math.ceil(refusal.retryAfter / SECOND));
  const words = call?.words ?? wordsFor(terminalFor(request.headers, settings.language));
  reply.status(status).type("application/json").send(errorJson(refusal, words));
}
