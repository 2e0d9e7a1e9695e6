export const operator = {
  "cli.gpubot": "A Slack and Discord bot for groups who share a Kubernetes GPU cluster",
  "cli.start": "run the bot",
  "cli.check": "try the settings, connections and permissions without starting",
  "cli.why": "say why a workload is not running",
  "cli.config": "the settings",
  "cli.role": "which part to run",
  "cli.target": "such as job/train; without it, everything that is stuck",
  "cli.namespace": "its namespace",
  "cli.from": "read kubectl's JSON or YAML output (files, a folder, or - for standard input), not a cluster",
  "cli.logs": "a folder of NAMESPACE/POD/CONTAINER.log files, to go with a dump",
  "cli.at": "when the dump was made, such as 2026-03-02T14:00:00Z",
  "cli.json": "print JSON",
  "cli.notFound": "There is no `{name}` in the namespace `{namespace}`.",
  "cli.oldNode":
    "This needs Node 24 or later, and this is {version}. Install a newer Node, or put micromamba, mamba, conda or pixi on PATH and gpubot will fetch one.",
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

  "environment.token":
    "DISCORD_TOKEN must hold the bot's token, from the Bot page of your application at https://discord.com/developers. Set it in the environment or in `.env`.",
  "environment.discordUrl": "DISCORD_API_URL must be an address such as `https://discord.com/api`.",
  "environment.redisUrl":
    "REDIS_URL must be an address such as `redis://:password@host:6379`, or unset for the embedded Valkey.",
  "environment.logLevel": "LOG_LEVEL must be `debug`, `info`, `warn` or `error`.",

  "check.verdict": "{failures, plural, =0{Ready to start.} one{# fault to fix.} other{# faults to fix.}}",
  "check.settings": "`{file}` is valid, with {groups, plural, one{# group} other{# groups}}.",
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
    "The dump is larger than the limit of {max} MB. Leave out kinds that do not matter, or ask the cluster itself by leaving out `--from`.",
  "dump.yamlTooLarge": "`{file}` is larger than the limit of {max} MB for YAML. Make the dump with `-o json`.",
  "dump.badTime": "`--at {value}` is not a time. Example: `--at 2026-03-02T14:00:00Z`",
  "dump.needed": "`--at` and `--logs` go with a dump. Add `--from`, or leave them out to ask the cluster.",
  "dump.noLogs": "`{folder}` is not a folder. `--logs` takes one that holds NAMESPACE/POD/CONTAINER.log files.",
  "dump.logTooLarge":
    "`{file}` is larger than the limit of {max} MB for a log. Keep its end only, with `kubectl logs --tail 2000`.",
  "cli.init": "ask for the token, the house rules and storage, and write the settings",
  "cli.rbac": "print the account and the roles for the features in use, for kubectl apply",
  "cli.rbacSetup": "add the role that makes namespaces",
  "cli.rbacDoctor": "add the role with which the doctor reads add-ons",
  "cli.noPolicy": "leave out the admission policy, which needs Kubernetes 1.30",
  "cli.backup": "write everything stored to a file, or with - to standard output",
  "cli.restore": "read a backup into an empty store",
  "check.inCluster":
    "Inside the cluster that it watches, the bot cannot report that cluster's death. Set `heartbeat`, so that a monitor outside notices its silence.",
  "monitor.cannotListen":
    "Cannot listen on `{address}` ({detail}). Give each process a port of its own, in `listen` or GPUBOT_LISTEN.",
} as const;
