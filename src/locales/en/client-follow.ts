export const clientFollow = {
  "follow.logs.about": "Print a run's log",
  "follow.logs.flag": "Keep printing until the run ends",
  "follow.wait.about": "Wait for a run or a sweep to end, and exit with its code",
  "follow.wait.json": "Print the final status as JSON",
  "follow.noOutput": "`gpu logs` takes no `--output`. To save a log, use `gpu logs RUN > FILE`.",
  "follow.nothing": "Your group has nothing to follow yet. Start a run with `gpu run IMAGE`.",
  "follow.detached": "Detached, and `{id}` goes on.\nTo follow it again: `{again}`\nTo cancel it: `gpu cancel {id}`",
  "follow.reconnecting":
    "I have lost touch with the bot, which does not stop the run. I will go on from here once it answers.",
  "follow.gaveUp": "I have stopped trying after {time}. The run may still go on: `gpu status` will say.",
  "follow.noStart":
    "[…] Lines may be missing here: a node keeps only a log's last megabytes, since its container last started.",
  "follow.noEnd": "[…] The last lines may be missing: the node did not give the log's end.",
  "follow.unsure": "[…] Lines may be missing or repeated here: I could not find the exact place in the stored log.",
  "follow.attemptOver": "🔁 Attempt {number} ends here.",
  "follow.unreadable": "I cannot read the log of `{pod}` just now. I will go on from here once the cluster gives it.",
  "follow.unmaskable":
    "The log of `{pod}` is withheld: I cannot decrypt its secrets, so I cannot mask them. See `/gpu secret`.",
  "follow.deleted": "It was deleted before it ended, so it has no exit code.",
  "follow.sweep": "Each run of a sweep has its own log, as in `gpu logs -f {member}`.",
} as const;
