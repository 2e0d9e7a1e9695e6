export const store = {
  "store.newer":
    "The store has format {found}, and this release reads up to {known}. It was left untouched. Upgrade gpubot.",
  "store.rolesNeedUrl": "`--role {role}` shares a Valkey with the other processes, so set REDIS_URL.",
  "store.noProgram":
    "REDIS_URL is not set, and there is no valkey-server or redis-server to embed. Set REDIS_URL, or install one, for example with `apt install redis-server`.",
  "store.inUse": "Another gpubot is using the data folder `{folder}`. Stop it, or set `dataDir` to another folder.",
  "store.noFolder": "Cannot use the data folder `{folder}` ({detail}). Set `dataDir` to a folder that I may write.",
  "store.didNotStart": "The embedded Valkey did not start. `{file}` says why.",
  "store.diskFull":
    "The disk of the data folder `{folder}` is full. Free some space there, or stop the bot, move the folder to a larger disk and set `dataDir`.",
  "store.damaged":
    "The data file `{file}` is damaged or missing. Move the folder `{folder}` aside, then bring back a backup with `gpubot restore`, or start with an empty store.",
  "store.repair": "To keep what was stored before the damage instead, make a copy of the folder and run `{command}`.",

  "check.valkey": "Valkey at `{host}` answers.",
  "check.noValkey": "Cannot use Valkey at `{host}` ({detail}). Start it, or correct REDIS_URL.",
  "check.eviction": "Valkey may drop runs, since its policy is `{policy}`. Set `maxmemory-policy noeviction`.",
  "check.persistence": "Valkey forgets recent runs when it restarts. Set `appendonly yes`.",
  "check.embedded": "The embedded Valkey works, and keeps its data in `{folder}`, where {free} is free.",
  "check.embeddedMissing":
    "REDIS_URL is not set and no Valkey is installed. The start will fetch one if micromamba, mamba, conda or pixi is on PATH.",
  "check.noEmbedded":
    "Cannot use the embedded Valkey in `{folder}` ({detail}). `valkey.log` there may say why. Run this as the bot's own user.",
  "check.diskLow":
    "The disk of the data folder `{folder}` is running out: {free} is free, and the store needs {needed} to compact its file. Free some space there, or move the folder to a larger disk and set `dataDir`.",
  "check.clusterMode":
    "Valkey at `{host}` runs in cluster mode, which refuses my writes to several keys at once. Point REDIS_URL at a Valkey with cluster mode off.",
  "check.noWrites":
    "Valkey at `{host}` refuses to store anything ({detail}). Give it disk and memory to spare, and point REDIS_URL at the primary, with a user who may run scripts.",
} as const;
