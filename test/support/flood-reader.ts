import { excerptOf } from "../../src/diagnosis/program/excerpt.ts";
import { COLLECTOR } from "../../src/domain/own-pods.ts";
import { Api } from "../../src/kubernetes/api.ts";
import { Credentials } from "../../src/kubernetes/credentials.ts";
import { exec } from "../../src/kubernetes/exec.ts";
import { readable } from "../../src/kubernetes/masking.ts";
import { CARD_TAIL, fetchLog } from "../../src/kubernetes/pod-logs.ts";
import { printedResults } from "../../src/kubernetes/results.ts";
import { tailOf } from "../../src/util/log-text.ts";

// Reads one pod's output as the bot would, in a process of its own, and prints what that cost.

const [kubeconfig, way, name] = process.argv.slice(2);
const api = new Api(Credentials.fromFile(kubeconfig));
const pod = {
  metadata: { name, namespace: "ours", annotations: {} },
  spec: { containers: [{ name: "main" }] },
  status: { initContainerStatuses: [{ name: COLLECTOR, state: { terminated: {} } }] },
};
const ways = {
  log: () => fetchLog(api, pod, [], { timeout: 60_000 }),
  exec: async () => readable(await exec(api, pod, ["cat"], { keepBytes: 2 ** 20, timeout: 60_000 }), []),
  results: async () => JSON.stringify(await printedResults(api, pod)),
};

const before = process.memoryUsage.rss();
const text = await ways[way]();
const kept = JSON.stringify([excerptOf(text), tailOf(text, CARD_TAIL)]).length;
const megabytes = Math.round((process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20);
console.log(JSON.stringify({ bytes: Buffer.byteLength(text), end: text.slice(-60), kept, megabytes }));
