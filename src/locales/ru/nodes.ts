import { nodes as english } from "../en/nodes.ts";

export const nodes: Record<keyof typeof english, string> = {
  "option.nodes": "Сколько подов обучают вместе, у каждого свои gpus",
  "invalid.nodes": "**nodes**: `{value}` не подходит, нужно целое число от 1 до {max}. Пример: `2`",
};
