export const longRuns = {
  "option.resume": "At its time limit, go back in line and go on from its folder",
  "resume.needsStorage":
    "`resume` goes on from a folder on the group's volume, and this group has none. Ask staff to set `storage`.",
  "resume.current":
    "This is attempt {number} of at most {max}. Each goes on from what the last saved in `$GPUBOT_RUN_DIR`.",
  "resume.usedUp": "Stopped unfinished after {max} attempts and {took} in all. What it saved is still in its folder.",
  "attempt.time-limit": "🔁 Attempt {number} met its time limit at {at}, and the run went back in line.",
  "extend.command": "Give a run more time",
  "extend.option.time": "How much more, such as 30m or 2h",
  "extend.help": "`/gpu extend time:1h`: gives your run more time",
  "extend.button": "Add {more}",
  "extend.done": "`{id}` now has a limit of {limit}.",
  "extend.doneUntil": "`{id}` now has a limit of {limit}, and may run until {at}.",
  "extend.nothing": "You have no run that waits or runs. To extend a colleague's, name it with `run`.",
  "extend.notARun":
    "That was not started by me, so I keep no time limit for it. Change its `activeDeadlineSeconds` instead.",
  "extend.ended": "`{id}` has ended. Start it again with a longer `time`.",
  "extend.stopping": "It is too late: `{id}` is already set to stop. Give it a longer `time` when you start it again.",
  "extend.noCollector":
    "`{id}` runs without my sidecar, so its limit was fixed when it started. Give it a longer `time` when you start it again.",
  "extend.unreachable": "I cannot reach the cluster, so the limit is unchanged. Try again when it is back.",
  "extend.forbidden":
    "I may not change pods in `{namespace}`, so the limit is unchanged. Staff can allow it with `gpubot rbac`.",
  "extend.atMost": "{why} You can add {more} at most.",
  "extend.noMore": "{why} No time can be added.",
  "extend.longest": "A run here may last {max}.",
  "extend.quietHours": "It has to end before the quiet hours.",
  "extend.maintenance": "It has to end before the planned maintenance.",
  "extend.promised": "It went ahead of its turn because it was short, and another run waits for its GPU.",
} as const;
