import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:https";
import { type WebSocket, WebSocketServer } from "ws";
import { COLLECTOR } from "../../domain/own-pods.ts";
import { DATA_FOLDER, resultsFolderOf } from "../../domain/storage.ts";
import { unpack } from "../../runs/packing.ts";
import { sum } from "../../util/collections.ts";
import { memoizeByKey } from "../../util/memoize.ts";
import type { ControlPlane } from "./control-plane.ts";
import { serveLog } from "./simulated-log.ts";
import type { SimulatedPod } from "./simulated-pod.ts";
import { playPort } from "./simulated-port.ts";
import { playShell } from "./simulated-shell.ts";
import { inputSizeOf, type ScriptResult, SimulatedVolume } from "./simulated-volume.ts";

const frame = (stream: number, data: Uint8Array | string): Buffer =>
  Buffer.concat([Buffer.of(stream), Buffer.from(data)]);

/** Serves what the API server asks of a kubelet: logs, and an exec that executes nothing. */
export function kubeletServer(
  tls: ControlPlane["tls"],
  podNamed: (namespace: string, name: string) => SimulatedPod | undefined,
): Server {
  const volumeIn = memoizeByKey<string, SimulatedVolume>(() => new SimulatedVolume());
  /** A run's results are also on its group's volume. */
  async function collected(pod: SimulatedPod, namespace: string, podName: string): Promise<string> {
    const text = await pod.packed();
    const folder = resultsFolderOf(/^run-\w+/.exec(podName)?.[0] ?? podName);
    for (const { name, data } of unpack(text).files) volumeIn(namespace).write(`${folder}/${name}`, data);
    return text;
  }
  const server = createServer({ cert: readFileSync(tls.cert), key: readFileSync(tls.key) }, (request, response) => {
    const url = new URL(request.url ?? "", "https://kubelet.invalid");
    const [, route, namespace = "", name = "", container] = url.pathname.split("/");
    const pod = route === "containerLogs" ? podNamed(namespace, name) : undefined;
    if (!pod?.hasStarted)
      return void response.writeHead(pod ? 400 : 404).end(`container in pod "${name}" is waiting to start`);
    if (container === COLLECTOR) return void collected(pod, namespace, name).then((text) => response.end(text));
    void serveLog(pod, url.searchParams, response);
  });
  new WebSocketServer({ server }).on("connection", (socket, { url = "" }) => {
    socket.on("error", () => socket.terminate());
    const { pathname, searchParams } = new URL(url, "https://kubelet.invalid");
    const [, , script = "", , root, operation = "", path = "", ...args] = searchParams.getAll("command");
    const [, route, namespace = "", name = ""] = pathname.split("/");
    if (route === "portForward") return playPort(socket, Number(searchParams.get("port")));
    const isRunning = (): boolean => podNamed(namespace, name)?.status["phase"] === "Running";
    const exit = (exitCode: number): void => finish(socket, { exitCode });
    if (playShell(script, { socket, hasTty: searchParams.has("tty"), isRunning, exit })) return;
    if (root !== DATA_FOLDER) {
      const output = script.includes("pack()") ? "begin\nend 0\n" : "[simulated] The sandbox executes no command.\n";
      return finish(socket, { output });
    }
    const input: Buffer[] = [];
    const answerIfWhole = (): void => {
      if (sum(input, ({ length }) => length) < inputSizeOf(operation, args)) return;
      socket.removeAllListeners("message");
      volumeIn(namespace)
        .answer(operation, path, args, Buffer.concat(input))
        .then(
          (result) => finish(socket, result),
          () => finish(socket, { exitCode: 1 }),
        );
    };
    socket.on("message", (data: Buffer) => {
      input.push(data.subarray(1));
      answerIfWhole();
    });
    answerIfWhole();
  });
  return server;
}

function finish(socket: WebSocket, { output = "", errors = "", exitCode = 0 }: ScriptResult): void {
  const failure = { status: "Failure", details: { causes: [{ reason: "ExitCode", message: String(exitCode) }] } };
  const bytes = Buffer.from(output);
  for (let at = 0; at < bytes.length; at += 2 ** 16) socket.send(frame(1, bytes.subarray(at, at + 2 ** 16)));
  socket.send(frame(2, errors));
  socket.send(frame(3, JSON.stringify(exitCode === 0 ? { status: "Success" } : failure)));
  socket.close();
}
