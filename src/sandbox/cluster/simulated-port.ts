import type { WebSocket } from "ws";

const pageFor = (port: number): string => `<!doctype html>
<title>Simulated</title>
<p>[simulated] This is port ${port} of a simulated pod. On a real cluster, you would see your Jupyter or TensorBoard here.</p>
`;

/** Answers a forwarded connection to any port with one page. */
export function playPort(socket: WebSocket, port: number): void {
  // The data's channel and the errors' both open with the port's number.
  for (const channel of [0, 1]) socket.send(Buffer.of(channel, port % 256, port >> 8));
  socket.once("message", () => {
    const page = pageFor(port);
    const head = `HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nContent-Length: ${page.length}\r\nConnection: close`;
    socket.send(Buffer.from(`\0${head}\r\n\r\n${page}`));
    socket.close();
  });
}
