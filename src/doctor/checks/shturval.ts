import { parse } from "yaml";
import { z } from "zod";
import { nodeNames, some } from "../../diagnosis/names.ts";
import { code, joined, say, type Text } from "../../locales/phrase.ts";
import { columnsOf, type CustomObject } from "../../snapshot/extras.ts";
import { gpuSignOf } from "../../snapshot/gpu-hardware.ts";
import { unique } from "../../util/collections.ts";
import type { HealthProblem, Check } from "../checkup.ts";

// Shturval's objects have no public schema. Only their columns, `spec.mode` and a few custom values are read.

const NEEDED = /^(kubeflow-step-\d+|gpu-operator)$/;
const mapping = z.record(z.string(), z.unknown());

function shown(object: CustomObject): Text[] {
  const columns = Object.entries(columnsOf(object));
  return columns.length > 0
    ? [joined(" · ", ...columns.slice(0, 8).map(([name, value]) => code(`${name}: ${value.slice(0, 80)}`)))]
    : [];
}

/** The custom values may be a mapping or YAML text, under any field of the spec. */
function customValue(object: CustomObject | undefined, path: readonly string[]): unknown {
  const read = (field: unknown): unknown => {
    try {
      return typeof field === "string" ? parse(field, { logLevel: "error" }) : field;
    } catch {
      return undefined;
    }
  };
  return Object.values(object?.spec ?? {})
    .map((field) => path.reduce((value, key) => mapping.safeParse(value).data?.[key], read(field)))
    .find((value) => value !== undefined);
}

export const platformServices: Check = ({ extras }) =>
  (extras?.objects.ssc ?? []).flatMap((service): HealthProblem[] => {
    const { name } = service.metadata;
    const mode = z.string().safeParse(service.spec?.["mode"]).data;
    const commands = [`kubectl describe ssc ${name}`];
    if (mode !== undefined && mode !== "auto")
      return NEEDED.test(name)
        ? [
            {
              code: "ssc-mode",
              severity: "fault",
              summary: say("doctor.sscMode", { name, mode }),
              fix: say("doctor.setAuto"),
              commands: [`kubectl patch ssc ${name} --type merge -p '{"spec":{"mode":"auto"}}'`],
            },
          ]
        : [];
    const columns = Object.entries(columnsOf(service));
    const states = columns.filter(([column]) => /health|status|state|phase/i.test(column));
    const healthy = columns.some(
      ([column, value]) => /^healthy$/i.test(value) || (/health/i.test(column) && /^true$/i.test(value)),
    );
    if (healthy || states.length === 0) return [];
    return [
      {
        code: "ssc-health",
        severity: NEEDED.test(name) ? "fault" : "warning",
        summary: say("doctor.sscHealth", { name }),
        evidence: shown(service),
        fix: say("doctor.mendSsc"),
        commands,
      },
    ];
  });

export const nodeConfigurations: Check = ({ snapshot, extras }) =>
  (extras?.objects.nci ?? []).flatMap((configuration): HealthProblem[] => {
    const { name } = configuration.metadata;
    if (!/nvidia|gpu/.test(name)) return [];
    const values = Object.values(columnsOf(configuration));
    const counts = values.filter((value) => /^\d+$/.test(value));
    const appliesNowhere =
      values.some((value) => /^0\s*\/\s*0$/.test(value)) ||
      (counts.length >= 2 && counts.every((value) => value === "0"));
    const gpuNodes = snapshot.nodes.filter(gpuSignOf).map((node) => ({ node }));
    if (appliesNowhere) {
      const unlabelled = gpuNodes.filter(({ node }) => node.metadata.labels["nvidia.com/gpu.present"] !== "true");
      const evidence = [
        ...shown(configuration),
        ...(unlabelled.length > 0 ? [say("brokenLink.label", { nodes: nodeNames(unlabelled) })] : []),
      ];
      return [
        {
          code: "nci-no-nodes",
          severity: "fault",
          summary: say("doctor.nciNowhere", { name }),
          evidence,
          fix: say("mendLink.label"),
          commands: [`kubectl describe nci ${name}`],
        },
      ];
    }
    const packages = unique(
      [...JSON.stringify(configuration.spec ?? {}).matchAll(/(?:linux|kernel)-[a-z-]*(\d+\.\d+\.\d+-[\w.+-]+)/g)].map(
        ([, version = ""]) => version,
      ),
    );
    const uncovered = gpuNodes.filter(({ node }) => {
      const kernel = node.status.nodeInfo.kernelVersion;
      return (
        kernel &&
        !packages.some(
          (version) => version === kernel || kernel.startsWith(`${version}-`) || kernel.startsWith(`${version}.`),
        )
      );
    });
    if (packages.length === 0 || uncovered.length === 0) return [];
    const evidence = uncovered
      .slice(0, 4)
      .map((one) =>
        say("doctor.kernelOn", { kernel: one.node.status.nodeInfo.kernelVersion ?? "", nodes: nodeNames([one]) }),
      );
    return [
      {
        code: "nci-kernel",
        severity: "fault",
        summary: say("doctor.nciKernel", { name, kernels: some(packages) }),
        evidence,
        fix: say("doctor.matchKernel"),
      },
    ];
  });

const UNDER_ISTIO = [
  { path: ["cni", "exclusive"], needed: false },
  { path: ["socketLB", "hostNamespaceOnly"], needed: true },
];

export const ciliumValues: Check = ({ snapshot, extras }) => {
  const cilium = extras?.objects.ssc?.find(({ metadata }) => metadata.name === "shturval-networking");
  // A bundle keeps the mode alone, so nothing can be said of its values.
  if (!cilium || Object.keys(cilium.spec ?? {}).length <= 1 || !snapshot.of("Namespace").get("istio-system")) return [];
  const wrong = UNDER_ISTIO.filter(
    ({ path, needed }) => ![needed, String(needed)].some((right) => right === customValue(cilium, path)),
  );
  if (wrong.length === 0) return [];
  const settings = wrong.map(({ path, needed }) => code(`${path.join(".")}: ${needed}`));
  return [
    {
      code: "cilium-values",
      severity: "fault",
      summary: say("doctor.cilium"),
      fix: say("doctor.setCilium", { settings }),
    },
  ];
};

const ingressSpec = z.object({ rules: z.array(z.looseObject({ host: z.string().optional() })).default([]) });

export const redirectHost: Check = ({ extras }) => {
  const { ssc = [], ingress = [] } = extras?.objects ?? {};
  const step = ssc.find(({ metadata }) => metadata.name === "kubeflow-step-1");
  const url = z.url().safeParse(customValue(step, ["oauth2-proxy", "oauth2Cfg", "redirect_url"])).data;
  const hosts = ingress
    .filter(({ metadata, spec }) =>
      /kubeflow|istio-ingressgateway/.test(`${metadata.namespace}/${metadata.name} ${JSON.stringify(spec)}`),
    )
    .flatMap(({ spec }) => ingressSpec.safeParse(spec).data?.rules ?? [])
    .flatMap(({ host }) => host ?? []);
  const host = url && new URL(url).hostname;
  if (!host || hosts.length === 0 || hosts.includes(host)) return [];
  return [
    {
      code: "oauth-redirect",
      severity: "fault",
      summary: say("doctor.redirect", { host, hosts: some(hosts) }),
      fix: say("doctor.setRedirect"),
    },
  ];
};
