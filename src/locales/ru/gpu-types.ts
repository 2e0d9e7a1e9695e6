import { gpuTypes as english } from "../en/gpu-types.ts";

export const gpuTypes: Record<keyof typeof english, string> = {
  "option.gpuType": "Модель GPU (A100), одна из нескольких (A100,H100) или минимум памяти (40GB)",
  "button.larger": "Повторить на GPU {size} ГБ",
  "invalid.gpuType":
    "**gpu-type**: `{value}` не похоже ни на модель, ни на объём памяти. Пример: `A100`, `A100,H100` или `40GB`",
  "invalid.gpuTypeWithoutGpus":
    "**gpu-type**: при `gpus: 0` GPU не выделяется, поэтому уберите один из двух параметров.",
  "gpuType.fact": "Тип GPU",
  "gpuType.size": "{size} ГБ",
  "gpuType.atLeast": "любая видеокарта с таким объёмом памяти или больше",
  "gpuType.onDemand": "добавляется по запросу",
  "gpuType.none": "**gpu-type**: среди GPU, доступных вашей группе, нет подходящих под `{type}`.",
  "gpuType.offers": "На выбор есть {offers}.",
  "gpuType.unlabelled":
    "**gpu-type**: узлы не сообщают модель GPU, поэтому уберите параметр или попросите администраторов установить GPU Feature Discovery.",
  "gpuType.unseen":
    "**gpu-type**: у меня нет права просматривать узлы, поэтому уберите параметр или попросите администраторов выдать его.",
  "gpuType.busy": "GPU, подходящие под `{type}`, заняты: другие задачи занимают {gpus} GPU.",
  "gpuType.othersFree": "Свободно сейчас, с другим `gpu-type`: {offers}",
  "gpuType.down": "Все узлы с GPU, подходящими под `{type}`, недоступны или перегружены: {nodes}.",
  "gpuType.tooLarge": "Он не поместится ни на один узел с GPU, подходящим под `{type}`, даже на пустой.",
  "gpuType.toBeAdded": "Он ждёт, пока автоскейлер добавит узел с GPU, подходящим под `{type}`.",
  "gpuType.gone": "У вашей группы больше нет GPU, подходящих под `{type}`.",
  "gpuType.offered": "Сейчас есть: {offers}",
  "gpuType.another": "Отмените запуск и отправьте его заново с другим `gpu-type`.",
};
