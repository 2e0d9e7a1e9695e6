import { training as english } from "../en/training.ts";

export const training: Record<keyof typeof english, string> = {
  "training.epoch": "эпоха {epoch}",
  "training.step": "шаг {step}",
  "training.ends.training": "При таком темпе обучение закончится в {at}.",
  "training.ends.epoch": "При таком темпе эта эпоха закончится в {at}.",
  "training.ends.bar": "При таком темпе индикатор дойдёт до конца в {at}.",
  "training.overrun":
    "При таком темпе **запуск не успеет завершиться**: нужно около {needs}, а лимит — {limit}. Если он не остановится раньше, добавьте ему времени командой `/gpu extend`.",
  "training.latest": "Текущие метрики: {figures}",
  "training.final": "Итоговые метрики: {figures}",
};
