import { text } from "node:stream/consumers";
import { WebSocket } from "ws";
import type { Pod } from "../snapshot/objects/pod.ts";
import { SECOND } from "../util/duration.ts";
import { type Api, ApiError, pathOf } from "./api.ts";

// client-node's sockets have no timeout, ping or backpressure, and drop the server's reason for a refusal.

/** A load balancer closes a connection that is silent for a minute or so. */
const PING_INTERVAL = 15 * SECOND;

export interface PodSocketRequest {
  readonly query: URLSearchParams;
  readonly protocols: readonly string[];
  readonly signal?: AbortSignal;
}

/**
 * Connects to a pod's subresource, or rejects with an `ApiError`. The socket is paused, so that no frame is lost before
 * the caller listens and resumes it. After that, any failure shows as `close`.
 */
export async function openPodSocket(
  { credentials }: Api,
  { metadata }: Pod,
  subresource: "exec" | "portforward",
  { query, protocols, signal }: PodSocketRequest,
): Promise<WebSocket> {
  const url = `${credentials.server}${pathOf("Pod", metadata.namespace, metadata.name)}/${subresource}?${query.toString()}`;
  const options: object = await credentials.requestOptions();
  signal?.throwIfAborted();
  const socket = new WebSocket(url, [...protocols], {
    ...options,
    handshakeTimeout: 10 * SECOND,
    perMessageDeflate: false,
    // Masks protect proxies that can read the frames, and none can within TLS. With zeros, ws skips a pass over each byte.
    ...(url.startsWith("https:") && { generateMask: (mask) => void mask.fill(0) }),
  });
  const stop = (): void => socket.terminate();
  signal?.addEventListener("abort", stop);
  socket.once("close", () => signal?.removeEventListener("abort", stop));
  return new Promise((resolve, reject) => {
    socket.on("error", (error) => reject(new ApiError(0, error.message)));
    socket.once("unexpected-response", (_, response) => {
      const refuse = (body: string): void => reject(new ApiError(response.statusCode ?? 0, body));
      void text(response)
        .then(refuse, () => refuse(""))
        .finally(stop);
    });
    socket.once("open", () => {
      const pings = setInterval(() => socket.ping(), PING_INTERVAL);
      socket.once("close", () => clearInterval(pings));
      socket.pause();
      resolve(socket);
    });
  });
}
