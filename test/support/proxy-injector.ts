import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { json } from "node:stream/consumers";
import { pathOf } from "../../src/kubernetes/api.ts";
import { create } from "../../src/sandbox/cluster/seed.ts";
import { listen, LOOPBACK } from "../../src/sandbox/net.ts";
import { until } from "../../src/support/time.ts";

const KIND = "MutatingWebhookConfiguration";

/** As a service mesh does, adds to every new pod a container that never ends by itself. */
export async function injectProxy({ admin, tls }, image) {
  const limits = { cpu: "100m", memory: "32Mi" };
  const proxy = { name: "proxy", image, command: ["sleep", "100000"], resources: { limits } };
  const patch = Buffer.from(JSON.stringify([{ op: "add", path: "/spec/containers/-", value: proxy }]));
  const cert = readFileSync(tls.cert);
  const server = createServer({ cert, key: readFileSync(tls.key) }, async (request, answer) => {
    const review = await json(request);
    const response = {
      uid: review.request.uid,
      allowed: true,
      patchType: "JSONPatch",
      patch: patch.toString("base64"),
    };
    answer.setHeader("content-type", "application/json").end(JSON.stringify({ ...review, response }));
  });
  const webhook = {
    name: "proxy.gpubot.test",
    clientConfig: { url: `https://${LOOPBACK}:${await listen(server)}`, caBundle: cert.toString("base64") },
    rules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["pods"] }],
    admissionReviewVersions: ["v1"],
    sideEffects: "None",
  };
  const apiVersion = "admissionregistration.k8s.io/v1";
  await create(admin, { apiVersion, kind: KIND, metadata: { name: "proxy" }, webhooks: [webhook] });
  const trial = { metadata: { name: "trial" }, spec: { containers: [{ name: "main", image }] } };
  await until("the webhook", async () =>
    (await admin.text(pathOf("Pod", "default"), { method: "POST", query: { dryRun: "All" }, body: trial })).includes(
      "100000",
    ),
  );
  return {
    async [Symbol.asyncDispose]() {
      await admin.text(pathOf(KIND, "", "proxy"), { method: "DELETE" });
      server.close().closeAllConnections();
    },
  };
}
