import { nodes as english } from "../en/nodes.ts";

export const nodes: Record<keyof typeof english, string> = {
  "option.nodes": "Cuántos pods entrenan juntos, cada uno con gpus",
  "invalid.nodes": "**nodes**: `{value}` no es un número entero entre 1 y {max}. Ejemplo: `2`",
};
