import { Readable, Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { z } from "zod";
import type { Pod } from "../snapshot/objects/pod.ts";
import { mainContainerOf } from "../snapshot/pods.ts";
import { type Api, ApiError } from "./api.ts";
import { openPodSocket } from "./pod-socket.ts";
import { type Log, TailBuffer } from "./tail.ts";

const Channel = { Input: 0, Output: 1, Errors: 2, Status: 3, Resize: 4, Close: 255 };
const [V5, V4] = ["v5.channel.k8s.io", "v4.channel.k8s.io"];
const FRAME_BYTES = 2 ** 17;

const status = z.object({
  status: z.string().optional(),
  message: z.string().default(""),
  details: z
    .object({ causes: z.array(z.object({ reason: z.string().optional(), message: z.string() })).default([]) })
    .optional(),
});

export interface ExecOptions {
  /** This defaults to the main container. */
  readonly container?: string;
  /** A terminal has no standard error of its own. */
  readonly tty?: boolean;
  readonly stdin?: boolean;
  /**
   * The command knows where its input ends. Such a one, like a terminal, gets protocol v4, which the API server passes
   * on untouched. It translates v5, which alone can close the input, into SPDY, which the sandbox's nodes do not speak.
   */
  readonly knowsEnd?: boolean;
  /** Aborting drops the connection, which does not always stop the command. */
  readonly signal?: AbortSignal;
}

/** The streams never fail. Both outputs have to be read, since one that is full holds up the other and the exit code. */
export interface RemoteProcess {
  /** What is written after the command's end is dropped. */
  readonly stdin: Writable;
  /** If this is false, as before Kubernetes 1.30, the command does not learn that `stdin` has ended. */
  readonly canCloseStdin: boolean;
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** This rejects with an `ApiError` if the command could not start, or the connection broke. */
  readonly exitCode: Promise<number>;
  resize(columns: number, rows: number): void;
}

/** Starts a command in the pod. Resolves once it is connected, or rejects with an `ApiError`. */
export async function openExec(
  api: Api,
  pod: Pod,
  argv: readonly string[],
  { container = mainContainerOf(pod), tty = false, stdin = false, knowsEnd, signal }: ExecOptions = {},
): Promise<RemoteProcess> {
  const query = new URLSearchParams({
    container,
    stdin: String(stdin),
    stdout: "true",
    stderr: String(!tty),
    tty: String(tty),
  });
  for (const argument of argv) query.append("command", argument);
  const protocols = stdin && !tty && !knowsEnd ? [V5, V4] : [V4];
  const socket = await openPodSocket(api, pod, "exec", { query, protocols, signal });
  const send = (channel: number, data: Buffer, sent?: () => void): void =>
    socket.send(Buffer.concat([Buffer.of(channel), data]), () => sent?.());
  // One frame is under way at a time, so its buffer is used again, which spares a large copy much garbage.
  const inputFrame = Buffer.alloc(stdin ? 1 + FRAME_BYTES : 1, Channel.Input);
  const sendInput = (data: Buffer, sent: () => void): void => {
    const length = data.copy(inputFrame, 1);
    if (length === 0) sent();
    else socket.send(inputFrame.subarray(0, 1 + length), () => sendInput(data.subarray(length), sent));
  };

  const output = (): Readable => new Readable({ read: () => socket.resume() }).once("close", () => socket.resume());
  const [stdout, stderr] = [output(), output()];
  let ending = "";
  socket.on("message", (frame: Buffer) => {
    const [channel, data] = [frame[0], frame.subarray(1)];
    const stream = channel === Channel.Output ? stdout : channel === Channel.Errors ? stderr : undefined;
    if (channel === Channel.Status) ending += data.toString();
    else if (stream && data.length > 0 && !stream.destroyed && !stream.push(data)) socket.pause();
  });
  const exitCode = new Promise((resolve) => socket.once("close", resolve)).then(() => {
    for (const stream of [stdout, stderr]) stream.push(null);
    return exitCodeIn(ending);
  });
  // A caller that has aborted does not ask for the code.
  exitCode.catch(() => {});
  socket.resume();

  const canCloseStdin = socket.protocol === V5;
  return {
    stdin: new Writable({
      write: (chunk: Buffer, _, done) => sendInput(chunk, done),
      final: (done) => (stdin && canCloseStdin ? send(Channel.Close, Buffer.of(Channel.Input), done) : done()),
    }),
    canCloseStdin,
    stdout,
    stderr,
    exitCode,
    resize: (Width, Height) => send(Channel.Resize, Buffer.from(JSON.stringify({ Width, Height }))),
  };
}

export interface ExecRequest {
  /** This defaults to the main container. */
  readonly container?: string;
  /** The command has to know where the input ends. */
  readonly input?: Buffer;
  readonly keepBytes: number;
  readonly timeout: number;
  /** If true, standard error is left out. */
  readonly quiet?: boolean;
}

export interface Execution extends Log {
  /** This is undefined after a timeout, which does not stop the command itself. */
  readonly exitCode?: number;
}

/** Runs a command in the pod. Rejects with an `ApiError` if it could not start or the connection broke. */
export async function exec(api: Api, pod: Pod, argv: readonly string[], request: ExecRequest): Promise<Execution> {
  const { container, input, keepBytes, timeout, quiet } = request;
  const connection = new AbortController();
  const options = { container, stdin: Boolean(input?.length), knowsEnd: true, signal: connection.signal };
  const { stdin, stdout, stderr, exitCode } = await openExec(api, pod, argv, options);
  const output = new TailBuffer(keepBytes);
  stdout.on("data", (chunk: Buffer) => output.add(chunk));
  stderr.on("data", (chunk: Buffer) => quiet || output.add(chunk));
  if (options.stdin) stdin.write(input);
  const timer = setTimeout(() => connection.abort(), timeout);
  try {
    await Promise.all([finished(stdout), finished(stderr)]);
    return { exitCode: connection.signal.aborted ? undefined : await exitCode, ...output.read() };
  } finally {
    clearTimeout(timer);
  }
}

function exitCodeIn(ending: string): number {
  if (!ending) throw new ApiError(0, "the connection closed before the command ended");
  const result = status.parse(JSON.parse(ending));
  const code =
    result.status === "Success" ? "0" : result.details?.causes.find(({ reason }) => reason === "ExitCode")?.message;
  if (code === undefined) throw new ApiError(500, result.message);
  return Number(code);
}
