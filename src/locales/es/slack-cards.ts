import type { slackCards as english } from "../en/slack-cards.ts";

export const slackCards: Record<keyof typeof english, string> = {
  "slackCards.filesLost":
    "Los archivos no llegaron. Pídelos de nuevo más tarde; los de una ejecución están en Resultados, en su tarjeta.",
  "slackCards.logInThread": "El log completo está en el hilo de esta tarjeta.",
  "slackCards.shellOpen": "La shell está abierta. Usa `/gpu exec` en este canal, con `run:{id}`.",
  "slackCards.shellHow":
    "Prueba `/gpu exec command:nvidia-smi` en el canal, ya que los hilos no admiten comandos. Cada comando empieza de cero en `/work`, donde se conservan tus archivos.",
};
