import { queues as english } from "../en/queues.ts";

export const queues: Record<keyof typeof english, string> = {
  "kueue.summary":
    "Espera su turno en la cola `{queue}` de Kueue. Kueue se guía por su propia cuota, así que puede haber GPU ociosas mientras tanto.",
  "kueue.never": "Kueue lo retiene en la cola `{queue}`, que nunca podrá admitirlo tal como está.",
  "kueue.noQueue": "El namespace no tiene ninguna LocalQueue `{queue}`",
  "kueue.clusterQueue": "Esa cola usa la ClusterQueue `{name}`",
  "kueue.says": "Kueue dice: `{text}`",
  "kueue.wait": "Espera a que termine el trabajo admitido. No lo reanudes tú: Kueue lo suspendería de nuevo.",
  "kueue.change": "Pide menos, o indica otra cola.",
  "kueue.raise": "Suban la `nominalQuota` de la ClusterQueue, si hay lugar para dar.",
};
