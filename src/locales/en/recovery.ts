export const recovery = {
  "loss.title": "My store has lost its data",
  "loss.summary": "At {at} I found that Valkey, where I keep the runs, had lost its data. New runs work as usual.",
  "loss.adopted": "I found {count, plural, one{# run} other{# runs}} again in the cluster, unharmed: {runs}.",
  "loss.lost":
    "{count, plural, one{# run is lost, and has} other{# runs are lost, and have}} to be sent again: {runs}.",
  "loss.history":
    "Also gone: past runs with their logs and results, usage and fair share, past incidents, the audit, and any waiting run that had no card yet.",
  "loss.advice":
    "Run `gpubot check` for Valkey's persistence. If `/gpu-admin group list` lacks groups, repeat `/gpu-admin setup`, which adopts what they have. `gpubot restore` brings a backup back.",
  "loss.stage": "Lost",
  "loss.card":
    "My store lost its data, through no fault of yours, and the cluster has nothing of this run. Send it again.",
  "loss.partialTitle": "My store has lost its newest data",
  "loss.partial":
    "At {at} I found that Valkey, where I keep the runs, lacks its newest data, as after a crash or a restore. New runs work as usual.",
  "loss.partialHistory":
    "Whatever else was stored in that time is missing too. If `/gpu-admin group list` lacks a group, add it again.",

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
