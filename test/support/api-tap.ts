import { readFileSync, writeFileSync } from "node:fs";
import { Agent, createServer, request } from "node:https";
import { listen } from "../../src/sandbox/net.ts";

const EXPIRED = `${JSON.stringify({ type: "ERROR", object: { kind: "Status", code: 410, reason: "Expired" } })}\n`;

/** Stands between the bot and the sandbox's API server, to count its requests and to expire or silence its watches. */
export async function tapApi(box) {
  const { cert, key } = box.local.plane.tls;
  const tls = { cert: readFileSync(cert), key: readFileSync(key) };
  const target = new URL(box.local.plane.admin.credentials.server);
  const agent = new Agent({ keepAlive: true, ca: tls.cert });
  const watches = new Map();
  const streams = [];
  const tap = {
    KUBECONFIG: `${box.environment.KUBECONFIG}.tapped`,
    /** All but watches and the probe, which the bot sends whatever it is asked. */
    requests: [],
    /** The logs that it serves itself, by the pod's name, for nodes that have no kubelet. */
    logs: new Map(),
    /** As an API server does whose history has moved on, so that the bot has to list everything again. */
    expireWatches: () => {
      for (const expire of watches.values()) expire();
    },
    /** As a firewall does that has forgotten their connections: they stay open, and nothing more arrives. */
    silenceWatches: (resource) => {
      for (const { path, answer } of streams) if (path.includes(resource)) answer.pause();
    },
  };

  const server = createServer(tls, (incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    const log = tap.logs.get(/\/pods\/([^/]+)\/log\?/.exec(path)?.[1]);
    if (log) return void outgoing.end(path.includes("limitBytes") ? "" : log);
    const isWatch = path.includes("watch=true");
    if (!isWatch && !/^\/(readyz|api|version)(\?|$)/.test(path)) tap.requests.push(`${method} ${path}`);
    const upstream = request({ host: target.hostname, port: target.port, method, path, headers, agent }, (answer) => {
      outgoing.writeHead(answer.statusCode, answer.headers).flushHeaders();
      answer.on("error", () => outgoing.writableEnded || outgoing.destroy());
      if (!isWatch) return void answer.pipe(outgoing);
      // Whole lines only, so that the error can follow at any moment.
      let rest = "";
      answer.setEncoding("utf8").on("end", () => outgoing.end());
      answer.on("data", (text) => {
        const end = (rest += text).lastIndexOf("\n") + 1;
        if (end > 0 && !outgoing.writableEnded) outgoing.write(rest.slice(0, end));
        rest = rest.slice(end);
      });
      streams.push({ path, answer });
      watches.set(outgoing, () => outgoing.end(EXPIRED));
    });
    upstream.on("error", () => outgoing.writableEnded || outgoing.destroy());
    outgoing.on("close", () => (watches.delete(outgoing) || !outgoing.writableEnded) && upstream.destroy());
    incoming.pipe(upstream);
  });
  box.cleanup.defer(() => server.close().closeAllConnections());
  const port = await listen(server);
  writeFileSync(
    tap.KUBECONFIG,
    readFileSync(box.environment.KUBECONFIG, "utf8").replace(`:${target.port}`, `:${port}`),
  );
  return tap;
}
