import { queues as english } from "../en/queues.ts";

export const queues: Record<keyof typeof english, string> = {
  "kueue.summary":
    "Kueue의 `{queue}` 큐에서 차례를 기다리고 있습니다. Kueue는 자체 쿼터를 따르므로, 기다리는 동안에도 유휴 GPU가 있을 수 있습니다.",
  "kueue.never": "Kueue의 `{queue}` 큐에 들어 있지만, 지금 상태로는 이 큐에서 승인될 수 없습니다.",
  "kueue.noQueue": "네임스페이스에 `{queue}` LocalQueue가 없습니다",
  "kueue.clusterQueue": "이 큐는 ClusterQueue `{name}`의 쿼터를 사용합니다",
  "kueue.says": "Kueue 메시지: `{text}`",
  "kueue.wait": "승인된 워크로드가 끝나기를 기다리세요. 직접 재개하지는 마세요. Kueue가 다시 일시 중지합니다.",
  "kueue.change": "요청량을 줄이거나 다른 큐를 지정하세요.",
  "kueue.raise": "여유가 있다면 ClusterQueue의 `nominalQuota`를 늘리세요.",
};
