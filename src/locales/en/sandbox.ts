export const sandbox = {
  "cli.sandbox": "try the bot with a local cluster and a local chat page",
  "cli.tour": "play a tour in the terminal, without a browser",
  "cli.kubeconfig": "use this real cluster in place of the local one",
  "cli.slack": "show a stand-in for Slack in place of Discord's",
  "cli.noToken": "Neither DISCORD_TOKEN nor SLACK_BOT_TOKEN is set, so this opens the sandbox in place of the bot.",
  "sandbox.starting":
    "Starting a real Kubernetes control plane, Valkey and the bot, with simulated GPU nodes and a local stand-in for {service}…",
  "sandbox.startingReal":
    "Starting Valkey, the bot and a local stand-in for {service}. Runs will be real Jobs in your cluster.",
  "sandbox.open": "**The sandbox is ready.** Open this address in a browser:",
  "sandbox.stop": "Ctrl-C stops it and removes everything.",
  "sandbox.toured": "The tour is complete: run, status, why-pending, cancel, an outage and its recovery all happened.",
  "sandbox.tourIsSimulated":
    "The tour kills the API server, so it runs only on the local cluster. Leave out `--tour` or `--kubeconfig`.",
  "sandbox.missing":
    "The sandbox needs {programs}, which I could not find or fetch. Meanwhile, here is a diagnosis of a sample cluster:",
  "sandbox.getOnLinux":
    "For the whole sandbox, install micromamba (https://mamba.readthedocs.io) or conda, then run `npm start` again.",
  "sandbox.getOnMac": "For the whole sandbox: `brew install micromamba && npm start`",
  "sandbox.getWsl":
    "For the whole sandbox: `docker compose --profile sandbox up`. Or `wsl --install`, then `npm start` in WSL with micromamba installed there.",
  "sandbox.getLinux":
    "There is no control plane for this system. For the whole sandbox: `docker compose --profile sandbox up`",
} as const;
