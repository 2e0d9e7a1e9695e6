export const GPU = "nvidia.com/gpu";
export const ALIYUN_MEMORY = "aliyun.com/gpu-mem";
export const ALIYUN_CARDS = "aliyun.com/gpu-count";

/** Kubernetes quantities by resource name, as objects spell them. */
export type Quantities = Readonly<Record<string, string>>;
/** Resource amounts as whole numbers: millicores for CPU, and bytes or counts for the rest. */
export type Amounts = Readonly<Record<string, number>>;

const DECIMAL = { n: 1e-9, u: 1e-6, m: 1e-3, "": 1, k: 1e3, M: 1e6, G: 1e9, T: 1e12, P: 1e15, E: 1e18 };
const BINARY = { Ki: 2 ** 10, Mi: 2 ** 20, Gi: 2 ** 30, Ti: 2 ** 40, Pi: 2 ** 50, Ei: 2 ** 60 };
const SCALES: Readonly<Record<string, number>> = { ...DECIMAL, ...BINARY };

function parseQuantity(text: string): number | undefined {
  const [, digits, suffix = ""] = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)([a-zA-Z]{0,2})$/.exec(text) ?? [];
  const scale = SCALES[suffix];
  return digits === undefined || scale === undefined ? undefined : Number(digits) * scale;
}

// A quota spells a resource `requests.cpu` or `limits.cpu` too.
const isCpu = (resource: string): boolean => resource === "cpu" || resource.endsWith("s.cpu");
const isBytes = (resource: string): boolean => /(^|\.)(memory|storage|ephemeral-storage|hugepages-\w+)$/.test(resource);

const GPU_NAME =
  /^nvidia\.com\/mig-|\/gpu(s|\.shared)?$|^gpu\.intel\.com\/(i915|xe)$|^amd\.com\/.px_nps|\/vgpu-number$/i;

/** Matches NVIDIA's GPUs, their MIG slices and time slices, and other vendors' cards. */
export const isGpu = (resource: string): boolean =>
  resource === GPU || (resource.includes("/") && GPU_NAME.test(resource));

/** Also matches the resource that asks for a part of a card, and so does not count cards. */
export const givesGpu = (resource: string): boolean => isGpu(resource) || resource === ALIYUN_MEMORY;

export function amountOf(resource: string, quantity: string | undefined): number {
  const value = (parseQuantity(quantity ?? "0") ?? 0) * (isCpu(resource) ? 1000 : 1);
  // Kubernetes rounds up; the tolerance keeps 1.1 cores from becoming 1101 millicores.
  return Math.max(0, Math.ceil(value - 1e-6));
}

/** Parses a size as people write it, such as `100Gi` or `5 GB`, into bytes. It must have a unit. */
export const parseSize = (text: string): number | undefined =>
  /^[\d.]+ ?[MGT]i?B?$/.test(text) ? amountOf("storage", text.replace(/ |B$/g, "")) : undefined;

export function amountsOf(quantities: Quantities = {}): Amounts {
  const amounts: Record<string, number> = {};
  for (const resource in quantities) amounts[resource] = amountOf(resource, quantities[resource]);
  return amounts;
}

/** Merges amounts resource by resource: by adding, unless `merge` says otherwise. */
export function combine(all: Iterable<Amounts>, merge = (a: number, b: number): number => a + b): Amounts {
  const total: Record<string, number> = {};
  for (const amounts of all) {
    for (const resource in amounts) total[resource] = merge(total[resource] ?? 0, amounts[resource] ?? 0);
  }
  return total;
}

export function gpusIn(amounts: Amounts): number {
  // A pod's GPU memory is on one card, and a node says over how many its own is spread.
  let count = amounts[ALIYUN_MEMORY] ? (amounts[ALIYUN_CARDS] ?? 1) : 0;
  for (const resource in amounts) if (isGpu(resource)) count += amounts[resource] ?? 0;
  return count;
}

/** Formats an amount exactly, for a manifest. */
export function toQuantity(resource: string, amount: number): string {
  if (isCpu(resource)) return amount % 1000 === 0 ? String(amount / 1000) : `${amount}m`;
  if (!isBytes(resource) || amount === 0) return String(amount);
  const unit = ["Ti", "Gi", "Mi", "G", "M", "Ki"].find((suffix) => amount % (SCALES[suffix] ?? 1) === 0) ?? "";
  return `${amount / (SCALES[unit] ?? 1)}${unit}`;
}

/** Formats an amount rounded for reading, such as `30.2Gi`. */
export function showAmount(resource: string, amount: number): string {
  if (isCpu(resource) && amount >= 1000) return String(amount / 1000);
  const unit = isBytes(resource) && ["Ti", "Gi", "Mi", "Ki"].find((suffix) => amount >= (SCALES[suffix] ?? 1));
  return unit ? `${Number((amount / (SCALES[unit] ?? 1)).toFixed(1))}${unit}` : toQuantity(resource, amount);
}

/** Formats a file's size as a file manager would. */
export function showBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  const [unit, size] = bytes < 999_500 ? ["kB", 1e3] : bytes < 999_500_000 ? ["MB", 1e6] : ["GB", 1e9];
  return `${Number((bytes / size).toPrecision(3))} ${unit}`;
}
