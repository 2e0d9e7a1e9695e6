import { text } from "node:stream/consumers";
import { WebSocket } from "ws";
import { z } from "zod";
import type { Pod } from "../snapshot/objects/pod.ts";
import { mainContainerOf } from "../snapshot/pods.ts";
import { type Api, ApiError, pathOf } from "./api.ts";
import { type Log, TailBuffer } from "./tail.ts";

// client-node's Exec has no timeout for the handshake and drops the server's reason for a refusal, so this takes its place.

const Stream = { Input: 0, Output: 1, Errors: 2, Status: 3 };
const FRAME_BYTES = 2 ** 15;

const status = z.object({
  status: z.string().optional(),
  message: z.string().default(""),
  details: z
    .object({ causes: z.array(z.object({ reason: z.string().optional(), message: z.string() })).default([]) })
    .optional(),
});

export interface ExecRequest {
  /** This defaults to the main container. */
  readonly container?: string;
  /** The protocol cannot close standard input, so the command has to know where the input ends. */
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
  const { input = Buffer.of(), keepBytes, timeout, quiet } = request;
  const query = new URLSearchParams({
    container: request.container ?? mainContainerOf(pod),
    stdin: String(input.length > 0),
    stdout: "true",
    stderr: String(!quiet),
  });
  for (const argument of argv) query.append("command", argument);
  const url = `${api.credentials.server}${pathOf("Pod", pod.metadata.namespace, pod.metadata.name)}/exec?${query.toString()}`;
  const options: object = await api.credentials.requestOptions();
  const socket = new WebSocket(url, "v4.channel.k8s.io", { ...options, handshakeTimeout: 10_000 });
  const output = new TailBuffer(keepBytes);
  const { promise, resolve, reject } = Promise.withResolvers<number | undefined>();
  let timer: NodeJS.Timeout | undefined;

  socket.on("open", () => {
    timer = setTimeout(() => resolve(undefined), timeout);
    for (let at = 0; at < input.length; at += FRAME_BYTES)
      socket.send(Buffer.concat([Buffer.of(Stream.Input), input.subarray(at, at + FRAME_BYTES)]));
  });
  let ending = "";
  socket.on("message", (frame: Buffer) => {
    if (frame[0] === Stream.Status) ending += frame.subarray(1).toString();
    else output.add(frame.subarray(1));
  });
  socket.on("close", () => {
    try {
      resolve(exitCodeIn(ending));
    } catch (error) {
      reject(error);
    }
  });
  socket.on("error", (error) => reject(new ApiError(0, error.message)));
  socket.on("unexpected-response", (_, response) => {
    const refuse = (body: string): void => reject(new ApiError(response.statusCode ?? 0, body));
    text(response).then(refuse, () => refuse(""));
  });
  try {
    return { exitCode: await promise, ...output.read() };
  } finally {
    clearTimeout(timer);
    socket.terminate();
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
