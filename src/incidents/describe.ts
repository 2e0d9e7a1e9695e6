import { quote } from "shlex";
import { some } from "../diagnosis/names.ts";
import { say, type Text, time } from "../locales/phrase.ts";
import { groupBy } from "../util/collections.ts";
import type { Evidence, FaultCode, IncidentKind } from "./incident.ts";

const COMMANDS: Readonly<Record<FaultCode, (subject: string, detail: string) => string[]>> = {
  "cluster-unreachable": () => ["kubectl get --raw '/readyz?verbose'"],
  "credentials-refused": () => ["gpubot check"],
  "credentials-missing": () => ["gpubot check"],
  "credentials-expiring": () => ["sh deploy/make-kubeconfig.sh"],
  "scheduler-down": () => ["kubectl get lease,pods -n kube-system"],
  "controllers-down": () => ["kubectl get lease,pods -n kube-system"],
  "node-down": (node) => [`kubectl describe node ${node}`, "journalctl -u kubelet -u k3s -u k3s-agent -n 100"],
  "node-pressure": (node) => [`kubectl describe node ${node}`],
  "gpus-lost": (node) => [
    `kubectl get pods -A -o wide --field-selector spec.nodeName=${node}`,
    "nvidia-smi; dmesg | grep -i xid",
  ],
  "gpu-software": (node) => [`kubectl get pods -A -o wide --field-selector spec.nodeName=${node}`],
  "webhook-down": () => ["kubectl get mutatingwebhookconfigurations,validatingwebhookconfigurations"],
  "dns-down": () => ["kubectl get pods -n kube-system -l k8s-app=kube-dns -o wide"],
  "service-down": (service) => [`kubectl get pods,endpointslices -n ${service.split("/")[0]} -o wide`],
  "autoscaler-failing": () => [
    "kubectl get nodepools,nodeclaims",
    "kubectl describe configmap cluster-autoscaler-status -n kube-system",
  ],
  "namespace-missing": (_, resource) => [`kubectl create ${resource}`],
  "store-down": () => ["gpubot check"],
  "disk-low": (folder) => [`df -h ${quote(folder)}`],
};

/** Whether the incident only warns of something that has not failed yet. */
export const isWarning = (kind: IncidentKind): boolean => kind === "expiry" || kind === "disk";

/** Returns a line for each fault code, which counts its subjects and names a few. */
export function faultLines(faults: readonly Evidence[]): Text[] {
  return [...groupBy(faults, (fault) => fault.code)].map(([cause, same]) => {
    const names = some(same.flatMap(({ subject }) => (cause.startsWith("credentials") ? subject.split(" ") : subject)));
    return say(`fault.${cause}`, { names, count: same.length, at: time(same[0].figure ?? 0) });
  });
}

export const commandsFor = ({ code: cause, subject, detail }: Evidence): string[] => COMMANDS[cause](subject, detail);
