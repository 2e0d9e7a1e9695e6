import { BASELINE_CAPABILITIES } from "../fit/pod-security.ts";
import type { ManifestField } from "./fields.ts";

/** A limit names some fields, and the values that they may have besides an empty one. */
export type Limit = readonly [shape: RegExp, allowed?: RegExp];

export function exceeds({ shape, value }: ManifestField, [pattern, allowed]: Limit): boolean {
  if (!pattern.test(shape) || !value || (Array.isArray(value) && value.length === 0)) return false;
  return !((typeof value === "string" || typeof value === "number") && allowed?.test(String(value)));
}

export const inPod = (shape: string): RegExp => new RegExp(`^spec\\.template\\.spec\\.(${shape})$`);
const inContainer = (shape: string): RegExp => inPod(`containers\\[]\\.(${shape})`);
const inContext = (shape: string): RegExp => inPod(`(containers\\[]\\.)?securityContext\\.(${shape})`);

/** The `baseline` Pod Security Standard of Kubernetes 1.34. */
export const BASELINE: readonly Limit[] = [
  [inPod("hostNetwork|hostPID|hostIPC|volumes\\[]\\.hostPath")],
  [inContainer("ports\\[]\\.hostPort")],
  [inContainer("(\\w+Probe|lifecycle\\.\\w+)\\.(httpGet|tcpSocket)\\.host")],
  [inContext("privileged|windowsOptions\\.hostProcess|seLinuxOptions\\.(user|role)")],
  [inContext("capabilities\\.add\\[]"), BASELINE_CAPABILITIES],
  [inContext("(appArmor|seccomp)Profile\\.type"), /^(RuntimeDefault|Localhost)$/],
  [inContext("seLinuxOptions\\.type"), /^container(_init|_kvm|_engine)?_t$/],
  [inContext("procMount"), /^Default$/],
  [
    inContext("sysctls\\[]\\.name"),
    /^(kernel\.shm_rmid_forced|net\.ipv4\.(ip_local_port_range|ip_local_reserved_ports|ip_unprivileged_port_start|ping_group_range|tcp_(syncookies|fin_timeout|keepalive_(time|intvl|probes)|rmem|wmem)))$/,
  ],
  [
    /^spec\.template\.metadata\.annotations\.container\.apparmor\.security\.beta\.kubernetes\.io\//,
    /^(runtime\/default$|localhost\/)/,
  ],
];
