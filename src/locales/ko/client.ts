import type { client as english } from "../en/client.ts";

export const client: Record<keyof typeof english, string> = {
  "client.badUrl":
    "봇 주소가 아닙니다. 주소는 `https://gpu.lab.example` 형태이며, 채팅에서 `/gpu token list:True`로 볼 수 있습니다.",
  "client.plainHttp":
    "다른 사람이 읽을 수 있어 일반 HTTP로는 `{host}`에 토큰을 보내지 않습니다. `https://` 또는 localhost로의 SSH 터널을 쓰세요.",
  "client.notGpubot": "`{url}`의 응답이 gpubot과 다릅니다(HTTP {status}). 주소를 확인하세요.",
  "client.unreachable": "`{url}`에 연결할 수 없습니다({detail}). 주소를 확인하고, VPN이 필요하면 연결하세요.",
  "client.untrusted":
    "`{url}`의 인증서를 신뢰할 수 없습니다({detail}). 연구실이 직접 서명했다면 NODE_EXTRA_CA_CERTS에 CA 파일을 지정하세요.",
  "client.badLogin": "`{file}`의 로그인 정보를 읽을 수 없습니다. `gpu login URL`을 다시 실행하세요.",
  "client.notLoggedIn":
    "로그인되어 있지 않습니다. `gpu login URL`을 실행하거나 GPUBOT_URL과 GPUBOT_TOKEN을 설정하세요. 채팅의 `/gpu token`이 둘 다 알려 줍니다.",
};
