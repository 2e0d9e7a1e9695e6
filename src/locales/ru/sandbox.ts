import type { sandbox as english } from "../en/sandbox.ts";

export const sandbox: Record<keyof typeof english, string> = {
  "cli.sandbox": "опробовать бота с локальным кластером и локальной страницей чата",
  "cli.tour": "показать демонстрацию в терминале, без браузера",
  "cli.kubeconfig": "использовать этот настоящий кластер вместо локального",
  "cli.slack": "показать замену Slack вместо замены Discord",
  "cli.noToken": "Не заданы ни DISCORD_TOKEN, ни SLACK_BOT_TOKEN, поэтому вместо бота откроется песочница.",
  "sandbox.starting":
    "Запускаю настоящий control plane Kubernetes, Valkey и бота, с имитацией GPU-узлов и локальной заменой {service}…",
  "sandbox.startingReal":
    "Запускаю Valkey, бота и локальную замену {service}. Запуски будут настоящими Job в вашем кластере.",
  "sandbox.open": "**Песочница готова.** Откройте в браузере этот адрес:",
  "sandbox.stop": "Ctrl-C остановит её и всё удалит.",
  "sandbox.toured":
    "Демонстрация завершена: показаны run, status, why-pending, cancel, сбой и восстановление после него.",
  "sandbox.tourIsSimulated":
    "Демонстрация останавливает API-сервер, поэтому работает только на локальном кластере. Уберите `--tour` или `--kubeconfig`.",
  "sandbox.missing":
    "Мне не удалось найти или скачать то, что нужно песочнице: {programs}. А пока вот диагноз для примера кластера:",
  "sandbox.getOnLinux":
    "Для полной песочницы установите micromamba (https://mamba.readthedocs.io) или conda и снова выполните `npm start`.",
  "sandbox.getOnMac": "Для полной песочницы: `brew install micromamba && npm start`",
  "sandbox.getWsl":
    "Для полной песочницы: `docker compose --profile sandbox up`. Либо `wsl --install`, затем установите в WSL micromamba и выполните там `npm start`.",
  "sandbox.getLinux":
    "Для этой системы нет сборки control plane. Для полной песочницы: `docker compose --profile sandbox up`",
};
