import { Readable, Writable } from "node:stream";
import type { Pod } from "../snapshot/objects/pod.ts";
import type { Api } from "./api.ts";
import { openPodSocket } from "./pod-socket.ts";
import type { Right } from "./roles.ts";

const Channel = { Data: 0, Errors: 1 };
/** Each channel opens with the port's number. */
const PORT_BYTES = 2;

export const TO_FORWARD: readonly Right[] = ["get", "create"].map((verb) => ({
  verb,
  group: "",
  resource: "pods/portforward",
}));

/** The streams never fail. */
export interface PortConnection {
  /** The protocol cannot close one direction alone, so ending this ends `output` too. */
  readonly input: Writable;
  readonly output: Readable;
  /** This resolves at the end, with the kubelet's complaint or an empty text. */
  readonly complaint: Promise<string>;
}

/** Opens one TCP connection to a port of the pod, or rejects with an `ApiError`. */
export async function connectToPort(api: Api, pod: Pod, port: number, signal: AbortSignal): Promise<PortConnection> {
  const query = new URLSearchParams({ ports: String(port) });
  const socket = await openPodSocket(api, pod, "portforward", { query, protocols: ["v4.channel.k8s.io"], signal });
  const output = new Readable({ read: () => socket.resume() });
  const opened = new Set<number | undefined>();
  let complaint = "";
  socket.on("message", (frame: Buffer) => {
    const [channel] = frame;
    const data = frame.subarray(opened.has(channel) ? 1 : 1 + PORT_BYTES);
    opened.add(channel);
    if (channel === Channel.Errors) complaint += data.toString();
    else if (data.length > 0 && !output.push(data)) socket.pause();
  });
  socket.once("close", () => output.push(null));
  socket.resume();
  return {
    input: new Writable({
      write: (chunk: Buffer, _, done) => socket.send(Buffer.concat([Buffer.of(Channel.Data), chunk]), () => done()),
      final(done) {
        socket.close();
        done();
      },
    }),
    output,
    complaint: new Promise((resolve) => socket.once("close", () => resolve(complaint))),
  };
}
