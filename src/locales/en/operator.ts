export const operator = {
  "cli.gpubot": "A Discord bot for groups who share a Kubernetes GPU cluster",
  "cli.start": "run the bot",
  "cli.check": "try the settings, connections and permissions without starting",
  "cli.sandbox": "try the bot with a local cluster and a local chat page",
  "cli.why": "say why a workload is not running",
  "cli.config": "the settings",
  "cli.role": "which part to run",
  "cli.tour": "play a tour in the terminal, without a browser",
  "cli.kubeconfig": "use this real cluster in place of the local one",
  "cli.target": "such as job/train; without it, everything that is stuck",
  "cli.namespace": "its namespace",
  "cli.from": "read kubectl's JSON or YAML output (files, a folder, or - for standard input), not a cluster",
  "cli.logs": "a folder of NAMESPACE/POD/CONTAINER.log files, to go with a dump",
  "cli.at": "when the dump was made, such as 2026-03-02T14:00:00Z",
  "cli.json": "print JSON",
  "cli.notFound": "There is no `{name}` in the namespace `{namespace}`.",
  "cli.oldNode":
    "This needs Node 24 or later, and this is {version}. Install a newer Node, or put micromamba, mamba, conda or pixi on PATH and gpubot will fetch one.",
  "cli.noToken": "DISCORD_TOKEN is not set, so this opens the sandbox in place of the bot.",
  "cli.who": "list every GPU and who holds it",
  "cli.ownNamespace": "your namespace, where the kubeconfig may list no other",
  "cli.notInDump": "There is no `{name}` in the dump.",
  "cli.elsewhere": "There is a `{name}` in {namespaces}. Choose with `-n`.",
  "cli.thereIs": "There is {names}.",
  "cli.noWorkloads": "No pod or workload is in view there. Check `-n`, and that a dump includes them.",
  "cli.nothingStuck": "Nothing is stuck.",
  "cli.nothingStuckInView": "Nothing in view is stuck, but some namespaces' pods are not in view.",
  "cli.doctor": "check the whole GPU stack, with a fix for each fault; exits 1 if there is one",
  "cli.doctorConfig": "the settings, for the checks of groups (default: gpubot.yaml, if it exists)",
  "cli.bundle": "write one file for support, without secrets",
  "cli.output": "the file to write, or - for standard output (default: gpubot-bundle-TIME.json)",

  "sandbox.starting":
    "Starting a real Kubernetes control plane, Valkey and the bot, with simulated GPU nodes and a local stand-in for Discord…",
  "sandbox.startingReal":
    "Starting Valkey, the bot and a local stand-in for Discord. Runs will be real Jobs in your cluster.",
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

  "settings.unreadable":
    "Cannot read the settings `{file}` ({detail}). Copy `deploy/gpubot.example.yaml` there and fill it in, or name another file with `--config`.",
  "settings.syntax": "this is not valid YAML ({detail}). Check the indentation, colons and quotes.",
  "settings.tabs": "this line is indented with a tab ({detail}). Use spaces.",
  "settings.missing": "is missing.",
  "settings.didYouMean": "there is no such key. Did you mean `{meant}`?",
  "settings.unknownKey": "there is no such key. The keys here are {known}.",
  "settings.id":
    "Give a Discord id, all digits, such as `100000000000000001`. To copy one, turn on Developer Mode in Discord and right-click the server, channel or role.",
  "settings.name": "Give a Kubernetes name, in lower-case letters, digits and hyphens, such as `grupo-a`.",
  "settings.groupName": "Give a name of at most 63 characters, such as `grupo-a`.",
  "settings.namespaceNeeded":
    "This name cannot be a namespace too. Use lower-case letters, digits and hyphens, or add a key such as `namespace: grupo-a`.",
  "settings.language": "Give `en`, `es`, `ru` or `ko`.",
  "settings.timezone": "Give an IANA time zone, such as `America/Argentina/Buenos_Aires`.",
  "settings.duration": "Give a time of at least 100ms, with its unit, such as `10s` or `2m`.",
  "settings.path": "Give a path, relative to this file.",
  "settings.mapping": "Give `key: value` pairs here, as in `deploy/gpubot.example.yaml`.",
  "settings.groups": "Give a list of groups. Each starts with `- name: grupo-a` and has a `channel`.",
  "settings.selector": "Give node labels, such as `team: vision`.",
  "settings.toleration":
    "Give a list of tolerations, each with a `key`, a `value` or `operator: Exists`, and perhaps an `effect` such as `NoSchedule`.",
  "settings.repeated": "This is used above already. Each group, and the staff, needs a name and a channel of its own.",
  "settings.url": "Give an address that starts with `https://` or `http://`.",
  "settings.quietHours": "Give two different clock times, such as `23:00-07:00`, or `none`.",
  "settings.count": "Give a whole number, such as `2`, or `none`.",
  "settings.size": "Give a size with its unit, such as `5GB`, or `none`.",
  "settings.images": 'Give a list of patterns, such as `["nvidia/cuda", "ghcr.io/course/*"]`.',
  "settings.registry":
    "Give a list of hosts, such as `[docker.io, ghcr.io]`, with `http://` before one that has no TLS.",
  "settings.policy": "Give `fair` or `first-come`.",
  "settings.weight": "Give a number of at least 0.01, such as `2`.",
  "environment.token":
    "DISCORD_TOKEN must hold the bot's token, from the Bot page of your application at https://discord.com/developers. Set it in the environment or in `.env`.",
  "environment.discordUrl": "DISCORD_API_URL must be an address such as `https://discord.com/api`.",
  "environment.redisUrl":
    "REDIS_URL must be an address such as `redis://:password@host:6379`, or unset for the embedded Valkey.",
  "environment.logLevel": "LOG_LEVEL must be `debug`, `info`, `warn` or `error`.",
  "kubeconfig.none":
    "There is no kubeconfig: KUBECONFIG is not set and `{file}` does not exist. Set KUBECONFIG to the file for your cluster.",
  "kubeconfig.unreadable":
    "Cannot read the kubeconfig `{file}` ({detail}). Correct KUBECONFIG, or the group's `kubeconfig` key in the settings.",
  "kubeconfig.noContext":
    "The kubeconfig `{file}` has no current context with a server. Choose one with `kubectl config use-context`.",
  "discord.badToken":
    "Discord refuses DISCORD_TOKEN. Reset the token on the Bot page of your application at https://discord.com/developers, and set the new one.",
  "discord.closed":
    "Discord closed the gateway for good, with code {code}. Check the application's settings at https://discord.com/developers.",
  "store.newer":
    "The store has format {found}, and this release reads up to {known}. It was left untouched. Upgrade gpubot.",
  "store.rolesNeedUrl": "`--role {role}` shares a Valkey with the other processes, so set REDIS_URL.",
  "store.noProgram":
    "REDIS_URL is not set, and there is no valkey-server or redis-server to embed. Set REDIS_URL, or install one, for example with `apt install redis-server`.",
  "store.inUse": "Another gpubot is using the data folder `{folder}`. Stop it, or set `dataDir` to another folder.",
  "store.noFolder": "Cannot use the data folder `{folder}` ({detail}). Set `dataDir` to a folder that I may write.",
  "store.didNotStart": "The embedded Valkey did not start. `{file}` says why.",

  "check.verdict": "{failures, plural, =0{Ready to start.} one{# fault to fix.} other{# faults to fix.}}",
  "check.settings": "`{file}` is valid, with {groups, plural, one{# group} other{# groups}}.",
  "check.token": "Discord accepts the token.",
  "check.noDiscord": "Cannot reach Discord at `{url}` ({detail}). Check the network and DISCORD_API_URL.",
  "check.notInGuild": "The bot is not in the server `{guild}`. Correct `guild`, or invite it: {link}",
  "check.guildUnchecked": "Could not check the server's channels and roles ({detail}).",
  "check.channel": "`{name}`: the bot can post in the channel.",
  "check.noChannel": "`{name}`: the server has no channel `{channel}`. Copy the id again into `channel`.",
  "check.noRole": "`{name}`: the server has no role `{role}`. Copy the id again into `role`.",
  "check.permissions": "`{name}`: grant the bot {missing} in the channel's permissions.",
  "check.noStaffChannel": "`staff.channel` is not set, so staff hear of no outage.",
  "check.valkey": "Valkey at `{host}` answers.",
  "check.noValkey": "Cannot use Valkey at `{host}` ({detail}). Start it, or correct REDIS_URL.",
  "check.eviction": "Valkey may drop runs, since its policy is `{policy}`. Set `maxmemory-policy noeviction`.",
  "check.persistence": "Valkey forgets recent runs when it restarts. Set `appendonly yes`.",
  "check.embedded": "The embedded Valkey will keep its data in `{folder}`.",
  "check.embeddedMissing":
    "REDIS_URL is not set and no Valkey is installed. The start will fetch one if micromamba, mamba, conda or pixi is on PATH.",
  "check.cluster": "The cluster at `{server}` answers.",
  "check.noCluster": "Cannot reach the cluster at `{server}` ({detail}). Check the VPN and the kubeconfig's `server`.",
  "check.unauthorized":
    "The cluster at `{server}` refuses the credentials used for {groups}. Put a new token in the kubeconfig.",
  "check.partialView":
    "The account used for {groups} may not, across the cluster, {rights}. Runs work, but answers will say less. `deploy/rbac.yaml` grants these.",
  "check.namespace": "`{group}`: the bot can run Jobs in the namespace `{namespace}`.",
  "check.noNamespace":
    "`{group}`: the namespace does not exist. Run `kubectl create namespace {namespace}`, or correct `namespace`.",
  "check.rights":
    "`{group}`: the account may not {rights}. Apply `deploy/rbac.yaml`, then run `kubectl create rolebinding gpubot -n {namespace} --clusterrole gpubot-run --serviceaccount gpubot:gpubot`",
  "check.noRegistries":
    "The rule `largestImage` does nothing until `registries` lists where to ask, as in `[docker.io]`.",
  "check.prometheus": "Prometheus at `{host}` has DCGM's figures.",
  "check.noPrometheus":
    "Prometheus at `{host}` does not answer, so idle GPUs go unnoticed. Check the URL and login in `prometheus`.",
  "check.noDcgm":
    "Prometheus at `{host}` has no `DCGM_FI_DEV_GPU_UTIL`, so idle GPUs go unnoticed. Let it scrape dcgm-exporter.",

  "dump.unreadable": "Cannot read the dump ({detail}). Check the path after `--from`.",
  "dump.empty":
    "There are no Kubernetes objects in {files}. Make a dump with `kubectl get nodes,pods,jobs,deploy,rs,sts,ds,quota,limits,pvc,pv,events -A -o json`.",
  "dump.broken":
    "`{file}` is not valid JSON or YAML ({detail}). It may have been cut short: make it again with `kubectl get … -o json`.",
  "dump.badObject":
    "`{file}`: in `{name}`, the field `{field}` is not as Kubernetes writes it ({detail}). Correct it, or make the dump again.",
  "dump.tooLarge":
    "The dump is larger than the limit of {most} MB. Leave out kinds that do not matter, or ask the cluster itself by leaving out `--from`.",
  "dump.yamlTooLarge": "`{file}` is larger than the limit of {most} MB for YAML. Make the dump with `-o json`.",
  "dump.badTime": "`--at {value}` is not a time. Example: `--at 2026-03-02T14:00:00Z`",
  "dump.needed": "`--at` and `--logs` go with a dump. Add `--from`, or leave them out to ask the cluster.",
  "dump.noLogs": "`{folder}` is not a folder. `--logs` takes one that holds NAMESPACE/POD/CONTAINER.log files.",
  "dump.logTooLarge":
    "`{file}` is larger than the limit of {most} MB for a log. Keep its end only, with `kubectl logs --tail 2000`.",
  "settings.features": "Give a list of any of `dev`, `exec` and `apply`, such as `[dev, exec]`.",
  "settings.presets":
    "Give short names in lower case, each with its image, such as `cuda: nvidia/cuda:12.4.1-devel-ubuntu22.04`.",
  "settings.yesOrNo": "Give `true` or `false`.",
  "settings.cores": "Give a number of cores of at least 0.1, such as `8`.",
  "settings.podSecurity": "Give `baseline` or `restricted`.",
  "settings.address": "Give a port, or a host and a port, such as `9090` or `0.0.0.0:9090`.",
  "settings.rounded": "A spreadsheet has rounded this id, so its digits are lost. Copy it from Discord again.",
  "cli.init": "ask for the token, print the invite link, and write the settings",
  "cli.rbac": "print the account and the roles for the features in use, for kubectl apply",
  "cli.rbacSetup": "add the role that makes namespaces",
  "cli.rbacDoctor": "add the role with which the doctor reads add-ons",
  "cli.noPolicy": "leave out the admission policy, which needs Kubernetes 1.30",
  "cli.backup": "write everything stored to a file, or with - to standard output",
  "cli.restore": "read a backup into an empty store",
  "check.gpus":
    "It offers {gpus, plural, one{# GPU} other{# GPUs}} on {nodes, plural, one{# ready node} other{# ready nodes}}.",
  "check.noGpus": "No ready node offers a GPU. Unless an autoscaler adds them on demand, `gpubot doctor` says why.",
  "check.tooMighty":
    "The account may read every Secret, which the bot never needs. Give it the account of `gpubot rbac` instead.",
  "check.noSetupRole":
    "The account may not make namespaces, so `/gpu-admin setup` can only adopt them. Run `gpubot rbac | kubectl apply -f -`.",
  "check.optionalRights":
    "`{group}`: for {commands}, the account lacks {rights}. Run `gpubot rbac | kubectl apply -f -` and, for a group made from Discord, repeat `/gpu-admin group add`.",
  "check.noSetupRights":
    "To make groups with `/gpu-admin setup`, grant the bot's role {missing}. Nothing else needs that.",
  "check.noThreads": "`{name}`: a dev shell gets no thread until you grant the bot {missing}.",
  "check.openToAll":
    "`{name}` has no role, and everyone can see its channel, so everyone counts as one of them. Make the channel private, or set `role`.",
  "check.inCluster":
    "Inside the cluster that it watches, the bot cannot report that cluster's death. Set `heartbeat`, so that a monitor outside notices its silence.",
  "monitor.cannotListen":
    "Cannot listen on `{address}` ({detail}). Give each process a port of its own, in `listen` or GPUBOT_LISTEN.",
  "backup.written": "Wrote `{file}`. It holds logs and the values of `env`, so keep it private.",
  "backup.unwritable": "Cannot write `{file}` ({detail}). Give a new name, in a folder that I may write.",
  "backup.noData": "There is nothing to back up: REDIS_URL is not set, and `{folder}` does not exist.",
  "backup.missing": "There is no file `{file}`.",
  "backup.damaged":
    "That is no whole backup from `gpubot backup`: it is cut short, changed or compressed. Nothing was restored.",
  "backup.notEmpty":
    "The store has data, or a bot is using it, so nothing was restored. Stop the bot, and move its data folder aside or point REDIS_URL at an empty database.",
  "backup.restored": "Restored {keys, plural, one{# record} other{# records}}. You can start the bot.",
} as const;
