import { expect, test } from "vitest";
import { fit, signatureOf } from "../../src/fit/fit.ts";
import { cluster, container, node, pod } from "../support/builders.ts";
import { claiming, mounting, taint, zone } from "../support/situations.ts";

const app = { labelSelector: { matchLabels: { app: "a" } }, topologyKey: "kubernetes.io/hostname" };
const apart = { affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [app] } } };
const inZone = { matchExpressions: [{ key: "topology.kubernetes.io/zone", operator: "In", values: ["b"] }] };

/** Each fits other nodes than the plain one does, or the same for other reasons. */
const VARIANTS = {
  plain: {},
  gpus: { gpus: 2 },
  priority: { priority: 10 },
  tolerations: { tolerations: [{ operator: "Exists" }] },
  selector: { nodeSelector: zone("b") },
  nodeAffinity: {
    affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [inZone] } } },
  },
  port: { containers: [container({ gpus: 1, ports: [{ containerPort: 80, hostPort: 80 }] })] },
  volume: mounting("absent"),
  device: claiming("absent"),
  apart,
  repelled: { labels: { app: "a" } },
  spread: {
    topologySpreadConstraints: [{ ...app, topologyKey: "rack", maxSkew: 1, whenUnsatisfiable: "DoNotSchedule" }],
  },
};

const snapshot = cluster(
  node("a", { gpus: 2 }),
  node("b", { labels: zone("b"), taints: [taint("team")] }),
  node("c"),
  pod("there", { on: "a", labels: { app: "a" }, ...VARIANTS.port, ...apart }),
  pod("nominated", { status: { nominatedNodeName: "c" } }),
  pod("plain", { namespace: "theirs" }),
  Object.entries(VARIANTS).map(([name, spec]) => pod(name, spec)),
);
const named = (name, namespace = "ours") => snapshot.of("Pod").get(name, namespace);
const signature = (...name) => signatureOf(named(...name), snapshot);

test("pods of two groups that ask for the same are fitted as one", () => {
  expect(signature("plain")).toBeDefined();
  expect(signature("plain", "theirs")).toBe(signature("plain"));
  expect(fit(named("plain", "theirs"), snapshot)).toEqual(fit(named("plain"), snapshot));
});

test.each([...Object.keys(VARIANTS).slice(1), "nominated"])("%s sets a pod apart", (name) => {
  expect(fit(named(name), snapshot)).not.toEqual(fit(named("plain"), snapshot));
  expect(signature(name)).not.toBe(signature("plain"));
});
