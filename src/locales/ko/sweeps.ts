import { sweeps as english } from "../en/sweeps.ts";

export const sweeps: Record<keyof typeof english, string> = {
  "each.syntax":
    "`each`를 `{rest}`부터 읽을 수 없습니다. `lr=0.1,0.01 seed=1..3`처럼 쓰고, 공백이 있는 값은 따옴표로 감싸세요.",
  "each.unclear":
    "`{name}`의 값 `{value}`은(는) 오타로 보입니다. 값은 쉼표로, 변수는 공백으로 구분하고 범위는 `1..5`처럼 정수로 쓰세요. 문자 그대로 쓰려면 따옴표로 감싸세요.",
  "each.badName":
    "`{name}`은(는) 변수 이름으로 쓸 수 없습니다. 영문자, 숫자, `_`로 {max}자까지 쓰되 숫자로 시작하지 마세요.",
  "each.badValue": "`{name}`의 값 하나가 너무 길거나 한 줄짜리 텍스트가 아닙니다. {max}자 이내로 쓰세요.",
  "each.reserved": "`{name}`은(는) 예약된 변수라서 `each`로 설정할 수 없습니다. 다른 이름을 쓰세요.",
  "each.nameTwice": "`each`에 `{name}`이(가) 두 번 나옵니다. 값을 한곳에 쉼표로 나열하세요.",
  "each.valueTwice":
    "`{name}`에 값 `{value}`이(가) 두 번 있습니다. 하나를 지우고, 반복하려면 `seed=1..3` 같은 변수를 추가하세요.",
  "each.secret":
    "`each`에 비밀번호나 토큰이 있는 것 같은데, 이 값은 채널에 표시됩니다. 대신 `/gpu secret`으로 저장하세요.",
  "each.tooLong": "`each`는 {max, number}자, 변수 {names}개까지 쓸 수 있습니다. `1..100` 같은 범위로 줄이세요.",
  "each.tooMany":
    "`each`가 실행 {counts}개를 요청했지만 스윕은 {max, number}개까지 가능합니다. 값을 줄이거나 나눠서 보내세요.",
  "each.tooManyWaiting":
    "내 스윕의 실행 {waiting, number}개가 이미 대기 중이며 한 사람당 {max, number}개까지 가능합니다. 기다리거나 스윕 하나를 취소하세요.",
  "each.misspelt":
    "`command`의 `{typed}`은(는) `each`의 변수가 아닙니다. `{meant}`(으)로 고치거나, 프로그램의 일부라면 변수 이름을 바꾸세요.",
  "each.alsoInEnv": "`each`와 `env`가 모두 `{name}`을(를) 설정합니다. 한쪽에서 지우세요.",
  "each.notInEnv":
    "`env`에 있는 `{placeholder}`은(는) `command`에서만 채워집니다. 그 변수를 `command` 맨 앞에서 설정하세요.",
  "each.cannotQuote":
    "`eval`, 백틱, here-document 등의 뒤에서는 `{placeholder}`의 값을 텍스트로 유지할 수 없습니다. 그 자리에 `{variable}`을(를) 쓰세요.",
  "each.badRank": "`rank`에는 `min loss`처럼 `min` 또는 `max`와 프로그램이 출력하는 지표 이름을 쓰세요.",
};
