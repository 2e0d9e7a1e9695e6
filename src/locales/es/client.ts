import type { client as english } from "../en/client.ts";

export const client: Record<keyof typeof english, string> = {
  "client.badUrl":
    "Esa no es la dirección de un bot. Se parece a `https://gpu.lab.example`, y `/gpu token list:True` en el chat la muestra.",
  "client.plainHttp":
    "No envío ningún token a `{host}` por HTTP sin cifrar, donde otros podrían leerlo. Usa `https://`, o un túnel SSH a localhost.",
  "client.notGpubot": "`{url}` no responde como gpubot (HTTP {status}). Revisa la dirección.",
  "client.unreachable": "No puedo conectarme a `{url}` ({detail}). Revisa la dirección, y tu VPN si la necesitas.",
  "client.untrusted":
    "No puedo confiar en el certificado de `{url}` ({detail}). Si tu laboratorio firma el suyo, pon su archivo de CA en NODE_EXTRA_CA_CERTS.",
  "client.badLogin": "No puedo leer la sesión de `{file}`. Ejecuta `gpu login URL` de nuevo.",
  "client.notLoggedIn":
    "No has iniciado sesión. Ejecuta `gpu login URL`, o define GPUBOT_URL y GPUBOT_TOKEN. En el chat, `/gpu token` da ambos.",
};
