import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:https";
import { WebSocketServer } from "ws";
import { COLLECTOR } from "../../domain/run.ts";
import type { ControlPlane } from "./control-plane.ts";
import type { SimulatedPod } from "./simulated-pod.ts";

const frame = (stream: number, text: string): Buffer => Buffer.concat([Buffer.of(stream), Buffer.from(text)]);

/** Serves what the API server asks of a kubelet: logs, and an exec that executes nothing. */
export function kubeletServer(
  tls: ControlPlane["tls"],
  podNamed: (namespace: string, name: string) => SimulatedPod | undefined,
): Server {
  const server = createServer({ cert: readFileSync(tls.cert), key: readFileSync(tls.key) }, (request, response) => {
    const url = new URL(request.url ?? "", "https://kubelet.invalid");
    const [, route, namespace = "", name = "", container] = url.pathname.split("/");
    const pod = route === "containerLogs" ? podNamed(namespace, name) : undefined;
    if (!pod?.hasStarted)
      return void response.writeHead(pod ? 400 : 404).end(`container in pod "${name}" is waiting to start`);
    if (container === COLLECTOR) return void pod.packed().then((text) => response.end(text));
    if (url.searchParams.has("timestamps")) return void response.end();
    const tailLines = Number(url.searchParams.get("tailLines") ?? Infinity);
    response.end(
      pod.log
        .split(/(?<=\n)/)
        .slice(-tailLines)
        .join(""),
    );
  });
  new WebSocketServer({ server }).on("connection", (socket, { url = "" }) => {
    socket.on("error", () => socket.terminate());
    const asksForFiles = url.includes("pack%28%29");
    socket.send(frame(1, asksForFiles ? "begin\nend 0\n" : "[simulated] The sandbox executes no command.\n"));
    socket.send(frame(3, JSON.stringify({ status: "Success" })));
    socket.close();
  });
  return server;
}
