import type { client as english } from "../en/client.ts";

export const client: Record<keyof typeof english, string> = {
  "client.badUrl":
    "Это не адрес бота. Он выглядит как `https://gpu.lab.example`; его покажет `/gpu token list:True` в чате.",
  "client.plainHttp":
    "Я не отправляю токен на `{host}` по обычному HTTP: его могли бы прочесть. Используйте `https://` или SSH-туннель на localhost.",
  "client.notGpubot": "`{url}` отвечает не как gpubot (HTTP {status}). Проверьте адрес.",
  "client.unreachable": "Не удаётся связаться с `{url}` ({detail}). Проверьте адрес и VPN, если он нужен.",
  "client.untrusted":
    "Сертификату `{url}` нельзя доверять ({detail}). Если лаборатория подписывает его сама, укажите файл её CA в NODE_EXTRA_CA_CERTS.",
  "client.badLogin": "Не удаётся прочитать данные входа в `{file}`. Выполните `gpu login URL` снова.",
  "client.notLoggedIn":
    "Вы не вошли. Выполните `gpu login URL` или задайте GPUBOT_URL и GPUBOT_TOKEN. В чате оба выдаёт `/gpu token`.",
};
