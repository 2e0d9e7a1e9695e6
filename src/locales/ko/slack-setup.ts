import type { slackSetup as english } from "../en/slack-setup.ts";

export const slackSetup: Record<keyof typeof english, string> = {
  "init.service": "봇이 사용할 채팅 서비스는 무엇인가요?",
  "settings.oneService": "설치 하나는 채팅 서비스 하나만 지원합니다. Discord용 `guild`와 `slack` 중 하나만 남기세요.",
  "settings.orSlack": "Slack이라면 대신 `slack.team`을 설정하세요.",
  "groups.stranded":
    "⚠️ 다른 채팅 서비스에서 만든 그룹이라 사용되지 않습니다: {names}. 명단이나 `/gpu-admin group add`를 다시 실행하면 네임스페이스는 그대로 두고 여기에 채널을 만듭니다.",
  "slack.team":
    "`team: T0123ABCD`처럼 워크스페이스 ID를 `team`에 지정하세요. 브라우저 주소에서 `app.slack.com/client/` 뒤에 나옵니다.",
  "slack.channelId":
    "`C0123ABCDEF` 같은 Slack 채널 ID를 지정하세요. 채널 이름을 클릭하면 정보 탭 맨 아래에서 복사할 수 있습니다.",
  "slack.noRoles": "Slack에는 역할이 없으며, 채널에 있는 사람이 그 그룹의 구성원이거나 운영진입니다. `role`을 빼세요.",
  "slack.apiUrl": "SLACK_API_URL은 `https://slack.com/api` 같은 주소여야 합니다.",
  "slack.botToken":
    "SLACK_BOT_TOKEN에는 `xoxb-`로 시작하는 Bot User OAuth Token이 들어 있어야 합니다. https://api.slack.com/apps 에서 앱의 OAuth & Permissions에 있습니다. 환경 변수나 `.env`에 설정하세요.",
  "slack.appToken":
    "SLACK_APP_TOKEN에는 `connections:write` 권한이 있고 `xapp-`로 시작하는 앱 수준 토큰이 들어 있어야 합니다. https://api.slack.com/apps 에서 앱의 Basic Information에서 만드세요. 환경 변수나 `.env`에 설정하세요.",
  "slack.swappedTokens":
    "Slack 토큰 두 개가 서로 바뀌었습니다. SLACK_BOT_TOKEN에는 `xoxb-`로, SLACK_APP_TOKEN에는 `xapp-`로 시작하는 토큰을 넣으세요.",
  "slack.refusedToken": "Slack이 {name} 값을 거부합니다({detail}). {fix}",
  "slack.unreachable":
    "`{url}`의 Slack이 정상적으로 응답하지 않습니다({detail}). 네트워크와 SLACK_API_URL을 확인하거나 1분 뒤 다시 시도하세요.",
  "slack.tokensOk": "Slack이 두 토큰을 모두 승인했습니다.",
  "slack.scopesOk": "앱에 필요한 권한이 모두 있습니다.",
  "slack.noScopes":
    "Slack 앱에 다음 권한이 없습니다: {missing}. https://api.slack.com/apps 의 OAuth & Permissions에서 Bot Token Scopes에 추가한 뒤 앱을 다시 설치하세요.",
  "slack.otherWorkspace":
    "SLACK_BOT_TOKEN은 **{name}**(`{found}`) 워크스페이스용인데 `slack.team`은 `{team}`입니다. 설정을 고치거나, 그 워크스페이스에 앱을 설치하고 그 토큰을 설정하세요.",
  "slack.publicStaff":
    "운영진 채널(`{channel}`)이 공개 채널이라 누구나 참여해 운영진이 될 수 있습니다. 비공개로 바꾸거나 `staff.channel`에 비공개 채널의 ID를 넣으세요.",
  "slack.notInChannel":
    "봇이 `{channel}` 채널에 없거나, 채널이 보관 또는 삭제되었습니다. 그 채널에서 `/invite @gpubot`을 보내거나 다른 `channel`을 지정하세요.",
  "slack.openToAll": "`{name}`: 공개 채널이라 누구나 참여해 구성원이 될 수 있습니다. 비공개로 바꾸세요.",
  "slack.openToOutsiders":
    "`{name}`: 다른 조직과 공유된 채널입니다. 그 조직 사람은 봇을 쓸 수 없지만 봇이 올리는 내용은 모두 읽을 수 있습니다.",
  "slack.badMember":
    "`{value}` 값은 이메일 주소도 Slack 멤버 ID도 아닙니다. Slack에 로그인하는 주소를 적거나, 봇이 무시하도록 열 이름을 바꾸세요.",
  "slack.badChannel":
    "`{value}` 값은 Slack 채널이 아닙니다. 앞에 `#`을 붙인 채널 이름이나 `C0123ABCDEF` 같은 ID를 적으세요.",
  "slack.publicChannel": "⚠️ 공개 채널이라 누구나 그룹에 참여할 수 있음",
  "slack.sharedChannel": "⚠️ 다른 조직이 채널을 읽을 수 있음",
  "slack.addsYou": "요청한 분을 채널에 초대",
  "slack.hiddenChannels":
    "새 채널마다 요청한 분을 초대합니다. 봇은 자신이 속한 비공개 채널만 볼 수 있습니다. 그룹에 이미 채널이 있다면 먼저 그곳에서 `/invite @gpubot`을 보내고 다시 실행하세요. 그러지 않으면 채널이 하나 더 생깁니다.",
  "slack.absent":
    "워크스페이스에 없거나 채널에 더 참여할 수 없는 게스트여서 초대하지 못했습니다: {members}. 그 주소로 가입한 뒤 명령을 다시 실행하세요.",
  "slack.addMembers":
    "그룹 채널에 있는 사람이 그 그룹의 구성원입니다. Slack에서 채널에 직접 추가하거나 `email` 열 또는 `members` 옵션을 쓰세요.",
  "slack.archives": "**제거하고 삭제**를 누르면 봇이 만든 채널을 보관합니다. 메시지는 Slack에 남습니다.",
  "slack.adoptedStay": "채널과 네임스페이스는 봇이 삭제할 대상이 아니므로 유지됩니다.",
  "slack.removed": "**{name}** 그룹을 제거했습니다. 채널과 네임스페이스는 남아 있습니다.",
  "slack.deleted": "**{name}** 그룹을 제거하고 봇이 만든 항목을 보관하거나 삭제했습니다.",
  "slack.init.setup": "봇이 명단으로 그룹의 채널과 네임스페이스를 만들게 할까요? [Y/n]",
  "slack.init.manifest":
    "https://api.slack.com/apps 에서 Create New App, From a manifest를 차례로 고르고 YAML 탭에 아래 내용을 붙여 넣으세요. 답변에 필요한 권한만 요청합니다:",
  "slack.init.whereBotToken":
    "Install App에서 워크스페이스에 앱을 설치하고 Bot User OAuth Token(`xoxb-`)을 복사하세요.",
  "slack.init.whereAppToken":
    "Basic Information의 App-Level Tokens에서 `connections:write` 권한이 있는 토큰(`xapp-`)을 만드세요.",
  "slack.init.inWorkspace": "봇이 **{name}** 워크스페이스에 있습니다.",
  "slack.init.staffChannel":
    "운영진 채널은 어디인가요? 그 채널에 있는 사람은 봇을 관리하고 모든 그룹을 볼 수 있으므로, 공유되지 않은 비공개 채널이어야 합니다.",
  "slack.init.whenInvited":
    "#gpu-staff 같은 비공개 채널을 만들고 그곳에서 `/invite @gpubot`을 보낸 뒤 Enter를 누르세요.",
  "slack.init.noChannel":
    "운영진 채널을 고르지 않았습니다. 토큰은 저장되어 있습니다. 봇을 비공개 채널에 초대한 뒤 `gpubot init`을 다시 실행하세요.",
  "slack.init.thenGroups":
    "그 전에 `{file}`의 `groups` 아래에 그룹마다 `name`과 `channel` 값을 적고, 각 채널에서 `/invite @gpubot`을 보내세요.",
};
