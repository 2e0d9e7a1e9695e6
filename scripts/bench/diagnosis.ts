// Times a diagnosis, remedies and wording included, on a made-up cluster. docs/performance.md gives the method.
import { render } from "../../src/chat/discord/render.ts";
import { diagnose } from "../../src/diagnosis/diagnose.ts";
import { subjectOf } from "../../src/diagnosis/subject.ts";
import { ALL_KINDS } from "../../src/snapshot/objects/kinds.ts";
import { Snapshot } from "../../src/snapshot/snapshot.ts";
import { findWorkload } from "../../src/snapshot/workloads.ts";
import { diagnosisCard } from "../../src/views/diagnosis.ts";
import { whoCard } from "../../src/views/who.ts";
import { cluster, job, node, pod, quota } from "../../test/support/builders.ts";
import { rollout, taint, zone } from "../../test/support/situations.ts";

const NODES = 1000;
const ROUNDS = 40;
const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const tolerant = { tolerations: [{ key: "nvidia.com/gpu", operator: "Exists" }] };
const sameApp = { labelSelector: { matchLabels: { app: "app-0" } } };

// Eight GPUs and ten pods to a node, each pod under a Job of its own. On every tenth node one GPU is free.
const objects = range(NODES).flatMap((n) => [
  node(`gpu-${n}`, {
    gpus: 8,
    cpu: "64",
    memory: "512Gi",
    labels: { ...zone(`zone-${n % 3}`), card: "A100" },
    taints: [taint("nvidia.com/gpu")],
  }),
  ...range(10).flatMap((p) => {
    const shape = {
      namespace: p === 9 ? "ours" : `team-${(n + p) % 50}`,
      gpus: Number(p < (n % 10 ? 8 : 7)),
      cpu: "4",
      memory: "16Gi",
    };
    return [
      job(`work-${n}-${p}`, shape),
      pod(`work-${n}-${p}-x`, { ...shape, on: `gpu-${n}`, owner: `Job/work-${n}-${p}`, labels: { app: `app-${p}` } }),
    ];
  }),
]);

const SITUATIONS = {
  "every GPU busy": [
    pod("it", {
      ...tolerant,
      nodeSelector: { card: "A100" },
      affinity: {
        nodeAffinity: {
          requiredDuringSchedulingIgnoredDuringExecution: {
            nodeSelectorTerms: [
              {
                matchExpressions: [
                  {
                    key: "kubernetes.io/hostname",
                    operator: "NotIn",
                    values: range(NODES / 10).map((n) => `gpu-${n * 10}`),
                  },
                ],
              },
            ],
          },
        },
      },
    }),
  ],
  "free GPUs scattered": [pod("it", { ...tolerant, gpus: 4 })],
  "too large, no toleration, misspelt label": [pod("it", { gpus: 16, nodeSelector: { card: "a100" } })],
  "anti-affinity and spread": [
    pod("it", {
      ...tolerant,
      affinity: {
        podAntiAffinity: {
          requiredDuringSchedulingIgnoredDuringExecution: [
            { ...sameApp, topologyKey: "kubernetes.io/hostname", namespaceSelector: {} },
          ],
        },
      },
      topologySpreadConstraints: [
        { ...sameApp, topologyKey: "topology.kubernetes.io/zone", maxSkew: 1, whenUnsatisfiable: "DoNotSchedule" },
      ],
    }),
  ],
  "quota full, and no pod yet": [
    job("it", { ...tolerant, gpus: 2, cpu: "4" }),
    quota({ "requests.cpu": String(4 * NODES) }),
  ],
  "a Deployment's update, with no toleration": rollout(range(5).map((n) => `gpu-${n * 10}`)),
};

function time(work: () => void): number[] {
  return range(ROUNDS).map(() => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
}

/** As the bot has it once its watches have brought 100 changes each to pods, Jobs and nodes. */
function afterChanges(snapshot: Snapshot): Snapshot {
  const tables = ALL_KINDS.map((kind) => {
    const all = [...snapshot.of(kind).all()];
    const replacements = range(Math.min(100, all.length)).map((index) => {
      const at = Math.floor((index * all.length) / Math.min(100, all.length));
      const before = all[at];
      return { before, after: (all[at] = { ...before }) };
    });
    return [kind, snapshot.of(kind).succeededBy(all, replacements)];
  });
  return new Snapshot(Object.fromEntries(tables), snapshot.moment);
}

const reader = { language: "en", namespaces: ["ours"] } as const;
const rows: Record<string, object> = {};
function report(name: string, times: number[], answer = ""): void {
  const sorted = times.toSorted((a, b) => a - b);
  const ms = (value = 0): number => Number(value.toFixed(1));
  rows[name] = {
    "median ms": ms(sorted[ROUNDS / 2]),
    "p95 ms": ms(sorted[Math.ceil(ROUNDS * 0.95) - 1]),
    "first ms": ms(times[0]),
    answer,
  };
}

for (const [name, asked] of Object.entries(SITUATIONS)) {
  let snapshot = cluster(objects, asked);
  let answer = "";
  const times = time(() => {
    snapshot = afterChanges(snapshot);
    const findings = diagnose(subjectOf(findWorkload("it", "ours", snapshot), snapshot), snapshot);
    render(diagnosisCard("it", findings, snapshot.moment), reader);
    answer = `${findings[0].code}, ${findings.flatMap(({ remedies }) => remedies).filter(({ checked }) => checked).length} checked`;
  });
  report(name, times, answer);
}
let plain = cluster(objects);
report(
  "who",
  time(() => render(whoCard((plain = afterChanges(plain)), undefined, { whole: false }), reader)),
);
const json = JSON.stringify(objects);
report(
  "baseline: JSON.parse of the same objects",
  time(() => JSON.parse(json)),
);

console.log(`${NODES} nodes, ${NODES * 10} pods and as many Jobs`);
console.table(rows);
