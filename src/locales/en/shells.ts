export const shells = {
  "shell.command": "Open a terminal in a run, or in your dev shell, which is started if you have none",
  "shell.starting": "Starting the dev shell `{name}`.",
  "shell.settingUp": "Waiting for the shell's files and packages. Ctrl-C stops waiting.",
  "shell.staysOpen": "`{name}` stays open until it has been idle for a while. `gpu cancel {name}` closes it now.",
  "shell.flagsUnused":
    "You have `{name}` open, so I enter it and ignore the flags. `gpu dev` starts another shell with them.",
  "shell.flagsWithRun": "The flags describe a new shell, so they do not go with a RUN. Leave out one or the other.",
  "shell.tooLong": "That command is too long. Put it in a file, and send it as input: `gpu shell < script.sh`.",
  "shell.dropped":
    "The connection to `{name}` was lost, which ended this shell. If the run goes on, its files are still there, and `gpu shell {name}` takes you back.",
  "shell.killed":
    "It was killed, as happens when a run is cancelled, or runs out of time or memory. `gpu status {name}` shows how the run stands.",
  "forward.command": "Bring a run's port to this computer. PORT may be LOCAL:REMOTE",
  "forward.badPort":
    "`{value}` is not a port. Give a number from 1 to 65535, such as `8888`, or a local and a remote one, such as `9999:8888`.",
  "forward.taken": "Another program on this computer has port {port}. Close it, or let me pick a free port: `{other}`",
  "forward.cannotListen":
    "I cannot listen on port {port} of this computer ({detail}). Let me pick a free port: `{other}`",
  "forward.ready": "Until you press Ctrl-C, port {port} of `{name}` is at:",
  "forward.nobody":
    "Nothing listens on port {port} in `{name}`. Start your server there, for example from `gpu shell {name}`, and try again. The forward stays open.",
  "forward.failed": "I could not reach port {port} of `{name}`: `{detail}`",
  "forward.forbidden":
    "The cluster does not let me forward ports in `{namespace}`, since my role lacks `pods/portforward`. Staff can add it with `gpubot rbac | kubectl apply -f -`, or by upgrading the chart.",
  "forward.closed":
    "This token has no open forward with that id. Open one at `/v1/runs/RUN/forward`, and keep it open.",
  "forward.dropped": "The connection was lost. I keep trying, and the address stays the same.",
  "forward.back": "The connection is back.",
} as const;
