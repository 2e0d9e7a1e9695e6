import { z } from "zod";
import { memoize } from "../util/memoize.ts";
import { allocatableOf } from "./nodes.ts";
import type { Node } from "./objects/node.ts";
import { ALIYUN_CARDS, ALIYUN_MEMORY, GPU } from "./quantity.ts";

/** A scheduler that shares cards out by memory, and the names that it uses. */
export interface Sharer {
  readonly name: string;
  /** Nodes offer this resource. Unless it is also `memory`, a pod's request for it counts cards. */
  readonly resource: string;
  readonly memory: string;
  readonly percent?: string;
  readonly cores?: string;
  /** This annotation of a pod says which cards it was given. */
  readonly assigned: string;
}

export const HAMI: Sharer = {
  name: "HAMi",
  resource: GPU,
  memory: "nvidia.com/gpumem",
  percent: "nvidia.com/gpumem-percentage",
  cores: "nvidia.com/gpucores",
  assigned: "hami.io/vgpu-devices-allocated",
};
export const VOLCANO: Sharer = {
  name: "Volcano vGPU",
  resource: "volcano.sh/vgpu-number",
  memory: "volcano.sh/vgpu-memory",
  percent: "volcano.sh/vgpu-memory-percentage",
  cores: "volcano.sh/vgpu-cores",
  assigned: "volcano.sh/vgpu-ids-new",
};
export const ALIYUN: Sharer = {
  name: "gpushare",
  resource: ALIYUN_MEMORY,
  memory: ALIYUN_MEMORY,
  assigned: "ALIYUN_COM_GPU_MEM_IDX",
};

const VOLCANO_REGISTER = "volcano.sh/node-vgpu-register";
export const HAMI_REGISTER = "hami.io/node-nvidia-register";

/** Only HAMi's scheduler reads these resources, and no node offers them. */
export const isHamiOnly = (resource: string): boolean =>
  /^nvidia\.com\/(gpumem(-percentage)?|gpucores|priority)$/.test(resource);

export interface SharedCard {
  readonly sharer: Sharer;
  readonly id: string;
  readonly model: string;
  /** How many containers may use the card at once. */
  readonly shares: number;
  /** This is in the unit of the sharer's memory resource. */
  readonly memory: number;
  readonly cores: number;
  readonly healthy: boolean;
}

const figure = z.coerce.number().nonnegative();
// HAMi's JSON leaves out whatever is zero or false.
const register = z.array(
  z.object({
    id: z.string(),
    count: figure,
    devmem: figure.positive(),
    devcore: figure.default(100),
    type: z.string().default(""),
    health: z.boolean().default(false),
    mode: z.string().optional(),
  }),
);

function entriesIn(text: string, sharer: Sharer): unknown {
  if (text.startsWith("[")) {
    try {
      return JSON.parse(text);
    } catch {
      return [];
    }
  }
  return text
    .split(":")
    .filter(Boolean)
    .map((entry) => {
      const [id, count, devmem, ...rest] = entry.split(",");
      const [devcore, type] = sharer === HAMI ? rest : [undefined, ...rest];
      return { id, count, devmem, devcore, type, health: !rest.includes("false"), mode: rest.at(-1) };
    });
}

function registered(text: string | undefined, sharer: Sharer): SharedCard[] {
  const entries = text ? (register.safeParse(entriesIn(text, sharer)).data ?? []) : [];
  // The sharer cuts a card in MIG mode by templates that only its own configuration has.
  if (entries.some(({ mode }) => mode === "mig")) return [];
  return entries.map(({ id, count, devmem, devcore, type, health }) => ({
    sharer,
    id,
    model: type,
    shares: count,
    memory: devmem,
    cores: devcore,
    healthy: health,
  }));
}

const MAX_CARDS = 64;

/** Returns the cards that a sharer hands out on this node. An ordinary node has none. */
export function sharedCardsOf(node: Node): readonly SharedCard[] {
  const { annotations } = node.metadata;
  // This is asked of every node, and three reads cost less than the cache.
  const mayShare =
    annotations?.[HAMI_REGISTER] ?? annotations?.[VOLCANO_REGISTER] ?? node.status.allocatable[ALIYUN_MEMORY];
  return mayShare ? cardsOf(node) : [];
}

const cardsOf = memoize((node: Node): readonly SharedCard[] => {
  const offered = allocatableOf(node);
  const { annotations = {} } = node.metadata;
  const memory = offered[ALIYUN_MEMORY];
  if (memory) {
    const length = Math.min(offered[ALIYUN_CARDS] || 1, MAX_CARDS);
    const card = { sharer: ALIYUN, model: "", shares: Infinity, memory: Math.floor(memory / length), cores: 100 };
    return Array.from({ length }, (_, index) => ({ ...card, id: String(index), healthy: true }));
  }
  // The annotations outlive the plugin that wrote them.
  if (offered[VOLCANO.resource]) return registered(annotations[VOLCANO_REGISTER], VOLCANO);
  return offered[GPU] ? registered(annotations[HAMI_REGISTER], HAMI) : [];
});

export const sharersAmong = memoize((nodes: readonly Node[]): ReadonlySet<Sharer> => {
  const sharers = new Set<Sharer>();
  for (const node of nodes) {
    const [card] = sharedCardsOf(node);
    if (card) sharers.add(card.sharer);
  }
  return sharers;
});

/** gpushare counts in GiB unless it was set to MiB, which only the size of the figure shows. */
export const bytesOn = ({ sharer, memory }: SharedCard, amount: number): number =>
  amount * 2 ** (sharer === ALIYUN && memory < 1000 ? 30 : 20);
