import { training as english } from "../en/training.ts";

export const training: Record<keyof typeof english, string> = {
  "training.epoch": "época {epoch}",
  "training.step": "paso {step}",
  "training.ends.training": "A este ritmo, el entrenamiento termina el {at}.",
  "training.ends.epoch": "A este ritmo, esta época termina el {at}.",
  "training.ends.bar": "A este ritmo, la barra se completa el {at}.",
  "training.overrun":
    "A este ritmo **no terminará a tiempo**: necesita cerca de {needs} y su límite es de {limit}. Salvo que se detenga antes, dale más tiempo con `/gpu extend`.",
  "training.latest": "Últimas métricas: {figures}",
  "training.final": "Métricas finales: {figures}",
};
