import { forms as english } from "../en/forms.ts";

export const forms: Record<keyof typeof english, string> = {
  "form.reopen": "양식으로 돌아가기",
  "form.slow": "저장소(Valkey)의 응답이 느려 양식을 열지 못했습니다. 잠시 뒤에 버튼을 다시 누르세요.",
  "form.draftGone":
    "입력한 내용은 하루 동안만, 재시작 전까지만 보관되어 더 이상 남아 있지 않습니다. 처음 눌렀던 버튼으로 양식을 여세요.",
  "form.tooLong":
    "‘{label}’ 값이 입력란의 한도인 {max}자를 넘어서, 자르지 않고는 보여 줄 수 없습니다. 명령어를 직접 보내세요.",
  "form.badLine": "옵션의 {line}번째 줄에 옵션 이름이 없습니다. `gpus:2`처럼 한 줄에 하나씩 적으세요.",
  "form.twice": "`{name}` 옵션이 두 번 나옵니다. 한 줄만 남기세요.",
  "form.notFlag": "`{name}` 옵션에는 `True` 또는 `False`를 적으세요.",
  "form.notInteger": "`{name}` 옵션에는 `{name}:2`처럼 그 줄에 정수 하나만 적으세요.",
  "form.unknown": "`{name}` 옵션은 없습니다. 여기에 쓸 수 있는 옵션: {names}.",
  "form.misspelt": "`{name}` 옵션은 없습니다. 혹시 `{meant}`인가요?",
  "form.ownField": "`{name}` 옵션은 입력란이 따로 있습니다. 값을 그쪽으로 옮기세요.",
  "form.noFile": "이 양식에서는 `{name}` 옵션을 바꿀 수 없습니다. 다른 파일을 첨부하려면 `/gpu run`을 사용하세요.",
  "button.edit": "수정 후 실행",
  "edit.options": "기타 옵션",
  "edit.optionsHint": "한 줄에 옵션:값 하나씩 적으세요. 비워 두면 기본값을 씁니다.",
  "edit.fileKept": "첨부 파일은 그대로 유지됩니다: {file}",
  "edit.env.theirs": "다른 멤버의 값입니다. …를 본인의 값으로 바꾸거나 그 줄을 지우세요.",
  "edit.env.tooLong": "값이 너무 길어 표시하지 않았습니다. …로 둔 값은 그대로 유지됩니다.",
  "edit.othersEnv":
    "`{id}`의 {names} 값은 다른 멤버의 것이어서 수정한 작업에는 전달되지 않습니다. …를 본인의 값으로 바꾸거나 그 줄을 지우세요.",
  "edit.noOptions":
    "`{id}` 작업은 `/gpu run`으로 만든 것이 아니어서 수정할 옵션이 없습니다. 명령어나 매니페스트를 고쳐서 다시 보내세요.",
};
