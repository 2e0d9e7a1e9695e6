import { training as english } from "../en/training.ts";

export const training: Record<keyof typeof english, string> = {
  "training.epoch": "에포크 {epoch}",
  "training.step": "스텝 {step}",
  "training.ends.training": "이 속도라면 학습은 {at}에 끝납니다.",
  "training.ends.epoch": "이 속도라면 이번 에포크는 {at}에 끝납니다.",
  "training.ends.bar": "이 속도라면 진행률은 {at}에 100%가 됩니다.",
  "training.overrun":
    "이 속도로는 **제한 시간 안에 끝나지 않습니다**. 약 {needs}이 필요한데 제한 시간은 {limit}입니다. 조기 종료하는 실행이 아니라면 `/gpu extend`로 시간을 늘리세요.",
  "training.latest": "최근 지표: {figures}",
  "training.final": "최종 지표: {figures}",
};
