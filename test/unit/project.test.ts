import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { houseRules } from "../../src/config/settings.ts";
import { UserError } from "../../src/locales/user-error.ts";
import { changesBetween } from "../../src/manifests/fields.ts";
import { askingFor, stopFor } from "../../src/manifests/gpu-time.ts";
import { projectNameOf } from "../../src/manifests/manifest.ts";
import { planSteps } from "../../src/manifests/plan.ts";
import { readManifests } from "../../src/manifests/read.ts";
import { withoutValues } from "../../src/manifests/server-words.ts";
import { defaultsFor } from "../../src/runs/defaults.ts";
import { slimOrThrow } from "../../src/snapshot/objects/kinds.ts";
import { HOUR, MINUTE } from "../../src/util/duration.ts";
import { decodeText } from "../../src/util/text-file.ts";
import {
  cluster,
  container,
  group,
  job,
  limitRange,
  minutesAgo,
  node,
  NOW,
  object,
  pod,
  podSpec,
  quota,
  words,
} from "../support/builders.ts";
import { CODE_PAGES } from "../support/code-pages.ts";

const GPU = "nvidia.com/gpu";
const runtime = object("RuntimeClass", "nvidia", { apiVersion: "node.k8s.io/v1", handler: "nvidia" });
const pool = { selector: { team: "a" }, tolerations: [{ key: "dedicated", value: "a", effect: "NoSchedule" }] };

function deployment({ kind = "Deployment", metadata, spec, annotations, labels, ...rest } = {}) {
  const template = { metadata: { labels: { app: "miner", ...labels }, annotations }, spec: podSpec(rest) };
  return object(kind, "miner", { apiVersion: "apps/v1", metadata, spec: { template, ...spec } });
}
const withContainer = (fields) => deployment({ containers: [container({ gpus: 1, ...fields })] });
const read = (text) => readManifests({ name: "app.yaml", files: [{ name: "app.yaml", text }] });

function plan(objects, { settings, world = [], existing = [], ...facts } = {}) {
  const ours = group(settings);
  const snapshot = cluster(node("gpu-1"), node("cpu-1", { gpus: 0 }), runtime, ...world);
  const { entries, problems: unread } = read(typeof objects === "string" ? objects : JSON.stringify(objects));
  const live = existing.map((raw) => slimOrThrow("Deployment", raw));
  const { problems, ...rest } = planSteps(entries, "app", {
    group: ours,
    namespace: "ours",
    snapshot,
    defaultsFor: (gpus) => defaultsFor(askingFor(gpus), ours, snapshot),
    existing: new Map(live.map((workload) => ["deployment/miner", { metadata: workload.metadata, workload }])),
    imageBytes: new Map(),
    runs: [],
    othersInLine: 0,
    windows: [],
    ...facts,
  });
  return { ...rest, problems: [...unread, ...problems].map(({ text }) => words(text)) };
}

function problemsOf(text) {
  try {
    return plan(text).problems.join("\n");
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

describe("reading", () => {
  const map = (name) => object("ConfigMap", name, { data: { a: "1" } });
  const HEAD = "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }\n";
  test.each([
    ["documents, some empty", `---\n${stringify(map("a"))}---\n# nothing\n---\n${stringify(map("b"))}...\n`],
    ["a List", stringify({ apiVersion: "v1", kind: "List", items: [map("a"), map("b")] })],
    [
      "a typed list",
      JSON.stringify({ apiVersion: "v1", kind: "ConfigMapList", items: [{ metadata: { name: "a" } }, map("b")] }),
    ],
    ["JSON with tabs", JSON.stringify([map("a"), map("b")], null, "\t")],
    ["a code fence", `\`\`\`yaml\n${HEAD}---\n${stringify(map("b"))}\`\`\`\n`],
    ["a merge", "- &a { apiVersion: v1, kind: ConfigMap, metadata: { name: a } }\n- { <<: *a, metadata: { name: b } }"],
  ])("%s", (_, text) => {
    expect(read(text)).toMatchObject({ entries: [{ ref: "configmap/a" }, { ref: "configmap/b" }], problems: [] });
  });

  test("scalars mean what they do to kubectl", () => {
    const [{ written }] = read(`${HEAD}x: [yes, 0644, 0o644, 2026-03-02, 12:30, ., e5, 1e3, "no"]`).entries;
    expect(written.x).toEqual([true, 420, 420, "2026-03-02", "12:30", ".", "e5", 1000, "no"]);
  });

  const bomb = (use) =>
    Array.from({ length: 30 }, (_, i) => `k${i + 1}: &k${i + 1} ${use(`*k${i}, *k${i}, *k${i}`)}`).join("\n");
  test.each([
    ["nothing", "", /no manifest in app.yaml/],
    ["a Compose file", "services: { web: { image: nginx } }", /no manifest/],
    ["a tab", `${HEAD}data:\n\ta: hunter2`, /line 5.*tab/],
    ["an open quote", `${HEAD}data:\n  a: "hunter2`, /line 5.*quotes/],
    ["a missing ---", HEAD + HEAD, /line 4.*---/],
    ["a password that reads as an alias", `${HEAD}data: { a: *hunter2 }`, /line 4.*asterisk/],
    ["a password that reads as a tag", `${HEAD}data:\n  a: !hunter2`, /line 5.*quotes/],
    ["a Helm template", `${HEAD}data:\n  a: {{ .Values.a }}`, /line 5.*helm template/],
    ["an alias bomb", `k0: &k0 [a]\n${bomb((aliases) => `[${aliases}]`)}`, /expand too far/],
    ["a merge bomb", `k0: &k0 { a: b }\n${bomb((aliases) => `{ <<: [${aliases}] }`)}`, /expand too far/],
    ["a ring", "a: &a [*a]", /asterisk/],
    ["endless nesting", "[".repeat(20_000) + "]".repeat(20_000), /nested too deeply|cannot read/],
    ["endless brackets", "]".repeat(400_000), /too long/],
    ["too many objects", `${HEAD}---\n`.repeat(51), /50 objects/],
    ["the same object twice", `${HEAD}---\n${HEAD}`, /also in app.yaml/],
    ["a Secret", stringify(object("Secret", "a", { stringData: { a: "hunter2" } })), /never handle Secrets/],
    ["another kind", stringify(pod("a")), /only ConfigMap/],
    ["an old version", stringify({ ...deployment(), apiVersion: "extensions/v1beta1" }), /write apps\/v1/],
    ["a bad name", stringify(map("../secrets/a")), /metadata.name: give/],
    [
      "an unquoted value",
      stringify(withContainer({ env: [{ name: "PIN", value: 2222 }] })),
      /env\[PIN].value has to be text/,
    ],
    [
      "variables as in Compose",
      stringify(withContainer({ env: ["A=hunter2"] })),
      /env\[0] has to be of the type object/,
    ],
    ["no image", stringify(deployment({ containers: [{ name: "a" }] })), /containers\[a].image is missing/],
  ])("refuses %s", (_, text, reason) => {
    expect(problemsOf(text)).toMatch(reason);
    expect(problemsOf(text)).not.toMatch(/hunter2|2222/);
  });

  test("no text brings anything but problems or a refusal", async () => {
    const sample = stringify([withContainer({ env: [{ name: "A", value: "b" }] }), job("once"), map("a")]);
    const pieces = [
      "&a ",
      "*a",
      "<<: ",
      "!!binary ",
      "!!set ",
      "? ",
      "- ",
      "\n---\n",
      "{",
      "]",
      "~",
      "\n",
      "__proto__: ",
      "toString: ",
    ];
    const spliced = fc
      .array(fc.tuple(fc.nat(sample.length), fc.nat(12), fc.oneof(fc.constantFrom(...pieces), fc.string())), {
        maxLength: 3,
      })
      .map((edits) => edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), sample));
    const retyped = fc.tuple(fc.nat(70), fc.oneof(fc.jsonValue(), fc.constant({ toString: 1 }))).map(([nth, other]) => {
      let seen = 0;
      return JSON.stringify(parse(sample), (_, value) => (seen++ === nth ? other : value));
    });
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(fc.string({ unit: "binary" }), spliced, retyped),
        async (text) => void problemsOf(text),
      ),
      { numRuns: 600 },
    );
  });

  test.each([
    ["Proyecto_Final (2).YAML", "proyecto-final-2"],
    ["minería.yml.txt", "mineria"],
    ["проект.zip", "project"],
  ])("%s is the project %s", (file, name) => expect(projectNameOf(file)).toBe(name));
});

describe("vetting", () => {
  const service = (spec) => object("Service", "a", { spec });
  const claim = (spec) => object("PersistentVolumeClaim", "a", { spec });
  const volume = (source) => deployment({ volumes: [{ name: "v", ...source }] });
  const from = (source) => withContainer({ envFrom: [source] });
  test.each([
    ["metadata.namespace", deployment({ metadata: { namespace: "theirs" } })],
    ["serviceAccountName", deployment({ serviceAccountName: "gpubot" })],
    ["serviceAccount", deployment({ serviceAccount: "gpubot" })],
    ["automountServiceAccountToken", deployment({ automountServiceAccountToken: true })],
    [
      "volumes[v].projected.sources[0].serviceAccountToken",
      volume({ projected: { sources: [{ serviceAccountToken: {} }] } }),
    ],
    ["nodeName", deployment({ nodeName: "gpu-1" })],
    ["priorityClassName", job("a", { priorityClassName: "high" })],
    ["priority", deployment({ priority: 9 })],
    ["schedulerName", deployment({ schedulerName: "mine" })],
    ["runtimeClassName", deployment({ runtimeClassName: "other" })],
    ["resourceClaims", deployment({ resourceClaims: [{ name: "gpu" }] })],
    ["tolerations[0]", deployment({ tolerations: [{ operator: "Exists" }] })],
    ["tolerations[0]", deployment({ tolerations: [{ key: "dedicated", value: "b" }] })],
    ["tolerations[0]", deployment({ tolerations: [{ key: "dedicated", operator: "Exists" }] })],
    ["terminationGracePeriodSeconds", deployment({ terminationGracePeriodSeconds: 9999 })],
    ["volumes[v].hostPath", volume({ hostPath: {} })],
    ["volumes[v].nfs", volume({ nfs: { path: "/" } })],
    [
      "initContainers[main].securityContext.privileged",
      deployment({ initContainers: [container({ securityContext: { privileged: true } })] }),
    ],
    [
      "containers[main].env[NVIDIA_VISIBLE_DEVICES].name",
      withContainer({ env: [{ name: "NVIDIA_VISIBLE_DEVICES", value: "all" }] }),
    ],
    ["containers[main].envFrom", from({ secretRef: { name: "a" } })],
    ["containers[main].envFrom", from({ configMapRef: { name: "elsewhere" } })],
    ["containers[main].envFrom", from({ prefix: "NV", secretRef: { name: "a" } })],
    ["containers[main].image", deployment({ image: "<your-user>/miner" })],
    ["data.NVIDIA_VISIBLE_DEVICES", object("ConfigMap", "a", { data: { NVIDIA_VISIBLE_DEVICES: "all" } })],
    ["metadata.name", object("ConfigMap", "run-bcdfgh-files")],
    ["spec.template.metadata.labels.gpubot/run", deployment({ labels: { "gpubot/run": "run-bcdfgh" } })],
    [
      "metadata.labels.app.kubernetes.io/managed-by",
      deployment({ metadata: { labels: { "app.kubernetes.io/managed-by": "gpubot" } } }),
    ],
    [
      "metadata.annotations.gpubot/gpus-since",
      deployment({ metadata: { annotations: { "gpubot/gpus-since": "2099" } } }),
    ],
    ["metadata.ownerReferences", deployment({ metadata: { ownerReferences: [{ kind: "Job", name: "a" }] } })],
    ["metadata.finalizers", deployment({ metadata: { finalizers: ["a/b"] } })],
    ["spec.externalIPs", service({ externalIPs: ["192.0.2.1"] })],
    ["spec.type", service({ type: "NodePort" })],
    ["spec.volumeName", claim({ volumeName: "theirs" })],
    ["spec.selector", claim({ selector: { matchLabels: { a: "b" } } })],
    [
      "volumes[v].ephemeral.volumeClaimTemplate.spec.volumeName",
      volume({ ephemeral: { volumeClaimTemplate: { spec: { volumeName: "a" } } } }),
    ],
    [
      "spec.volumeClaimTemplates[0].spec.volumeName",
      deployment({ kind: "StatefulSet", spec: { volumeClaimTemplates: [claim({ volumeName: "a" })] } }),
    ],
    ["spec.parallelism", job("a", { jobSpec: { parallelism: 0 } })],
    ["spec.parallelism", job("a", { gpus: 0, jobSpec: { parallelism: 33 } })],
    ["spec.backoffLimit", job("a", { jobSpec: { parallelism: 2, backoffLimit: 21 } })],
    ["spec.podFailurePolicy", job("a", { jobSpec: { parallelism: 2, podFailurePolicy: { rules: [] } } })],
    ["subdomain", job("a", { subdomain: "peers", jobSpec: { parallelism: 2 } })],
    ["spec.completions", job("a", { jobSpec: { completions: 101 } })],
  ])("refuses %s (%#)", (field, manifest) => {
    const { problems } = plan([manifest], { settings: { pool } });
    expect(problems.map((problem) => problem.split(": ")[0])).toEqual([field]);
  });

  test.each([
    [
      "the group's own",
      deployment({ runtimeClassName: "nvidia", tolerations: [...pool.tolerations, { key: GPU, operator: "Exists" }] }),
    ],
    ["defaults spelt out", deployment({ hostNetwork: false, schedulerName: "default-scheduler", priority: 0 })],
    ["variables from the same upload", [from({ configMapRef: { name: "a" } }), object("ConfigMap", "a")]],
    ["variables under a prefix", from({ prefix: "APP_", secretRef: { name: "a" } })],
    ["any variables without a GPU", withContainer({ gpus: 0, envFrom: [{ secretRef: { name: "a" } }] })],
    ["the label that spares from the sweep", deployment({ metadata: { labels: { "gpubot/keep": "true" } } })],
    ["data that reads like a field", object("ConfigMap", "a", { data: { "metadata.finalizers": "a", nodeName: "b" } })],
  ])("takes %s", (_, manifests) => expect(plan([manifests], { settings: { pool } }).problems).toEqual([]));

  test("the server's words lose the values of variables, and keep the fields' names", () => {
    const manifest = withContainer({
      env: [
        { name: "A", value: 'hun"ter2' },
        { name: "B", value: "Port" },
      ],
    });
    expect(withoutValues('containerPort: Invalid value: "hun\\"ter2"', manifest)).toBe(
      'containerPort: Invalid value: "[hidden]"',
    );
  });
});

describe("adapting", () => {
  const podIn = (manifest, facts) => plan([manifest], facts).steps[0].manifest.spec.template.spec;

  test("a pod gets what a run gets, and its helpers see no GPU", () => {
    const spec = podIn(deployment({ initContainers: [container({ name: "fetch" })] }), {
      settings: { pool, pullSecret: "hub" },
    });
    expect(spec).toMatchObject({
      runtimeClassName: "nvidia",
      nodeSelector: { team: "a" },
      tolerations: [{ key: GPU }, { key: "dedicated" }],
      imagePullSecrets: [{ name: "hub" }],
      automountServiceAccountToken: false,
      initContainers: [{ env: [{ name: "NVIDIA_VISIBLE_DEVICES", value: "void" }] }],
    });
    expect(spec.containers[0].env).toBeUndefined();
  });

  const cpuQuota = quota({ "requests.cpu": "4", "limits.cpu": "8" });
  test.each([
    ["no quota, no sizes", undefined, [], undefined],
    ["a tenth of the quota", undefined, [cpuQuota], { requests: { cpu: "400m" }, limits: { cpu: "800m" } }],
    [
      "no limit below the request",
      { requests: { cpu: 3 } },
      [cpuQuota],
      { requests: { cpu: "3" }, limits: { cpu: "3" } },
    ],
    ["a limit is enough", { limits: { cpu: "1" } }, [cpuQuota], { limits: { cpu: "1" } }],
    [
      "a LimitRange's sizes, without its GPU",
      undefined,
      [cpuQuota, limitRange({ default: { cpu: "1", [GPU]: "1" }, defaultRequest: { cpu: "1" } })],
      { limits: { [GPU]: "0" } },
    ],
  ])("%s", (_, resources, world, expected) => {
    expect(
      podIn(deployment({ containers: [{ name: "a", image: "a", resources }] }), { world }).containers[0].resources,
    ).toEqual(expected);
  });

  test("a Job's time limit is the shorter of its deadlines, or the group's default", () => {
    const { steps } = plan([job("a", { activeDeadlineSeconds: 90, jobSpec: { activeDeadlineSeconds: 60 } }), job("b")]);
    expect(steps.map((step) => step.job.spec)).toMatchObject([
      { name: "a", gpus: 1, timeLimitSeconds: 60, image: "sandbox/train:1", env: [] },
      { name: "b", timeLimitSeconds: 1800 },
    ]);
  });

  test("changes name fields, and show only harmless values", () => {
    const version = (image, value, more = []) => withContainer({ image, env: [...more, { name: "KEY", value }] });
    expect(changesBetween(version("a:1", "old"), version("a:2", "new", [{ name: "MORE", value: "x" }]))).toEqual([
      "containers[main].image: a:1 → a:2",
      "containers[main].env[KEY].value",
      "+ containers[main].env[MORE]",
    ]);
  });
});

describe("house rules", () => {
  const rules = (set) => ({ settings: { rules: houseRules(set) } });
  const applied = (replicas) =>
    deployment({
      metadata: {
        namespace: "ours",
        labels: { "gpubot/project": "first" },
        annotations: { "gpubot/gpus-since": minutesAgo(50) },
      },
      spec: { replicas },
    });
  const two = deployment({ spec: { replicas: 2 } });
  const window = (start) => ({ start: NOW + start * MINUTE, end: NOW + 5 * HOUR });

  test.each([
    [
      "every image counts",
      deployment({ initContainers: [container({ image: "evil:1" })] }),
      rules({ allowedImages: ["sandbox/*"] }),
      /^evil:1.*allowedImages/,
    ],
    [
      "a large image",
      deployment(),
      { ...rules({ largestImage: 1 }), imageBytes: new Map([["sandbox/train:1", 2]]) },
      /largestImage/,
    ],
    ["replicas add up", two, rules({ mostGpus: 1 }), /need 2 GPUs.*holds 0 besides/],
    [
      "with what the group holds",
      deployment(),
      { ...rules({ mostGpus: 1 }), world: [pod("a", { on: "gpu-1" })] },
      /holds 1 besides/,
    ],
    ["the quota", two, { world: [quota({ [`requests.${GPU}`]: "1" })] }, /need 2 of requests.nvidia/],
    ["a long Job", job("a", { activeDeadlineSeconds: 7200 }), rules({ longestTime: HOUR }), /Use 3600 or less/],
    ["too many Jobs", [job("a"), job("b")], rules({ mostWaiting: 1 }), /mostWaiting/],
    ["maintenance", deployment(), { windows: [window(-1)] }, /because of maintenance/],
    ["starting while others wait", deployment(), { othersInLine: 2, existing: [applied(0)] }, /ahead of 2 runs/],
    ["growing while others wait", two, { othersInLine: 1, existing: [applied(1)] }, /ahead of 1 run/],
    ["what kubectl made", deployment(), { existing: [deployment()] }, /did not make it/],
  ])("%s", (_, manifests, facts, reason) => {
    expect(plan([manifests], facts).problems).toEqual([expect.stringMatching(reason)]);
  });

  test.each([
    ["an update keeps its clock, even while others wait", 1, 1, 10],
    ["one that was stopped starts a new clock", 0, 0, 60],
  ])("%s", (_, replicas, othersInLine, minutes) => {
    expect(
      plan([deployment()], { ...rules({ longestTime: HOUR }), othersInLine, existing: [applied(replicas)] }),
    ).toMatchObject({
      project: "first",
      problems: [],
      steps: [{ hold: { gpus: 1, stop: { at: NOW + minutes * MINUTE, rule: "time" } } }],
    });
  });

  test.each([
    [23, [], 240, "time"],
    [15, [], 60, "quiet-hours"],
    [13, [], 0, "quiet-hours"],
    [15, [window(30)], 30, "maintenance"],
    [15, [{ ...window(30), endedAt: NOW }], 60, "quiet-hours"],
  ])("at 14:00, with quiet hours from %i (%#)", (from, windows, minutes, rule) => {
    const ours = group({
      rules: houseRules({ longestTime: 4 * HOUR }),
      quietHours: { from: from * HOUR, to: 7 * HOUR, timeZone: "UTC" },
    });
    expect(stopFor(NOW, ours, windows, NOW)).toEqual({ at: NOW + minutes * MINUTE, rule });
  });
});

test("a code page is refused where it would garble a manifest, and harmless in a comment", () => {
  const head = "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: texts }\n";
  const refusalsOf = (bytes) => read(decodeText(bytes)).problems.map(({ text }) => words(text));
  const refused = [expect.stringMatching(/app.yaml is not saved as UTF-8/)];
  expect(refusalsOf(CODE_PAGES.ru(`${head}data: { greeting: Привет }`))).toEqual(refused);
  expect(refusalsOf(Buffer.from(head, "utf16le"))).toEqual(refused);
  expect(refusalsOf(CODE_PAGES.ru(`${head}data: { greeting: hello } # Привет`))).toEqual([]);
});

describe("a Job of several pods", () => {
  const specOf = (jobSpec, spec) => plan([job("a", { jobSpec, ...spec })]).steps[0].job.spec;

  test.each([
    [{ parallelism: 1, completions: 1 }, undefined],
    [{ parallelism: 4, completions: 1 }, undefined],
    [{ parallelism: 3 }, { atOnce: 3, backoffLimit: 0 }],
    [{ completions: 3 }, { atOnce: 1, completions: 3, backoffLimit: 0 }],
    [
      { parallelism: 8, completions: 3, backoffLimit: 2 },
      { atOnce: 3, completions: 3, backoffLimit: 2 },
    ],
    [{ completionMode: "Indexed" }, { atOnce: 1, completions: 1, isIndexed: true, backoffLimit: 0 }],
  ])("%j", (jobSpec, pods) => expect(specOf(jobSpec).pods).toEqual(pods));

  test("gets a pod's deadline once for each turn", () => {
    expect(specOf({ parallelism: 2, completions: 5 }, { activeDeadlineSeconds: 60 }).timeLimitSeconds).toBe(180);
  });

  test("gets sizes with which the quota holds all its pods", () => {
    const world = [quota({ "limits.cpu": "4", "limits.memory": "8Gi" })];
    expect(plan([job("a", { gpus: 0, jobSpec: { parallelism: 8 } })], { world }).problems).toEqual([]);
    expect(plan([job("a", { gpus: 0, cpu: "1", jobSpec: { parallelism: 8 } })], { world }).problems).toEqual([
      expect.stringMatching(/limits.cpu/),
    ]);
  });
});
