import { setup as english } from "../en/setup.ts";

export const setup: Record<keyof typeof english, string> = {
  "command.setup": "명단으로 그룹을 만듭니다: 미리 보기 후 채널과 네임스페이스 생성",
  "command.groupAdd": "미리 보기 후 그룹 하나를 만들거나 구성원을 추가합니다",
  "command.groupRemove": "그룹을 제거합니다(삭제 전에 확인)",
  "command.groupList": "모든 그룹과 그 채널, 네임스페이스",
  "command.audit": "누가 무엇을 했는지 보여 줍니다",
  "option.roster": "그룹 열이 있는 .xlsx 또는 CSV(선택 열: discord 또는 email, gpus, 언어)",
  "option.groupName": "그룹 이름",
  "option.members": "구성원: 멘션, ID, Discord 사용자명 또는 Slack 이메일 주소",
  "option.groupGpus": "GPU 쿼터",
  "option.language": "채널 언어: en, es, ru, ko",
  "option.channel": "그룹과 이름이 다른 기존 채널을 쓰려면 지정",
  "option.role": "그룹과 이름이 다른 기존 Discord 역할을 쓰려면 지정",
  "option.namespace": "네임스페이스(기본값: 이름에서 생성)",
  "option.user": "이 사용자만: 멘션 또는 ID",
  "button.setUp": "만들기",
  "button.remove": "삭제 없이 제거",
  "button.removeAll": "제거하고 삭제",
  "refusal.noGroupsYet":
    "아직 그룹이 없습니다. 운영진 채널에서 `/gpu-admin setup` 또는 `/gpu-admin group add` 명령으로 만들거나 설정 파일에 추가하세요.",
  "invalid.user": "**user**: 멘션하거나 ID를 입력하세요.",
  "roster.row": "{row}행",
  "roster.notCsv":
    "명단은 `.xlsx` 또는 CSV 파일이어야 합니다. 스프레드시트에서 Excel 통합 문서나 CSV UTF-8 형식으로 저장해 첨부하세요.",
  "roster.noHeader":
    "처음 30행에서 `그룹` 열을 찾지 못했습니다. `그룹,{people},gpus` 같은 머리글을 추가하고 닫히지 않은 따옴표가 없는지 확인하세요.",
  "roster.empty": "명단에 머리글만 있고 그룹이 없습니다. 그룹마다 한 행을 추가하세요.",
  "roster.tooLong": "명단은 그룹 {groups}개, {rows}행까지 가능합니다. 나누어 주세요.",
  "roster.kubeconfig": "그룹의 kubeconfig는 채팅이 아닌 설정 파일로만 지정할 수 있습니다. 해당 열을 삭제하세요.",
  "roster.spills": "머리글보다 셀이 많습니다. 구분자가 들어 있는 셀은 따옴표로 감싸세요.",
  "roster.differs": "앞 행에서 `{name}`의 `{field}` 값이 다릅니다. 하나만 남기세요.",
  "roster.badName":
    "모든 행에 문자나 숫자를 포함한 1~63자의 그룹 이름이 필요합니다. 병합된 셀은 빈 값이 됩니다. 현재 값: “{value}”",
  "roster.rounded":
    "`{value}`: 스프레드시트가 반올림한 ID여서 자릿수가 사라졌습니다. 열 서식을 텍스트로 바꾼 뒤 Discord에서 ID를 다시 복사하세요.",
  "roster.badId":
    "`{value}`: Discord ID가 아닙니다. ID는 15~20자리 숫자입니다. Discord에서 텍스트 서식의 열로 복사하세요.",
  "roster.badMember":
    "`{value}`: Discord 사용자명이나 ID가 아닙니다. 별명이 아닌 사용자명을 입력하거나, 열 이름을 바꿔 무시되게 하세요.",
  "roster.badNamespace":
    "`{value}`: 네임스페이스 이름으로 쓸 수 없습니다. a-z, 0-9, 하이픈으로 63자까지 입력하세요. 예: `grupo-a`",
  "roster.badLanguage": "`{value}`: 지원하지 않는 언어입니다. `en`, `es`, `ru`, `ko` 중에서 입력하세요.",
  "roster.badGpus": "`{value}`: GPU 수는 0~999의 정수여야 합니다.",
  "roster.notUtf8":
    "명단이 UTF-8로 저장되어 있지 않아 이름이 깨집니다. 스프레드시트에서 **CSV UTF-8** 형식으로 저장하거나 `.xlsx` 파일을 그대로 첨부하세요.",
  "roster.brokenWorkbook":
    "통합 문서를 열 수 없습니다. 손상되었거나 암호가 있거나 `.xlsx` 파일이 아닙니다. 암호 없이 다시 저장하거나 CSV UTF-8 형식으로 저장하세요.",
  "roster.largeWorkbook":
    "통합 문서가 압축을 풀면 {max}보다 크거나, 9999행 또는 ZZ열 너머에 셀이 있습니다. 명단만 새 통합 문서에 복사하세요.",
  "setup.problem": "**{name}**: {problem}",
  "setup.reserved":
    "`{name}` 항목은 운영진용, 공용 또는 시스템용이어서 그룹에 줄 수 없습니다. 다른 `{what}` 값을 지정하세요.",
  "setup.noSuchId": "서버에 ID가 `{value}`인 텍스트 채널이나 역할이 없습니다. 다시 복사하세요.",
  "setup.channelHidden":
    "`{channel}` 채널을 볼 수 없습니다. 그 채널의 권한 설정에서 봇을 추가하고 View Channel 권한을 부여하세요.",
  "setup.ambiguous": "서버에 `{name}` 이름이 여러 개 있습니다. `{what}`에 맞는 ID를 지정하세요.",
  "setup.namespaceFixed": "이미 `{namespace}` 네임스페이스를 사용합니다. 옮기려면 그룹을 제거한 뒤 다시 추가하세요.",
  "setup.terminating": "`{namespace}` 네임스페이스가 아직 삭제 중입니다. 1분 뒤에 다시 시도하세요.",
  "setup.noClusterRights":
    "`{namespace}` 네임스페이스를 만들거나 그 안의 권한을 얻을 수 없습니다. `gpubot rbac --setup | kubectl apply -f -` 명령을 실행하거나, 직접 만들고 봇의 역할을 바인딩하세요.",
  "setup.noDiscordRights":
    "역할과 채널을 만들려면 다음 권한이 필요합니다: {missing}. 서버 설정에서 봇의 역할에 부여하세요.",
  "setup.blind":
    "봇의 계정은 네임스페이스 목록을 볼 수 없어 그룹은 설정 파일로만 추가할 수 있습니다. 필요한 권한은 `gpubot rbac --setup` 명령으로 확인하세요.",
  "setup.inFile": "설정 파일에 있는 그룹이므로 그대로 둡니다",
  "setup.publicChannel": "⚠️ 채널을 누구나 볼 수 있습니다",
  "setup.quotaKept": "⚠️ 쿼터의 GPU 수가 다르지만 봇이 바꿀 수 없는 쿼터입니다",
  "setup.unguarded": "⚠️ 네임스페이스에 다음이 없지만 봇이 추가할 수 없습니다: {things}",
  "setup.notHanded":
    "`{namespace}` 네임스페이스는 봇이 만든 것이 아니어서 아무것도 바꿀 수 없습니다. Secret까지 그룹에 맡겨도 된다면 클러스터 관리자가 다음 명령으로 넘겨줄 수 있습니다: `{command}`",
  "setup.policiesKept": "⚠️ 네임스페이스에 자체 NetworkPolicy가 있어 접근 여부는 그 정책을 따릅니다",
  "setup.hiddenChannels":
    "봇은 볼 권한이 있는 채널만 알 수 있습니다. 그룹에 이미 비공개 채널이 있다면 먼저 그 채널에서 봇에 View Channel 권한을 주고 다시 실행하세요. 그러지 않으면 채널이 하나 더 생깁니다.",
  "setup.maybeHidden": "⚠️ 역할이 이미 있으므로 봇이 볼 수 없는 채널이 있을 수 있습니다",
  "setup.title": "그룹 미리 보기",
  "setup.question": "아직 바뀐 것은 없습니다. 그룹 {total}개 중 {count}개를 만들거나 변경합니다.",
  "setup.nothingToDo": "모두 준비되어 있어 바꿀 것이 없습니다.",
  "setup.sizes":
    "새 네임스페이스는 다른 그룹의 접근이 차단되며, Pod Security `{level}`, 기본 상한, 그리고 GPU {gpus}개, CPU {cpu}개, 메모리 {memory}, 파드 {pods}개의 쿼터가 적용됩니다.",
  "setup.ignored": "무시하는 열: {columns}",
  "setup.group": "**{name}** (`{namespace}`)",
  "setup.creates": "생성: {things}",
  "setup.adopts": "기존 항목 사용: {things}",
  "setup.gpus": "GPU 쿼터 {gpus}개",
  "setup.members": "새 구성원 {count}명",
  "thing.namespace": "네임스페이스",
  "thing.label": "Pod Security 레이블",
  "thing.network": "NetworkPolicy",
  "thing.quota": "쿼터",
  "thing.limits": "LimitRange",
  "thing.rights": "봇의 RoleBinding",
  "thing.role": "역할",
  "thing.channel": "채널",
  "thing.access": "역할의 채널 접근 권한",
  "setup.topic": "여기에서 GPU 클러스터 작업을 실행합니다. /gpu help 명령으로 시작하세요",
  "setup.done": "그룹 {count}개가 준비되었습니다: {channels}",
  "setup.absent":
    "서버에 없어 역할을 받지 못했습니다: {members}. 서버에 들어온 뒤 명령을 다시 실행하세요. 스프레드시트가 반올림한 ID는 0으로 끝납니다.",
  "setup.assignRoles":
    "학생은 역할을 받아야 채널을 볼 수 있습니다. 서버 설정, `discord` 열 또는 `members` 옵션으로 역할을 부여하세요.",
  "setup.stopped":
    "{name}에서 중단했습니다: `{detail}`. 이미 한 작업은 유지됩니다. 원인을 해결하고 명령을 다시 실행하면 이어서 진행합니다.",
  "setup.skipped": "그룹이 아니어서 건너뛰는 행: {rows}.",
  "setup.otherSheets": "무시하는 시트: {sheets}.",

  "shared.channel":
    "`{other}` 그룹과 `{name}` 그룹이 같은 채널 `{value}` 항목을 쓰게 됩니다. 그룹마다 `channel` 값을 따로 지정하세요.",
  "shared.role":
    "`{other}` 그룹과 `{name}` 그룹이 같은 역할 `{value}` 항목을 쓰게 됩니다. 그룹마다 `role` 값을 따로 지정하세요.",
  "shared.namespace":
    "`{other}` 그룹과 `{name}` 그룹이 같은 네임스페이스 `{value}` 항목을 쓰게 됩니다. 그룹마다 `namespace` 값을 따로 지정하세요.",
};
