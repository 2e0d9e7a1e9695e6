import { history as english } from "../en/history.ts";

export const history: Record<keyof typeof english, string> = {
  "runs.command": "지난 실행 검색(지표와 CSV 포함)",
  "runs.option.search": "이름, 이미지, 명령, 제출자, 결과에 포함된 단어",
  "runs.option.person": "제출한 사람",
  "runs.option.outcome": "실행 결과",
  "runs.option.days": "최근 며칠을 조회할지(기본값 전체)",
  "runs.option.rank": "지표가 좋은 순으로 정렬. 예: min loss, max accuracy",
  "runs.help": "`/gpu runs`: 지난 실행 검색. `rank:min loss`를 쓰면 가장 좋은 실행이 맨 위에 옵니다",
  "runs.title": "{count, plural, other{실행 #건}} 검색됨",
  "runs.none": "조건에 맞는 실행이 없습니다.",
  "runs.newest": "최신순입니다.",
  "runs.order.min": "최종 `{figure}` 값이 낮은 순입니다.",
  "runs.order.max": "최종 `{figure}` 값이 높은 순입니다.",
  "runs.attached": "CSV에는 검색된 모든 실행과 실행 조건이 들어 있습니다.",
  "runs.howStarted": "{id}의 실행 조건",
  "runs.repo": "저장소",
  "runs.commit": "커밋",
  "runs.digest": "다이제스트",
  "runs.kept":
    "실행 기록은 {time} 동안 그룹당 최대 {count, number}건까지 보관하므로, 더 오래된 실행은 없을 수 있습니다.",
  "runs.searchedOnly": "최근 실행 {count, number}건만 검색했습니다. 더 이전 기록은 해당 그룹의 채널에서 검색하세요.",
  "runs.badOutcome": "알 수 없는 `outcome` 값입니다. 사용할 수 있는 값: {outcomes}.",
  "runs.badDays": "`days` 값은 1 이상이어야 합니다. 전체를 검색하려면 생략하세요.",
  "runs.noFigures":
    "`loss=0.41` 같은 지표를 출력한 실행이 없어 순위를 매길 수 없습니다. 목록을 보려면 `rank` 옵션을 빼세요.",
  "runs.noSuchFigure": "`{figure}` 지표를 출력한 실행이 없습니다. 출력된 지표: {known}.",
};
