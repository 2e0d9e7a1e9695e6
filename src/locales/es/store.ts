import { store as english } from "../en/store.ts";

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
  "store.diskFull":
    "El disco de la carpeta de datos `{folder}` está lleno. Libera espacio en él, o detén el bot, mueve la carpeta a un disco más grande e indícala en `dataDir`.",
  "store.damaged":
    "El archivo de datos `{file}` está dañado o falta. Aparta la carpeta `{folder}` y luego recupera una copia de seguridad con `gpubot restore`, o arranca con un almacén vacío.",
  "store.repair":
    "Si prefieres conservar lo guardado antes del daño, haz una copia de la carpeta y ejecuta `{command}`.",

  "check.valkey": "Valkey responde en `{host}`.",
  "check.noValkey": "No se puede usar Valkey en `{host}` ({detail}). Inícialo o corrige REDIS_URL.",
  "check.eviction":
    "Valkey podría descartar ejecuciones, porque su política es `{policy}`. Define `maxmemory-policy noeviction`.",
  "check.persistence": "Valkey olvida las ejecuciones recientes al reiniciarse. Define `appendonly yes`.",
  "check.embedded": "El Valkey integrado funciona y guarda sus datos en `{folder}`, donde quedan {free} libres.",
  "check.embeddedMissing":
    "REDIS_URL no está definida y no hay un Valkey instalado. Al arrancar se descargará uno si micromamba, mamba, conda o pixi está en el PATH.",
  "check.noEmbedded":
    "No se puede usar el Valkey integrado en `{folder}` ({detail}). Su `valkey.log` puede decir por qué. Ejecuta esto con el mismo usuario que el bot.",
  "check.diskLow":
    "El disco de la carpeta de datos `{folder}` se está llenando: quedan {free} libres y el almacén necesita {needed} para compactar su archivo. Libera espacio, o mueve la carpeta a un disco más grande e indícala en `dataDir`.",
  "check.clusterMode":
    "El Valkey de `{host}` está en modo clúster, que rechaza mis escrituras en varias claves a la vez. Apunta REDIS_URL a un Valkey sin modo clúster.",
  "check.noWrites":
    "El Valkey de `{host}` se niega a guardar nada ({detail}). Dale disco y memoria de sobra, y apunta REDIS_URL al primario, con un usuario que pueda ejecutar scripts.",
};
