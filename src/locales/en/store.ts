export const store = {
  "store.newer":
    "The store has format {found}, and this release reads up to {known}. It was left untouched. Upgrade gpubot.",
  "store.rolesNeedUrl": "`--role {role}` shares a Valkey with the other processes, so set REDIS_URL.",
  "store.noProgram":
    "REDIS_URL is not set, and there is no valkey-server or redis-server to embed. Set REDIS_URL, or install one, for example with `apt install redis-server`.",
  "store.inUse": "Another gpubot is using the data folder `{folder}`. Stop it, or set `dataDir` to another folder.",
  "store.noFolder": "Cannot use the data folder `{folder}` ({detail}). Set `dataDir` to a folder that I may write.",
  "store.didNotStart": "The embedded Valkey did not start. `{file}` says why.",

  "check.valkey": "Valkey at `{host}` answers.",
  "check.noValkey": "Cannot use Valkey at `{host}` ({detail}). Start it, or correct REDIS_URL.",
  "check.eviction": "Valkey may drop runs, since its policy is `{policy}`. Set `maxmemory-policy noeviction`.",
  "check.persistence": "Valkey forgets recent runs when it restarts. Set `appendonly yes`.",
  "check.embedded": "The embedded Valkey will keep its data in `{folder}`.",
  "check.embeddedMissing":
    "REDIS_URL is not set and no Valkey is installed. The start will fetch one if micromamba, mamba, conda or pixi is on PATH.",
} as const;
