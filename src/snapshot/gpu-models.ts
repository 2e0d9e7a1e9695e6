// These tables stand in where no label gives a card's model or memory.

/** The gigabytes that well-known models are sold with. A model that comes in several sizes has its smallest. */
const SOLD_WITH: readonly (readonly [gigabytes: number, models: string])[] = [
  [8, "p4 m60 3070 4060"],
  [10, "3080"],
  [12, "k80 3060 4070 5070"],
  [16, "t4 t4g p100 v100 a2 a16 a4000 4080 5080"],
  [24, "l4 a10 a10g a30 p40 a5000 3090 4090"],
  [32, "v100s mi100 5090"],
  [40, "a100 a800"],
  [48, "l20 l40 l40s a40 a6000"],
  [64, "mi210"],
  [80, "h100 h800"],
  [96, "h20 gh200"],
  [141, "h200"],
  [180, "b200"],
  [192, "mi300x"],
  [256, "mi325x"],
];
const SIZES = new Map(SOLD_WITH.flatMap(([size, models]) => models.split(" ").map((model) => [model, size])));

/** A MIG profile such as `1g.5gb` is one word. */
export const wordsIn = (name: string): string[] => name.toLowerCase().match(/\d+g\.\d+gb|[\p{L}\p{N}]+/gu) ?? [];

export const knownModelIn = (name: string): string | undefined => wordsIn(name).find((word) => SIZES.has(word));

/** Returns the gigabytes that the name states or implies. A GH200's name states its CPU's memory. */
export function soldSizeOf(name: string): number | undefined {
  const model = knownModelIn(name) ?? "";
  const stated = model === "gh200" ? undefined : wordsIn(name).find((word) => /^\d+gb$/.test(word));
  return stated ? Number.parseInt(stated, 10) : SIZES.get(model);
}

/** AWS's instance families, with their cards. */
export const AWS_FAMILIES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    g4dn: "T4",
    g5: "A10G",
    g6: "L4",
    gr6: "L4",
    g6e: "L40S",
    p3: "V100",
    p3dn: "V100-32GB",
    p4d: "A100-40GB",
    p4de: "A100-80GB",
    p5: "H100",
    p5e: "H200",
    p5en: "H200",
    "p6-b200": "B200",
  }),
);

/** Azure's NV sizes are left out, since most have only a part of the card that they name. */
export function modelOfInstance(type: string): string | undefined {
  if (!/^standard_n[cd]/i.test(type)) return AWS_FAMILIES.get(type.split(".")[0] ?? "");
  if (/nd96asr/i.test(type)) return "A100-40GB";
  if (/nc\d+r?s_v3/i.test(type)) return "V100";
  return knownModelIn(type)?.toUpperCase().replace("A100", "A100-80GB");
}

/** Returns the value of GKE's accelerator label for a well-known model. */
export function gkeAcceleratorOf(model: string, size: number | undefined): string {
  if (size === 80 || size === 141) return `nvidia-${model}-${size}gb`;
  return /^(t4|p4|p100|v100|a100)$/.test(model) ? `nvidia-tesla-${model}` : `nvidia-${model}`;
}
