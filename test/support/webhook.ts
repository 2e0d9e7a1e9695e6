import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { json } from "node:stream/consumers";
import { pathOf } from "../../src/kubernetes/api.ts";
import { create } from "../../src/sandbox/cluster/seed.ts";
import { listen, LOOPBACK } from "../../src/sandbox/net.ts";
import { until } from "../../src/system/time.ts";
import { job, pod } from "./builders.ts";

const KIND = "MutatingWebhookConfiguration";
const TARGETS = {
  Pod: { apiGroups: [""], resources: ["pods"], trial: pod },
  Job: { apiGroups: ["batch"], resources: ["jobs"], trial: job },
};

/** Has the API server apply a JSON patch to every new object of the kind, until it is disposed of. */
async function mutate({ admin, tls }, kind, operation) {
  const { trial, ...target } = TARGETS[kind];
  const patch = Buffer.from(JSON.stringify([operation])).toString("base64");
  const cert = readFileSync(tls.cert);
  let calls = 0;
  async function admit(request, answer) {
    const review = await json(request);
    const response = { uid: review.request.uid, allowed: true, patchType: "JSONPatch", patch };
    calls++;
    answer.setHeader("content-type", "application/json").end(JSON.stringify({ ...review, response }));
  }
  const server = createServer({ cert, key: readFileSync(tls.key) }, (request, answer) => void admit(request, answer));
  const webhook = {
    name: "mutate.gpubot.test",
    clientConfig: { url: `https://${LOOPBACK}:${await listen(server)}`, caBundle: cert.toString("base64") },
    rules: [{ ...target, apiVersions: ["v1"], operations: ["CREATE"] }],
    admissionReviewVersions: ["v1"],
    sideEffects: "None",
  };
  const apiVersion = "admissionregistration.k8s.io/v1";
  await create(admin, { apiVersion, kind: KIND, metadata: { name: "mutate" }, webhooks: [webhook] });
  const body = trial("trial", { namespace: "default", labels: { app: "trial" } });
  await until("the webhook", async () => {
    await admin.text(pathOf(kind, "default"), { method: "POST", query: { dryRun: "All" }, body });
    return calls > 0;
  });
  return {
    async [Symbol.asyncDispose]() {
      await admin.text(pathOf(KIND, "", "mutate"), { method: "DELETE" });
      server.close().closeAllConnections();
    },
  };
}

/** As a service mesh does, adds to every new pod a container that never ends by itself. */
export function injectProxy(plane, image) {
  const limits = { cpu: "100m", memory: "32Mi" };
  const value = { name: "proxy", image, command: ["sleep", "100000"], resources: { limits } };
  return mutate(plane, "Pod", { op: "add", path: "/spec/containers/-", value });
}

/** As Kueue does in a namespace that has the LocalQueue `default`. */
export const queueJobs = (plane) =>
  mutate(plane, "Job", { op: "add", path: "/metadata/labels/kueue.x-k8s.io~1queue-name", value: "default" });
