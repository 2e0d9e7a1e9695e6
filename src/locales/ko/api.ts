import type { api as english } from "../en/api.ts";

export const api: Record<keyof typeof english, string> = {
  "tokens.command": "터미널이나 스크립트용 토큰",
  "tokens.option.code": "gpu login에 표시된 코드",
  "tokens.option.list": "새로 만들지 않고 내 토큰 보기",
  "tokens.help": "`/gpu token`: 터미널이나 스크립트에서 같은 명령 사용",
  "tokens.title": "내 토큰",
  "tokens.made":
    "이 토큰은 {group}에서 나를 대신합니다. 다시 보여 줄 수 없으니 지금 복사하고, 누구와도 공유하지 마세요.",
  "tokens.orLogIn": "내 컴퓨터에서는 `gpu login {url}` 명령을 쓰면 붙여넣을 필요가 없습니다.",
  "tokens.confirmed": "`{address}`의 `{device}` 기기가 {group}에 내 계정으로 로그인했습니다.",
  "tokens.notYours": "다른 사람이 준 코드라면 **폐기**를 누르세요. 그 사람이 내 시크릿을 쓸 수 있습니다.",
  "tokens.dates": "생성 {made} · 만료 {until}",
  "tokens.others": "나머지 토큰 {count}개는 `/gpu token list:True`로 볼 수 있습니다.",
  "tokens.none": "이 그룹에는 토큰이 없습니다. `gpu login {url}` 명령으로 만들 수 있습니다.",
  "tokens.revoke": "폐기",
  "tokens.revoked": "`{id}` 토큰은 더 이상 쓸 수 없습니다.",
  "tokens.gone": "이미 만료되었거나 폐기된 토큰입니다.",
  "tokens.badCode":
    "그 코드를 기다리는 로그인이 없습니다. 코드는 {time} 동안 한 번만 쓸 수 있습니다. 코드를 확인하거나 `gpu login`을 다시 실행하세요.",
  "tokens.tooMany": "이 그룹의 토큰이 한도인 {max}개입니다. `/gpu token list:True`에서 하나를 폐기하세요.",
  "tokens.onlyInChat":
    "토큰으로는 다른 토큰을 만들거나 확인할 수 없습니다. 그룹 채널에서 하세요. 여기서는 `gpu token --list`로 목록을 볼 수 있습니다.",
  "tokens.inGroup": "토큰은 그룹마다 따로 만듭니다. 그 그룹의 채널에서 보내세요.",
  "tokens.noApi": "이 봇은 아직 터미널에서 쓸 수 없습니다. 운영진이 `api` 설정으로 켤 수 있습니다.",
  "api.noToken": "토큰이 필요합니다. `gpu login`을 실행하거나 `Authorization: Bearer TOKEN`으로 보내세요.",
  "api.badToken": "만료되었거나 폐기되었거나 없는 토큰입니다. `gpu login`으로 새로 받으세요.",
  "api.pending": "이 로그인 코드는 아직 채팅에서 확인되지 않았습니다.",
  "api.left":
    "이 토큰은 {group}용인데 지금은 그 그룹에 속해 있지 않습니다. `gpu login`을 실행하고 현재 그룹의 채널에서 확인하세요.",
  "api.chatAway":
    "채팅 서비스에 연결할 수 없어 그룹 소속을 확인하지 못했습니다. 작업은 계속됩니다. 1분 뒤에 다시 시도하세요.",
  "api.tooLarge": "요청이 {max}보다 커서 처리하지 않았습니다.",
  "api.tooManyOpen": "열려 있는 요청이 한도인 {max}개입니다. 일부를 닫고 다시 시도하세요.",
  "api.notJson": "본문은 `Content-Type: application/json`으로 보낸 JSON 객체여야 합니다.",
  "api.badInput": "요청이 `/v1/openapi.json`과 맞지 않습니다: {problems}",
  "api.noRoute": "그런 경로는 없습니다. `/v1/openapi.json`에 목록이 있습니다.",
  "api.needsSocket": "이 경로는 WebSocket입니다. 봇 앞의 프록시가 `Upgrade` 헤더를 전달해야 합니다.",
  "api.cannotServe": "`{address}`에서 API를 제공할 수 없습니다({detail}). `api.listen`과 `api.tls`를 확인하세요.",
  "settings.apiUrl":
    "사용자가 쓸 주소를 입력하세요. 예: `https://gpu.lab.example`. 일반 `http`는 이 컴퓨터에서만 됩니다.",
  "settings.apiTls":
    "토큰이 암호화 없이 네트워크를 지나게 됩니다. `tls.cert`와 `tls.key`를 설정하거나, 포트만 지정하고 이 컴퓨터의 프록시 뒤에 두세요. 프록시만 이 주소에 닿을 수 있다면 `tls: none`으로 설정하세요.",
  "settings.apiFiles": "`tls.cert`와 `tls.key`에 PEM 파일 두 개의 경로를 입력하거나 `none`이라고 쓰세요.",
  "settings.apiHttps": "`tls`를 쓰면 주소는 `https://`로 시작해야 합니다.",
  "settings.apiPrefix":
    "호스트 뒤의 경로를 빼세요. 경로는 `tls` 대신 프록시가 HTTPS를 제공하면서 그 경로를 떼어 줄 때만 쓸 수 있습니다.",
  "check.api": "API는 `{address}`에서 수신하며, 주소는 `{url}`입니다.",
  "check.apiProxy": "API는 TLS 없이 `{address}`에서 수신하므로, `{url}` 주소는 직접 둔 프록시가 제공해야 합니다.",
  "check.apiClear":
    "`tls: none`이면 토큰이 암호화 없이 `{address}`에 도달합니다. 프록시만 접근하게 하거나 `tls.cert`와 `tls.key`를 설정하세요.",
  "check.apiLocal":
    "`{address}`에는 이 컴퓨터만 접근할 수 있습니다. 여기에 `{url}` 주소를 제공하는 프록시가 없다면 `api.listen`을 `{open}`(으)로 설정하세요.",
  "check.apiClash": "`api.listen`과 `{other}` 모두 {port} 포트를 씁니다. 둘 중 하나를 바꾸세요.",
  "check.apiFile":
    "`{file}` 파일을 읽을 수 없습니다({detail}). `{setting}`에는 봇을 실행하는 사용자가 읽을 수 있고 암호가 없는 PEM 파일을 지정해야 합니다.",
  "check.apiKey":
    "`{key}` 파일은 `{cert}`의 첫 번째 인증서에 맞는 키가 아닙니다. 함께 발급된 쌍을 지정하고, 그 인증서를 체인보다 앞에 두세요.",
  "check.apiName":
    "인증서가 `{names}`용이어서 `gpu`가 `{host}`에서 거부합니다. 그 이름의 인증서를 받거나 `api.url`을 고치세요.",
  "check.apiDates": "인증서는 {from}부터 {until}까지만 유효합니다. 갱신하거나 이 컴퓨터의 시계를 맞추세요.",
  "check.apiExpires": "인증서가 {until}에 만료됩니다. 갱신하세요. 봇은 매시간 파일을 다시 읽습니다.",
  "check.apiCertificate": "인증서가 키 및 `{host}`에 맞으며, {until}에 만료됩니다.",
  "sandbox.login": "다른 터미널에서 쓰려면 다음 명령으로 로그인하고 그 페이지에서 코드를 확인하세요:",
};
