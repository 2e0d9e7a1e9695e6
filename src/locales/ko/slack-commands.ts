import type { slackCommands as english } from "../en/slack-commands.ts";

export const slackCommands: Record<keyof typeof english, string> = {
  "slackGateway.noAppToken":
    "SLACK_APP_TOKEN이 설정되지 않았습니다. https://api.slack.com/apps 의 Basic Information에서 `connections:write` 권한이 있는 앱 토큰을 만드세요.",
  "slackGateway.badAppToken":
    "Slack이 SLACK_APP_TOKEN을 거부합니다({code}). 이 토큰은 `xapp-`로 시작하며 `connections:write` 권한이 필요합니다. https://api.slack.com/apps 의 Basic Information에서 만드세요.",
  "slackGateway.badBotToken":
    "Slack이 SLACK_BOT_TOKEN을 거부합니다({code}). 이 토큰은 `xoxb-`로 시작합니다. https://api.slack.com/apps 의 OAuth & Permissions에서 다시 복사하세요.",
  "slackPeople.outsider":
    "이 워크스페이스의 멤버만 이용할 수 있는데, 다른 워크스페이스의 계정입니다. 운영진에게 이곳의 계정을 요청하세요.",
  "slackPeople.notJoined":
    "{channel} 멤버만 쓸 수 있는 기능입니다. 그 그룹에 속해 있다면 운영진에게 추가해 달라고 하세요.",
  "slackPeople.hidden": "{channel}의 멤버를 볼 수 없습니다. `/invite`로 저를 그 채널에 추가한 뒤 다시 시도하세요.",
  "slackPeople.publicStaff":
    "운영진 채널이 공개 채널이라 누구나 들어올 수 있으므로 운영진 권한을 주지 않습니다. 채널 설정에서 비공개로 바꾸세요.",
  "slackPeople.unknown":
    "Slack이 소속 여부를 알려 주지 않아({code}) 아무것도 하지 않았습니다. 1분 뒤에 다시 시도하세요. 계속되면 운영진이 `gpubot check`를 실행해 볼 수 있습니다.",
  "typed.hint":
    "옵션은 `이름:값` 형식으로 적습니다. 값을 비워 두면 파일을 첨부할 수 있는 양식이 열립니다: `/gpu dev file:`",
  "typed.commands": "원하는 명령어를 적으세요: {names}.",
  "typed.misspeltCommand": "그런 명령어는 없습니다. `{meant}` 명령어를 찾으시나요?",
  "typed.noOptions": "`{command}`에는 옵션이 없습니다. 명령어만 보내세요.",
  "typed.orQuote": '`{option}` 값의 일부라면 값 전체를 따옴표로 감싸세요: `{option}:"…"`.',
  "typed.unclear": "`{name}:` 부분이 옵션이라면 콜론 바로 뒤에 값을 적으세요.",
  "typed.colon": "그 옵션은 `{name}:값` 형식으로 적으세요.",
  "typed.twice": "`{name}` 옵션이 두 번 나옵니다. 하나만 남기거나, `{name}:` 부분이 들어 있는 값을 따옴표로 감싸세요.",
  "typed.unnamed": "맨 앞의 말은 `{name}` 값이 되는데, 그 옵션이 따로 또 있습니다. 앞에 옵션 이름을 붙이세요: {names}.",
  "typed.openQuote": "`{name}` 값이 닫히지 않은 따옴표로 시작합니다. 따옴표를 닫으세요.",
  "typed.notInteger": "`{name}` 옵션에는 `{name}:2`처럼 정수 하나만 적으세요.",
  "typed.endedAt": "`{name}:` 부분을 옵션으로 읽었으므로 `{option}` 값은 그 앞에서 끝납니다.",
  "typed.tookAs": "첫 단어를 `{name}` 옵션이 아니라 `{option}` 값으로 읽었습니다.",
  "modal.submit": "보내기",
  "modal.open": "양식 열기",
  "modal.notOpened": "Slack이 양식을 열지 못했습니다. 버튼을 눌러 다시 시도하세요.",
  "modal.attach": "여기에 {name} 파일을 첨부하세요.",
  "modal.pick": "고르거나 직접 입력하세요",
  "modal.pickAgain": "이 값이 온전히 남아 있지 않습니다. 다시 입력하거나 고르세요.",
  "modal.required": "이 칸을 채우세요.",
  "modal.full": "Slack의 한도인 {max}자를 모두 채워서 끝이 잘렸을 수 있습니다. 줄여 주세요.",
  "modal.unfetched":
    "Slack에서 `{name}` 파일을 받지 못했습니다. 다시 첨부하세요. 계속되면 운영진이 앱에 `files:read` 권한이 있는지 확인해야 합니다.",
  "modal.loginPage":
    "Slack이 `{name}` 파일 대신 로그인 페이지를 보냈습니다. 운영진에게 앱에 `files:read` 권한을 주고 다시 설치해 달라고 하세요.",
  "slackReply.slow": "처리 중이니 다시 보내지 마세요. 답은 여기에, 30분이 넘으면 다이렉트 메시지로 보내 드립니다.",
  "slackReply.filesSent": "비공개 답장에는 파일을 넣을 수 없어 다이렉트 메시지로 보냈습니다: {names}",
  "slackReply.filesLost":
    "다이렉트 메시지로 파일을 보내지 못했습니다({code}): {names}. 나중에 다시 요청하세요. 계속되면 운영진이 `gpubot check`를 실행해 볼 수 있습니다.",
};
