import { line as english } from "../en/line.ts";

export const line: Record<keyof typeof english, string> = {
  "line.roughly": "앞에 작업이 약 {place}개 있습니다. 100번째 안에 들면 정확한 순번과 시작 시각이 표시됩니다.",
  "line.roughPlace": "대기 순번 약 {place}번",
};
