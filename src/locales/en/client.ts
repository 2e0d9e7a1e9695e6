export const client = {
  "client.badUrl":
    "That is not a bot's address. One looks like `https://gpu.lab.example`, and `/gpu token list:True` in chat shows it.",
  "client.plainHttp":
    "I send no token to `{host}` over plain HTTP, where others could read it. Use `https://`, or an SSH tunnel to localhost.",
  "client.notGpubot": "`{url}` does not answer as gpubot does (HTTP {status}). Check the address.",
  "client.unreachable": "I cannot reach `{url}` ({detail}). Check the address, and your VPN if you need one.",
  "client.untrusted":
    "I cannot trust the certificate of `{url}` ({detail}). If your lab signs its own, set NODE_EXTRA_CA_CERTS to its CA file.",
  "client.badLogin": "I cannot read the login in `{file}`. Run `gpu login URL` again.",
  "client.notLoggedIn":
    "You are not logged in. Run `gpu login URL`, or set GPUBOT_URL and GPUBOT_TOKEN. In chat, `/gpu token` gives both.",
} as const;
