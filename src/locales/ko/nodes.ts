import { nodes as english } from "../en/nodes.ts";

export const nodes: Record<keyof typeof english, string> = {
  "option.nodes": "함께 학습할 파드 수 (파드마다 gpus개)",
  "invalid.nodes": "**nodes**: `{value}` 값은 1부터 {max}까지의 정수가 아닙니다. 예: `2`",
};
