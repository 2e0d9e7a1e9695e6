import { randomUUID } from "node:crypto";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { type Forward, openForward } from "../../app/runs/forward.ts";
import { openTerminal, ownShell } from "../../app/runs/terminal.ts";
import { Channel, MAX_TERMINAL_SIZE, TERM_NAME } from "../../domain/tunnel.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { Tunnel } from "../../system/tunnel.ts";
import { maskSecrets } from "../../util/secrets.ts";
import { errorJson, HttpError } from "../errors.ts";
import { type Call, defineRoute, defineSocket, type Route, type Session } from "../route.ts";

const run = z.string().min(1).max(300);
const size = z.coerce.number().int().min(1).max(MAX_TERMINAL_SIZE);

/** A `UserError` from `talk`, or the token's end, is the tunnel's last message. */
const session =
  ({ signal, words, services, caller }: Call, talk: (tunnel: Tunnel) => Promise<void>): Session =>
  (socket) => {
    const tunnel = new Tunnel(socket);
    const report = (error: UserError): void => tunnel.send({ type: "error", ...errorJson(error, words).error });
    const stop = (): void => {
      if (signal.reason instanceof UserError) report(signal.reason);
      tunnel.close();
    };
    if (signal.aborted) return stop();
    signal.addEventListener("abort", stop);
    talk(tunnel).catch((error: unknown) => {
      if (error instanceof UserError) return report(error);
      services.log.error({ err: error, request: caller.request }, "socket failed");
      tunnel.drop();
    });
  };

const findShell = defineRoute({
  method: "GET",
  path: "/v1/shell",
  summary: "Finds your own open dev shell, if you have one.",
  input: z.object({}),
  answer: z.object({ id: z.string().optional() }),
  handle: async (_, { actor, services }) => ({ id: await ownShell(actor, services) }),
});

const terminal = defineSocket({
  path: "/v1/runs/:run/shell",
  summary: "Starts a shell in the run's pod. With `term`, it has a tty.",
  input: z.object({
    run,
    command: z.string().max(6000).optional(),
    term: z.string().regex(TERM_NAME).optional(),
    columns: size.default(80),
    rows: size.default(24),
  }),
  audit: (input) => maskSecrets(`gpu shell run:${input.run}${input.command ? ` command:${input.command}` : ""}`),
  async handle({ term, columns, rows, ...input }, call) {
    const screen = term ? { term, columns, rows } : undefined;
    const shell = await openTerminal(call.actor, { ...input, screen, signal: call.signal }, call.services);
    return session(call, async (tunnel) => {
      tunnel.send({ type: "opened", run: shell.name });
      tunnel.listen({ [Channel.Input]: shell.stdin }, (message) => {
        if (message.type === "resize" && screen) shell.resize(message.columns, message.rows);
        if (message.type === "end") shell.stdin.end();
      });
      await Promise.all([
        pipeline(shell.stdout, tunnel.writer(Channel.Output)),
        pipeline(shell.stderr, tunnel.writer(Channel.Errors)),
      ]);
      tunnel.send({ type: "exit", code: await shell.exitCode });
    });
  },
});

/** Every connection belongs to one of these, so that none gets past the rules or the audit. */
const forwards = new Map<string, Forward & { readonly token: string }>();

const forward = defineSocket({
  path: "/v1/runs/:run/forward",
  summary: "Allows connections to a port of the run's pod, for as long as this socket is open.",
  input: z.object({ run, port: z.coerce.number().int().min(1).max(65_535) }),
  audit: (input) => maskSecrets(`gpu forward run:${input.run} port:${input.port}`),
  async handle(input, call) {
    const opened = await openForward(call.actor, { ...input, signal: call.signal }, call.services);
    return session(call, async (tunnel) => {
      const id = randomUUID();
      forwards.set(id, { ...opened, token: call.token.id });
      tunnel.send({ type: "opened", run: opened.name, forward: id });
      tunnel.listen({});
      await opened.ended;
      forwards.delete(id);
      tunnel.close();
    });
  },
});

const connection = defineSocket({
  path: "/v1/forwards/:forward",
  summary: "Carries one TCP connection of an open forward.",
  input: z.object({ forward: z.string() }),
  async handle(input, call) {
    const opened = forwards.get(input.forward);
    if (opened?.token !== call.token.id) throw new HttpError(404, say("forward.closed"));
    const port = await opened.connect(call.signal);
    return session(call, async (tunnel) => {
      tunnel.listen({ [Channel.Input]: port.input }, ({ type }) => type === "end" && port.input.end());
      await pipeline(port.output, tunnel.writer(Channel.Output));
      const failure = await port.failure;
      if (failure) throw failure;
      tunnel.send({ type: "end" });
    });
  },
});

export const shellRoutes: Route[] = [findShell, terminal, forward, connection];
