import type { ServerResponse } from "node:http";
import { pause } from "../../system/time.ts";
import type { SimulatedPod } from "./simulated-pod.ts";

const stampOf = (at: number): string => `${new Date(at).toISOString().replace("Z", "000000Z")} `;

/** Answers a request for a log as a kubelet does. */
export async function serveLog(pod: SimulatedPod, query: URLSearchParams, response: ServerResponse): Promise<void> {
  let sent = pod.rotated;
  let isLineStart = true;
  function news(): string[] {
    const printed = pod.output.slice(sent);
    sent += printed.length;
    return printed.flatMap(({ at, text }) =>
      text.split(/(?<=\n)/).map((line) => {
        const stamp = isLineStart && query.has("timestamps") ? stampOf(at) : "";
        isLineStart = line.endsWith("\n");
        return stamp + line;
      }),
    );
  }
  const lines = news().slice(-Number(query.get("tailLines") ?? Infinity));
  response.write(Buffer.from(lines.join("")).subarray(0, Number(query.get("limitBytes") ?? Infinity)));
  for (let isOver = !query.has("follow"); !isOver && !response.destroyed;) {
    await pause(50);
    isOver = pod.hasEnded;
    response.write(news().join(""));
  }
  response.end();
}
