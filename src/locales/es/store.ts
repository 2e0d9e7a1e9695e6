import type { store as english } from "../en/store.ts";

export const store: Record<keyof typeof english, string> = {
  "store.newer":
    "El almacén tiene el formato {found} y esta versión lee hasta el {known}. Quedó intacto. Actualiza gpubot.",
  "store.rolesNeedUrl": "`--role {role}` comparte un Valkey con los demás procesos: define REDIS_URL.",
  "store.noProgram":
    "REDIS_URL no está definida y no hay valkey-server ni redis-server para integrar. Define REDIS_URL o instala uno, por ejemplo con `apt install redis-server`.",
  "store.inUse": "Otro gpubot está usando la carpeta de datos `{folder}`. Detenlo o indica otra carpeta en `dataDir`.",
  "store.noFolder":
    "No se puede usar la carpeta de datos `{folder}` ({detail}). Indica en `dataDir` una carpeta donde pueda escribir.",
  "store.didNotStart": "El Valkey integrado no arrancó. `{file}` dice por qué.",

  "check.valkey": "Valkey responde en `{host}`.",
  "check.noValkey": "No se puede usar Valkey en `{host}` ({detail}). Inícialo o corrige REDIS_URL.",
  "check.eviction":
    "Valkey podría descartar ejecuciones, porque su política es `{policy}`. Define `maxmemory-policy noeviction`.",
  "check.persistence": "Valkey olvida las ejecuciones recientes al reiniciarse. Define `appendonly yes`.",
  "check.embedded": "El Valkey integrado guardará sus datos en `{folder}`.",
  "check.embeddedMissing":
    "REDIS_URL no está definida y no hay un Valkey instalado. Al arrancar se descargará uno si micromamba, mamba, conda o pixi está en el PATH.",
};
