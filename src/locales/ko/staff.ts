import { staff as english } from "../en/staff.ts";

export const staff: Record<keyof typeof english, string> = {
  "groups.title": "그룹 {count}개",
  "groups.fromFile": "설정 파일",
  "groups.resting":
    "⚠️ 여기서 만든 **{name}** 그룹은 사용되지 않습니다. 설정 파일의 **{by}** 그룹과 이름, 채널 또는 네임스페이스가 겹치며 설정 파일이 우선합니다.",
  "groups.inFile": "`{name}` 그룹은 설정 파일에 있습니다. 파일에서 삭제한 뒤 봇을 다시 시작하세요.",
  "groups.unknown": "`{name}` 그룹이 없습니다. `/gpu-admin group list` 명령으로 전체를 확인하세요.",
  "groups.removeQuestion":
    "**{name}** 그룹을 삭제할까요? 그 채널에서 `/gpu`가 동작하지 않게 되고, 지난 작업과 로그, 결과, GPU 사용 시간도 지워집니다.",
  "groups.cancels": "어느 쪽이든 작업 {count}개가 취소됩니다.",
  "groups.deletes": "봇이 만든 항목({things})도 메시지와 볼륨을 포함해 모두 삭제할 수 있습니다. 되돌릴 수 없습니다.",
  "groups.adoptedStay": "역할, 채널, 네임스페이스는 봇이 삭제할 대상이 아니므로 유지됩니다.",
  "groups.stillRuns": "`{id}` 작업이 아직 중지되지 않아 그룹을 그대로 두었습니다. 잠시 후 버튼을 다시 누르세요.",
  "groups.removed": "**{name}** 그룹을 제거했습니다. 역할, 채널, 네임스페이스는 남아 있습니다.",
  "groups.deleted": "**{name}** 그룹을 제거하고 봇이 만든 항목을 삭제했습니다.",
  "groups.staysInFile":
    "여기서 만든 사본을 삭제했습니다. **{name}** 그룹은 설정 파일에 있어 계속 동작합니다. 삭제하려면 파일에서 지우고 저를 다시 시작하세요.",

  "audit.title": "활동 기록(최신순)",
  "audit.none": "해당하는 기록이 없습니다.",

  "evict.notice": "✋ {who} GPU를 회수하기 위해 {by} 님이 `{name}`의 실행을 중지했습니다. 사유: {reason}",
  "evict.told": "`{group}` 그룹에 사유를 알리고 있습니다.",
  "evict.waiting": "✋ {who} `{name}` 작업이 시작되기 전에 {by} 님이 취소했습니다. 사유: {reason}",
  "evict.pending":
    "✋ {who} {by} 님이 `{name}` 작업을 취소했습니다. 클러스터가 응답하는 대로 중지됩니다. 사유: {reason}",

  "maintenance.title": "점검 일정",
  "maintenance.planned": "점검이 예정되어 있습니다",
  "maintenance.underWay": "점검 중입니다",
  "maintenance.over": "점검이 끝났습니다",
  "maintenance.calledOff": "점검이 취소되었습니다",
  "maintenance.span": "{start}부터 {end}까지",
  "maintenance.runs":
    "제한 시간이 점검과 겹치는 작업은 기다렸다가 점검 후 자동으로 시작합니다. 이미 시작한 작업은 봇이 중지하지 않지만, 도중에 끊길 수 있습니다.",
  "maintenance.none": "공지된 점검이 없습니다.",
  "maintenance.how": "점검 공지 방법: `/gpu-admin maintenance start:22:00 duration:2h reason:new drivers`",
  "maintenance.announced":
    "모든 채널에 알리고 있습니다. 점검 중에는 클러스터 장애를 공지하지 않으며, 점검 후에도 남아 있는 장애는 그때 공지합니다.",
  "maintenance.ended": "그 점검 시간을 종료했습니다.",
  "maintenance.tooMany": "점검은 동시에 {max}건까지 공지할 수 있습니다. 먼저 하나를 종료하세요.",
  "maintenance.another":
    "다른 점검 시간이 남아 있습니다({span}). 그 시간에 걸치는 작업은 계속 기다리고, 나머지는 자동으로 시작됩니다.",
  "groups.removeCopy":
    "여기서 만든 **{name}** 사본을 제거할까요? 설정 파일의 **{by}** 그룹이 그 자리를 대신하고 있으며 계속 동작합니다.",
};
