import { recovery as english } from "../en/recovery.ts";

export const recovery: Record<keyof typeof english, string> = {
  "loss.title": "저장소의 데이터가 사라졌습니다",
  "loss.summary": "{at}에 작업을 보관하는 Valkey의 데이터가 사라진 것을 확인했습니다. 새 작업은 평소대로 동작합니다.",
  "loss.adopted": "클러스터에서 작업 {count}개를 온전히 되찾았습니다: {runs}",
  "loss.lost": "작업 {count}개가 사라져 다시 보내야 합니다: {runs}",
  "loss.history":
    "지난 작업과 그 로그 및 결과, 사용량과 공정 배분 기록, 지난 장애, 활동 기록, 아직 상태 카드가 없던 대기 작업도 사라졌습니다.",
  "loss.advice":
    "`gpubot check` 명령으로 Valkey의 영속성 설정을 확인하세요. `/gpu-admin group list`에 그룹이 빠져 있으면 `/gpu-admin setup` 명령을 다시 실행하세요. 기존 항목을 그대로 사용합니다. 백업은 `gpubot restore` 명령으로 복원합니다.",
  "loss.stage": "유실됨",
  "loss.card":
    "저장소의 데이터가 사라졌고 클러스터에도 이 작업이 없습니다. 사용자의 잘못이 아닙니다. 다시 보내 주세요.",
  "loss.partialTitle": "저장소의 최근 데이터가 사라졌습니다",
  "loss.partial":
    "{at}에 작업을 보관하는 Valkey에 최근 데이터가 없음을 발견했습니다. 장애나 복원 뒤에 생기는 일입니다. 새 작업은 평소대로 동작합니다.",
  "loss.partialHistory":
    "그 사이에 저장된 다른 내용도 없습니다. `/gpu-admin group list`에 빠진 그룹이 있으면 다시 추가하세요.",

  "backup.written": "`{file}` 파일을 작성했습니다. 로그와 `env` 값이 들어 있으니 비공개로 보관하세요.",
  "backup.unwritable": "`{file}` 파일을 쓸 수 없습니다({detail}). 쓰기 가능한 폴더에 새 이름을 지정하세요.",
  "backup.noData": "백업할 데이터가 없습니다. REDIS_URL이 설정되지 않았고 `{folder}` 폴더도 없습니다.",
  "backup.missing": "`{file}` 파일이 없습니다.",
  "backup.damaged":
    "`gpubot backup` 명령으로 만든 온전한 백업이 아닙니다. 잘렸거나 수정 또는 압축된 파일입니다. 아무것도 복원하지 않았습니다.",
  "backup.notEmpty":
    "저장소에 데이터가 있거나 봇이 사용 중이어서 복원하지 않았습니다. 봇을 중지한 뒤 데이터 폴더를 옮기거나 REDIS_URL을 빈 데이터베이스로 지정하세요.",
  "backup.restored": "레코드 {keys}개를 복원했습니다. 이제 봇을 시작할 수 있습니다.",
};
