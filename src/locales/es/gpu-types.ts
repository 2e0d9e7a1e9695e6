import { gpuTypes as english } from "../en/gpu-types.ts";

export const gpuTypes: Record<keyof typeof english, string> = {
  "option.gpuType": "Un modelo de GPU (A100), uno de varios (A100,H100) o la memoria mínima (40GB)",
  "button.larger": "Repetir con {size} GB",
  "invalid.gpuType":
    "**gpu-type**: `{value}` no es un modelo ni una cantidad de memoria. Ejemplo: `A100`, `A100,H100` o `40GB`",
  "invalid.gpuTypeWithoutGpus":
    "**gpu-type**: con `gpus: 0` no se usa ninguna GPU, así que quita una de las dos opciones.",
  "gpuType.fact": "Tipo de GPU",
  "gpuType.size": "{size} GB",
  "gpuType.atLeast": "cualquier tarjeta con esa memoria o más",
  "gpuType.onDemand": "se añade bajo demanda",
  "gpuType.none": "**gpu-type**: ninguna GPU que tu grupo pueda usar coincide con `{type}`.",
  "gpuType.offers": "Puedes elegir entre {offers}.",
  "gpuType.unlabelled":
    "**gpu-type**: ningún nodo indica qué GPU tiene, así que omite la opción o pide al equipo docente que instale GPU Feature Discovery.",
  "gpuType.unseen":
    "**gpu-type**: no tengo permiso para listar los nodos, así que omite la opción o pide al equipo docente que me lo dé.",
  "gpuType.busy": "Las GPU que coinciden con `{type}` están ocupadas: otros trabajos usan {gpus}.",
  "gpuType.othersFree": "Libre ahora, con otro `gpu-type`: {offers}",
  "gpuType.down": "Todos los nodos con una GPU que coincide con `{type}` están caídos o bajo presión: {nodes}.",
  "gpuType.tooLarge": "No cabría en ningún nodo con una GPU que coincida con `{type}`, ni siquiera vacío.",
  "gpuType.toBeAdded": "Espera a que el autoescalador añada un nodo con una GPU que coincida con `{type}`.",
  "gpuType.gone": "Ya no queda ninguna GPU que coincida con `{type}` y que tu grupo pueda usar.",
  "gpuType.offered": "Lo que hay ahora: {offers}",
  "gpuType.another": "Cancélala y envíala de nuevo con otro `gpu-type`.",
};
