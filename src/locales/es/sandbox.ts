import type { sandbox as english } from "../en/sandbox.ts";

export const sandbox: Record<keyof typeof english, string> = {
  "cli.sandbox": "prueba el bot con un clúster local y una página de chat local",
  "cli.tour": "muestra un recorrido en la terminal, sin navegador",
  "cli.kubeconfig": "usa este clúster real en lugar del local",
  "cli.slack": "muestra un sustituto de Slack en lugar del de Discord",
  "cli.noToken": "No están definidas DISCORD_TOKEN ni SLACK_BOT_TOKEN, así que se abre el sandbox en lugar del bot.",
  "sandbox.starting":
    "Iniciando un plano de control real de Kubernetes, Valkey y el bot, con nodos de GPU simulados y un sustituto local de {service}…",
  "sandbox.startingReal":
    "Iniciando Valkey, el bot y un sustituto local de {service}. Las ejecuciones serán Jobs reales en tu clúster.",
  "sandbox.open": "**El sandbox está listo.** Abre esta dirección en un navegador:",
  "sandbox.stop": "Ctrl-C lo detiene y elimina todo.",
  "sandbox.toured": "Terminó el recorrido: incluyó run, status, why-pending, cancel, una caída y su recuperación.",
  "sandbox.tourIsSimulated":
    "El recorrido detiene el API server, así que solo funciona con el clúster local. Quita `--tour` o `--kubeconfig`.",
  "sandbox.missing":
    "El sandbox necesita {programs}, que no pude encontrar ni descargar. Mientras tanto, este es el diagnóstico de un clúster de ejemplo:",
  "sandbox.getOnLinux":
    "Para el sandbox completo, instala micromamba (https://mamba.readthedocs.io) o conda y ejecuta de nuevo `npm start`.",
  "sandbox.getOnMac": "Para el sandbox completo: `brew install micromamba && npm start`",
  "sandbox.getWsl":
    "Para el sandbox completo: `docker compose --profile sandbox up`. O `wsl --install` y después `npm start` dentro de WSL, con micromamba instalado allí.",
  "sandbox.getLinux":
    "No hay un plano de control para este sistema. Para el sandbox completo: `docker compose --profile sandbox up`",
};
