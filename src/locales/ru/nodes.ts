import { nodes as english } from "../en/nodes.ts";

export const nodes: Record<keyof typeof english, string> = {};
