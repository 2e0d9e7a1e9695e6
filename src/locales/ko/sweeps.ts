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
  "each.count.succeeded": "완료 {count, number}",
  "each.count.failed": "실패 {count, number}",
  "each.count.running": "실행 중 {count, number}",
  "each.count.waiting": "대기 {count, number}",
  "each.count.held": "보류 {count, number}",
  "each.count.cancelled": "취소 {count, number}",
  "each.progress": "실행 {total, number}개 중 {ended, number}개 종료",
  "each.next": "다음은 `{id}`입니다. {why}",
  "each.paused":
    "**처음 실행들이 모두 같은 이유로 실패해 나머지 {count}개를 일시 중지했습니다.** 나머지는 성공할 것 같으면 계속하고, 아니면 취소하세요.",
  "each.restored":
    "저장소가 백업에서 복원되어, 보류 중인 실행은 그 뒤에 이미 실행되었을 수 있습니다. 실행하려면 계속하고, 아니면 취소하세요.",
  "each.forgotten":
    "저장소의 데이터가 사라지면서 이 스윕의 실행 {count}개도 사라졌습니다. 아래에 없는 값은 다시 보내세요.",
  "each.overrun":
    "이 속도라면 실행 {count}개가 제한 시간 안에 끝나지 않습니다. `/gpu extend run:{id}`로 모두 연장할 수 있습니다.",
  "each.unfinishedLater": "끝나지 않은 실행은 완료된 실행 뒤에 옵니다.",
  "each.noNumber": "값이 `nan` 또는 `inf`인 실행 {count}개는 맨 뒤에 옵니다.",
  "each.silent": "`{figure}`을(를) 출력하지 않은 실행 {count}개는 맨 뒤에 옵니다.",
  "each.noFigures":
    "`loss=0.41` 같은 지표를 출력한 실행이 없어 순위가 없습니다. 흔치 않은 이름이라면 `rank`로 지정하세요.",
  "each.neverPrinted": "`{figure}`을(를) 출력한 실행이 없어 순위가 없습니다.",
  "each.printed": "출력된 지표: {known}.",
  "each.moreInCsv": "나머지 {count, number}개는 CSV에 있습니다.",
  "each.moreInStatus": "나머지 {count, number}개는 `/gpu status run:{id}`에서 볼 수 있습니다.",
  "each.failed": "{count, plural, =1{1개가 실패했습니다.} other{#개가 같은 이유로 실패했습니다.}} {why}",
  "each.failedOtherwise": "그 밖의 이유로 {count, number}개 실패",
  "each.fact": "값",
  "each.perRun": "실행당",
  "each.size": "{gpus, plural, =0{GPU 없음} other{GPU #개}}, 최대 {limit}",
  "each.goOn": "계속",
  "each.cancel": "모두 취소",
  "each.retry": "실패한 {count, number}개 다시 실행",
  "each.noneFailed": "`{id}`에는 다시 실행할 수 있는 실패한 실행이 없어 아무것도 대기열에 넣지 않았습니다.",
  "each.pausePing": "처음 실행들이 모두 같은 이유로 실패했습니다. 나머지는 카드에서 답을 기다립니다.",
  "each.best": "최고: {values}에서 `{figure}`",
  "each.done.cancelled": "`{id}`을(를) 취소했습니다(끝나지 않은 실행 {count}개 포함). 지금까지의 결과는 보관됩니다.",
  "each.done.extended": "`{id}`의 실행 {count}개를 연장했습니다.",
  "each.notExtended": "실행 {count}개는 연장하지 못했습니다. 첫 번째 실행의 이유:",
  "each.oneLog": "`{id}`에서 `{values}`인 실행입니다. 다른 실행은 스윕 카드에 있는 id로 지정하세요.",
  "each.memberPaused": "처음 실행들이 모두 같은 이유로 실패해 스윕 `{id}`이(가) 일시 중지되었습니다.",
  "each.answerCard": "`/gpu status run:{id}`의 버튼으로 계속하거나 취소하세요.",
  "each.awaitsCommit": "모두 같은 커밋을 쓰도록, `{id}`의 첫 실행이 저장소를 클론한 뒤 대기열에 들어갑니다.",
  "each.option": "조합마다 한 번 실행(예: lr=0.1,0.01 seed=1..3)",
  "each.rankOption": "스윕 정렬 기준(예: min loss)",
  "each.accepted":
    "실행 {count, number}개짜리 스윕 `{id}`(으)로 접수했습니다. 그룹 채널에서 카드 하나를 함께 쓰며, 모두 끝나면 알려 드립니다.",
  "each.help":
    "`/gpu run each:lr=0.1,0.01 seed=1..3`: 조합마다 한 번씩 실행하며, 값은 `{placeholder}`와 `$lr`에 들어갑니다",
  "each.member": "`{id}`의 실행 {size, number}개 중 {number}번째입니다.",
};
