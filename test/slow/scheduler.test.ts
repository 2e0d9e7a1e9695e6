import * as fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { podFrom } from "../../src/fit/admission.ts";
import { fit } from "../../src/fit/fit.ts";
import { pathOf } from "../../src/kubernetes/api.ts";
import { Cluster } from "../../src/kubernetes/cluster.ts";
import { Credentials } from "../../src/kubernetes/credentials.ts";
import { podTemplate } from "../../src/snapshot/objects/pod.ts";
import { createLogger } from "../../src/system/log.ts";
import { until } from "../../src/system/time.ts";
import { container, node, object } from "../support/builders.ts";
import { useCourse } from "../support/course.ts";
import {
  claimTemplate,
  deviceClass,
  mounting,
  requiring,
  slice,
  storageClass,
  volume,
  volumeClaim,
} from "../support/situations.ts";

const CLUSTERS = Number(process.env.FIT_CLUSTERS ?? 12);
const PODS = 30;
const ZONE = "topology.kubernetes.io/zone";

const one = fc.constantFrom;
const rarely = (arbitrary, odds = 5) =>
  fc.oneof({ weight: odds, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });
const selector = fc.record({ matchLabels: fc.record({ app: one("a", "b") }) });
const topologyKey = one(ZONE, "kubernetes.io/hostname");

const nodeShape = fc.record({
  gpus: one(0, 1, 2, 4),
  cpu: one("4", "7500m"),
  memory: one("8Gi", "30G"),
  pods: one("4", "110", "110"),
  labels: fc.record({ [ZONE]: one("a", "b", "c", undefined), tier: one("1", "5", undefined) }),
  taints: fc.uniqueArray(
    fc.record({
      key: one("team", "nvidia.com/gpu"),
      value: one("x", "y"),
      effect: one("NoSchedule", "NoExecute", "PreferNoSchedule"),
    }),
    { maxLength: 1 },
  ),
  spec: rarely(fc.constant({ unschedulable: true }), 8),
  devices: one(0, 0, 1, 2),
});

const containerShape = (name, extra = {}) =>
  fc
    .record({
      gpus: one(0, 0, 0, 1, 2),
      cpu: one(undefined, "100m", "1.1", "3"),
      memory: one(undefined, "500M", "3Gi"),
      ports: rarely(
        fc.tuple(
          fc.record({
            containerPort: fc.constant(80),
            hostPort: one(80, 80, 80, 81),
            protocol: one("TCP", "TCP", "TCP", "UDP"),
            hostIP: one(undefined, "127.0.0.2", "127.0.0.3"),
          }),
        ),
        2,
      ),
      ...extra,
    })
    .map((shape) => container({ name, ...shape }));

const terms = fc.record({
  requiredDuringSchedulingIgnoredDuringExecution: fc.array(
    fc.record({ topologyKey, labelSelector: selector, namespaceSelector: one(undefined, {}) }),
    { minLength: 1, maxLength: 2 },
  ),
});

const podShape = fc.record({
  namespace: one("default", "default", "other"),
  labels: fc.record({ app: one("a", "b", "c") }),
  mounts: rarely(one("in-a", "local", "unbound", "missing")),
  claims: rarely(one("one", "two"), 8),
  spec: fc.record({
    containers: fc.tuple(containerShape("main")),
    initContainers: rarely(
      fc.tuple(
        containerShape("first", { restartPolicy: one(undefined, "Always"), ports: fc.constant(undefined) }),
        containerShape("second"),
      ),
      6,
    ),
    nodeSelector: rarely(fc.record({ [ZONE]: one("a", "b") })),
    tolerations: one(
      undefined,
      [{ operator: "Exists" }],
      [{ key: "team", value: "x" }],
      [{ key: "nvidia.com/gpu", operator: "Exists", effect: "NoSchedule" }],
    ),
    runtimeClassName: rarely(fc.constant("heavy"), 8),
    affinity: fc.record({
      nodeAffinity: rarely(
        fc.record({
          requiredDuringSchedulingIgnoredDuringExecution: one(
            requiring("tier", "3", "Gt"),
            requiring("tier", "3", "Lt"),
            requiring(ZONE, "a", "NotIn"),
          ),
        }),
      ),
      podAffinity: rarely(terms, 6),
      podAntiAffinity: rarely(terms, 8),
    }),
    topologySpreadConstraints: rarely(
      fc.tuple(
        fc.record({
          topologyKey,
          labelSelector: selector,
          maxSkew: one(1, 1, 2),
          whenUnsatisfiable: fc.constant("DoNotSchedule"),
          minDomains: one(undefined, undefined, 4),
          nodeTaintsPolicy: one(undefined, "Honor"),
          nodeAffinityPolicy: one(undefined, "Ignore"),
        }),
      ),
      3,
    ),
  }),
});

const clusterShape = fc.record({
  nodes: fc.array(nodeShape, { minLength: 4, maxLength: 6 }),
  pods: fc.array(podShape, { minLength: PODS, maxLength: PODS }),
});

const shapes = await fc.sample(clusterShape, { seed: 34, numRuns: CLUSTERS, unbiased: true });

const course = useCourse({ groups: [{ name: "unused" }], bot: false });
const seen = new Set();
let view;

const inView = (what, look) => until(what, () => look(view.snapshot()), { interval: 2 });
const clear = (kind, namespace) =>
  course.plane.admin.text(pathOf(kind, namespace), { method: "DELETE", body: { gracePeriodSeconds: 0 } });

beforeAll(async () => {
  view = new Cluster(Credentials.fromFile(course.plane.adminKubeconfig), [], createLogger("silent"));
  for (const made of [
    object("Namespace", "other"),
    object("RuntimeClass", "heavy", {
      apiVersion: "node.k8s.io/v1",
      handler: "heavy",
      overhead: { podFixed: { cpu: "2" } },
    }),
    deviceClass(),
    storageClass("local", "kubernetes.io/no-provisioner"),
    ...["default", "other"].flatMap((namespace) => [
      claimTemplate("one", 1, { namespace }),
      claimTemplate("two", 2, { namespace }),
      volume(`in-a-${namespace}`, requiring(ZONE, "a")),
      volume(`local-${namespace}`, requiring(ZONE, "b"), { storageClassName: "local" }),
      volumeClaim("in-a", { namespace, volumeName: `in-a-${namespace}` }),
      volumeClaim("local", { namespace, storageClassName: "local" }),
      volumeClaim("unbound", { namespace, storageClassName: "absent" }),
    ]),
  ])
    await course.create(made);
  await inView(
    "the volumes",
    (snapshot) =>
      view.isWhole &&
      ["default", "other"].every(
        (namespace) =>
          snapshot.of("PersistentVolumeClaim").get("in-a", namespace)?.status.phase === "Bound" &&
          snapshot.of("ServiceAccount").get("default", namespace),
      ),
  );
});
afterAll(() => view.stop());

async function build(nodes, prefix) {
  for (const [kind, namespace] of [["Pod", "default"], ["Pod", "other"], ["Node"], ["ResourceSlice"]])
    await clear(kind, namespace);
  for (const [index, { devices, ...shape }] of nodes.entries()) {
    if (devices > 0) await course.create(slice(`${prefix}-${index}`, devices));
    await course.create(node(`${prefix}-${index}`, shape));
  }
  // Once this has the last node, the scheduler has heard of them all.
  const last = { "kubernetes.io/hostname": `${prefix}-${nodes.length - 1}` };
  await course.create(
    object("Pod", prefix, {
      namespace: "default",
      spec: { containers: [container()], nodeSelector: last, tolerations: [{ operator: "Exists" }] },
    }),
  );
  await inView(
    "the new cluster",
    (snapshot) => snapshot.of("Pod").get(prefix, "default")?.spec.nodeName && snapshot.nodes.length === nodes.length,
  );
}

test.each(shapes.map((shape, index) => [index, shape]))(
  "fit agrees with kube-scheduler on every pod of random cluster %i",
  async (round, { nodes, pods }) => {
    await build(nodes, `c${round}`);
    for (const [index, { namespace, labels, mounts, claims, spec: shape }] of pods.entries()) {
      const name = `c${round}-p${index}`;
      const spec = {
        ...shape,
        ...(mounts && mounting(mounts)),
        resourceClaims: claims && [{ name: "gpu", resourceClaimTemplateName: claims }],
      };
      const before = view.snapshot();
      const fits = fit(
        podFrom(podTemplate.parse(JSON.parse(JSON.stringify({ metadata: { labels }, spec }))), namespace, name, before),
        before,
      );
      const fitting = fits.filter(({ misfits }) => misfits.length === 0).map((nodeFit) => nodeFit.node.metadata.name);

      await course.create(object("Pod", name, { namespace, metadata: { labels }, spec }));
      const verdict = await inView(`a verdict on ${name}`, (snapshot) => {
        const { spec: placed, status } = snapshot.of("Pod").get(name, namespace) ?? {};
        const claimsSettled =
          !claims ||
          snapshot
            .of("ResourceClaim")
            .in(namespace)
            .some((claim) => claim.metadata.name.startsWith(`${name}-`) && claim.status.allocation);
        // The scheduler may try once before it has heard of the pod's new claim.
        const refusal = status?.conditions.find(
          ({ reason, message }) => reason === "Unschedulable" && !message.includes("resourceclaim"),
        );
        return (claimsSettled && placed?.nodeName) || (refusal && "nowhere");
      });
      expect(
        fitting.length > 0 ? fitting : ["nowhere"],
        JSON.stringify({ name, spec, fits: fits.map(({ misfits }) => misfits.map(({ reason }) => reason)) }),
      ).toContain(verdict);

      for (const { misfits } of fits)
        seen.add(misfits.length === 1 ? misfits[0].reason : misfits.length === 0 && "fits");
      if (verdict !== "nowhere") continue;
      await course.delete("Pod", namespace, name);
      await inView(`${name} gone`, (snapshot) => !snapshot.of("Pod").get(name, namespace));
    }
  },
);

test("each filter was, on some node, the only one to say no", () => {
  expect([...seen]).toEqual(
    expect.arrayContaining([
      "fits",
      "cordoned",
      "taint",
      "selector",
      "port",
      "resource",
      "claim",
      "volume",
      "spread",
      "affinity",
      "device",
    ]),
  );
});
