import { queues as english } from "../en/queues.ts";

export const queues: Record<keyof typeof english, string> = {
  "kueue.summary": "Он ждёт в очереди Kueue `{queue}`. У Kueue своя квота, поэтому GPU тем временем могут простаивать.",
  "kueue.never": "Kueue держит его в очереди `{queue}`, которая в таком виде никогда его не допустит.",
  "kueue.noQueue": "В namespace нет LocalQueue `{queue}`",
  "kueue.clusterQueue": "Эта очередь берёт ресурсы из ClusterQueue `{name}`",
  "kueue.says": "Kueue сообщает: `{text}`",
  "kueue.wait": "Дождитесь завершения уже допущенных задач. Не возобновляйте его сами: Kueue снова его приостановит.",
  "kueue.change": "Запросите меньше или укажите другую очередь.",
  "kueue.raise": "Увеличьте `nominalQuota` у ClusterQueue, если есть запас.",
};
