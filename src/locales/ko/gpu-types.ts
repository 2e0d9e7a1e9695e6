import { gpuTypes as english } from "../en/gpu-types.ts";

export const gpuTypes: Record<keyof typeof english, string> = {
  "option.gpuType": "GPU 모델(A100), 여러 모델 중 하나(A100,H100) 또는 최소 메모리(40GB)",
  "button.larger": "{size}GB GPU로 다시 실행",
  "invalid.gpuType": "**gpu-type**: `{value}` 값은 모델명도 메모리 용량도 아닙니다. 예: `A100`, `A100,H100`, `40GB`",
  "invalid.gpuTypeWithoutGpus": "**gpu-type**: `gpus: 0`이면 GPU를 쓰지 않으므로 둘 중 하나를 빼세요.",
  "gpuType.fact": "GPU 종류",
  "gpuType.size": "{size}GB",
  "gpuType.atLeast": "메모리가 이 용량 이상인 모든 GPU",
  "gpuType.onDemand": "필요할 때 추가됨",
  "gpuType.none": "**gpu-type**: 그룹이 쓸 수 있는 GPU 중 `{type}`에 맞는 것이 없습니다.",
  "gpuType.offers": "{offers} 중에서 고를 수 있습니다.",
  "gpuType.unlabelled":
    "**gpu-type**: GPU 모델을 알려 주는 노드가 없으니 이 옵션을 빼거나 운영진에게 GPU Feature Discovery 설치를 요청하세요.",
  "gpuType.unseen": "**gpu-type**: 노드 목록을 볼 권한이 없으니 이 옵션을 빼거나 운영진에게 권한 부여를 요청하세요.",
  "gpuType.busy": "`{type}`에 맞는 GPU {gpus}개를 다른 워크로드가 사용 중입니다.",
  "gpuType.othersFree": "`gpu-type`을 바꾸면 지금 쓸 수 있는 GPU: {offers}",
  "gpuType.down": "`{type}`에 맞는 GPU가 있는 노드({nodes})가 모두 다운되었거나 리소스가 부족합니다.",
  "gpuType.tooLarge": "`{type}`에 맞는 GPU가 있는 노드는 비어 있어도 이 작업을 수용할 수 없습니다.",
  "gpuType.toBeAdded": "오토스케일러가 `{type}`에 맞는 GPU 노드를 추가하기를 기다리고 있습니다.",
  "gpuType.gone": "그룹이 쓸 수 있는 GPU 중 `{type}`에 맞는 것이 더 이상 없습니다.",
  "gpuType.offered": "현재 있는 GPU: {offers}",
  "gpuType.another": "작업을 취소하고 다른 `gpu-type`으로 다시 보내세요.",
};
