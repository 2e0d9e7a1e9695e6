import { forms as english } from "../en/forms.ts";

export const forms: Record<keyof typeof english, string> = {
  "form.reopen": "양식으로 돌아가기",
  "form.slow": "저장소(Valkey)의 응답이 느려 양식을 열지 못했습니다. 잠시 뒤에 버튼을 다시 누르세요.",
  "form.draftGone":
    "입력한 내용은 하루 동안만, 재시작 전까지만 보관되어 더 이상 남아 있지 않습니다. 처음 눌렀던 버튼으로 양식을 여세요.",
};
