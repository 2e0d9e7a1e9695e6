import { discord as english } from "../en/discord.ts";

export const discord: Record<keyof typeof english, string> = {
  "init.exists":
    "`{file}` 파일이 이미 있어 덮어쓰지 않습니다. 파일을 수정하고 `gpubot check` 명령을 실행하거나 `--config` 옵션으로 다른 파일을 지정하세요.",
  "init.whereToken":
    "https://discord.com/developers/applications 에서 New Application을 만들고 Bot 메뉴에서 Reset Token을 누르세요.",
  "init.token": "토큰을 붙여 넣으세요(표시되지 않음):",
  "init.badToken": "Discord가 이 토큰을 거부합니다. client secret이나 공개 키가 아닌 Bot 메뉴의 토큰을 입력하세요.",
  "init.language": "채널 언어: en, es, ru, ko [{usual}]",
  "init.setup": "봇이 명단으로 그룹의 역할, 채널, 네임스페이스를 만들게 할까요? [Y/n]",
  "init.features": "학생이 셸을 열고 매니페스트를 적용하도록 허용할까요(dev, exec, apply)? [y/N]",
  "init.again": "표시된 답 중 하나를 입력하거나 기본값은 Enter를 누르세요.",
  "init.invite": "봇을 서버에 초대하세요. 이 링크는 선택한 기능에 필요한 권한만 요청합니다:",
  "init.whenInvited": "아직 참여한 서버가 없습니다. 초대한 뒤 Enter를 누르세요.",
  "init.notInvited": "토큰은 `.env`에 저장했습니다. 봇을 초대한 뒤 `gpubot init` 명령을 다시 실행하세요.",
  "init.inServer": "**{name}** 서버에 참여해 있습니다.",
  "init.whichServer": "어느 서버인가요? [1]",
  "init.staffChannel":
    "운영진 채널은 어디인가요? 그 채널에 글을 쓸 수 있는 사람은 봇을 관리하고 모든 그룹을 볼 수 있습니다.",
  "init.newChannel": "새 비공개 채널 #{name}",
  "init.public": "(모두에게 공개)",
  "init.number": "번호 [1]",
  "init.noChannels":
    "운영진 채널을 선택하지 않았습니다. 비공개 채널을 만들고 봇에 View Channel 권한을 부여한 뒤 `gpubot init` 명령을 다시 실행하세요.",
  "init.written": "`{file}` 및 `.env` 파일을 작성했습니다. 이제 클러스터 관리자 권한의 kubectl로 다음을 실행하세요:",
  "init.thenRoster":
    "그런 다음 운영진 채널에서 `그룹` 열이 있는 CSV와 함께 `/gpu-admin setup` 명령을 보내세요. 그룹별 쿼터 크기는 `{file}`에 있습니다.",
  "init.thenGroups": "그 전에 `{file}`의 `groups` 아래에 그룹마다 `name`, `channel`, `role` 값을 적으세요.",
  "init.otherChannel": "목록에 없는 비공개 채널",
  "init.whenAdmitted":
    "봇은 접근이 허용된 비공개 채널만 볼 수 있습니다. 그 채널의 권한 설정에서 봇을 추가하고 View Channel 권한을 부여한 뒤 Enter를 누르세요.",

  "discord.badToken":
    "Discord가 DISCORD_TOKEN을 거부합니다. https://discord.com/developers 에서 애플리케이션의 Bot 페이지를 열어 토큰을 재발급하고, 새 토큰을 설정하세요.",
  "discord.closed":
    "Discord가 게이트웨이 연결을 완전히 닫았습니다(코드 {code}). https://discord.com/developers 에서 애플리케이션 설정을 확인하세요.",

  "check.token": "Discord가 토큰을 받아들입니다.",
  "check.noDiscord": "`{url}`의 Discord에 연결할 수 없습니다({detail}). 네트워크와 DISCORD_API_URL을 확인하세요.",
  "check.notInGuild": "봇이 `{guild}` 서버에 없습니다. `guild`를 고치거나 봇을 초대하세요: {link}",
  "check.guildUnchecked": "서버의 채널과 역할을 확인하지 못했습니다({detail}).",
  "check.channel": "`{name}`: 봇이 채널에 메시지를 보낼 수 있습니다.",
  "check.noChannel": "`{name}`: 서버에 `{channel}` 채널이 없습니다. ID를 다시 복사해 `channel`에 넣으세요.",
  "check.noRole": "`{name}`: 서버에 `{role}` 역할이 없습니다. ID를 다시 복사해 `role`에 넣으세요.",
  "check.permissions": "`{name}`: 채널 권한 설정에서 봇에 {missing} 권한을 부여하세요.",
  "check.noStaffChannel": "`staff.channel`이 설정되지 않아 운영진이 장애 알림을 받지 못합니다.",
  "check.noSetupRights":
    "`/gpu-admin setup` 명령으로 그룹을 만들려면 봇의 역할에 다음 권한을 부여하세요: {missing}. 다른 기능에는 필요 없습니다.",
  "check.noThreads": "`{name}`: 봇에 다음 권한을 부여해야 dev 셸의 스레드가 생깁니다: {missing}",
  "check.openToAll":
    "`{name}`: 역할이 없고 채널이 모두에게 보이므로 누구나 구성원으로 간주됩니다. 채널을 비공개로 바꾸거나 `role` 키를 설정하세요.",
  "check.hiddenChannel":
    "`{name}`: 봇이 `{channel}` 채널을 볼 수 없습니다. 그 채널의 권한 설정에서 봇을 추가하고 View Channel 권한을 부여하세요.",
  "check.notText":
    "`{name}`: `{channel}` 채널은 포럼, 카테고리 또는 음성 채널입니다. `channel`에 텍스트 채널의 ID를 넣으세요.",
  "check.roleAboveBot":
    "`{name}` 역할이 봇의 역할보다 위에 있어 봇이 부여할 수 없습니다. 서버 설정의 역할에서 봇의 역할을 그 위로 끌어 올리세요.",
  "check.noCommands":
    "`{name}`: {roles} 역할만 있는 멤버는 이 채널에서 `/gpu` 명령을 쓸 수 없습니다. 채널 권한 설정에서 Use Application Commands 권한을 부여하세요.",

  "reply.refused":
    "요청은 처리했지만 답변을 표시하지 못했습니다. 무언가를 시작하거나 바꾸는 요청이었다면 다시 보내기 전에 `/gpu status` 명령으로 확인하세요. 운영진은 봇 로그에서 `{request}` 항목을 찾을 수 있습니다.",
  "reply.slow":
    "아직 처리 중이니 다시 보내지 마세요. 답변은 여기에 표시되며, 15분이 넘게 걸리면 채널에서 멘션으로 알려 드립니다.",
  "reply.late":
    "{who} 답변이 준비되었습니다. Discord가 기다리는 시간보다 오래 걸렸으니 버튼을 눌러 확인하세요. 본인에게만 보입니다.",
  "reply.show": "답변 보기",
  "reply.notYours": "이 답변은 요청한 멤버만 볼 수 있습니다.",
  "reply.filesLost":
    "파일을 Discord에 올리지 못했습니다. 나중에 다시 요청하세요. 실행의 파일은 카드의 결과 버튼으로 받을 수 있습니다.",
};
