import { store as english } from "../en/store.ts";

export const store: Record<keyof typeof english, string> = {
  "store.newer":
    "La base de datos tiene el formato {found} y esta versión solo lee hasta el {known}. No se modificó nada. Actualiza gpubot.",
  "store.rolesNeedUrl": "`--role {role}` comparte un Valkey con los demás procesos: define REDIS_URL.",
  "store.noProgram":
    "REDIS_URL no está definida y no hay ningún valkey-server ni redis-server instalado. Define REDIS_URL o instala uno, por ejemplo con `apt install redis-server`.",
  "store.inUse": "Otro gpubot está usando la carpeta de datos `{folder}`. Detenlo o indica otra carpeta en `dataDir`.",
  "store.noFolder":
    "No se puede usar la carpeta de datos `{folder}` ({detail}). Indica en `dataDir` una carpeta donde pueda escribir.",
  "store.didNotStart": "El Valkey integrado no se inició. El motivo está en `{file}`.",
  "store.diskFull":
    "El disco de la carpeta de datos `{folder}` está lleno. Libera espacio en él, o detén el bot, mueve la carpeta a un disco más grande e indícala en `dataDir`.",
  "store.damaged":
    "El archivo de datos `{file}` está dañado o no existe. Mueve la carpeta `{folder}` a otro lugar y luego recupera una copia de seguridad con `gpubot restore`, o empieza con una base de datos vacía.",
  "store.repair":
    "Si prefieres conservar lo guardado antes del daño, haz una copia de la carpeta y ejecuta `{command}`.",

  "check.valkey": "Valkey responde en `{host}`.",
  "check.noValkey": "No se puede usar Valkey en `{host}` ({detail}). Inícialo o corrige REDIS_URL.",
  "check.eviction":
    "Valkey podría descartar ejecuciones, porque su política es `{policy}`. Define `maxmemory-policy noeviction`.",
  "check.persistence": "Valkey pierde las ejecuciones recientes al reiniciarse. Define `appendonly yes`.",
  "check.embedded": "El Valkey integrado funciona y guarda sus datos en `{folder}`, donde quedan {free} libres.",
  "check.embeddedMissing":
    "REDIS_URL no está definida y no hay un Valkey instalado. Al iniciar se descargará uno si micromamba, mamba, conda o pixi está en el PATH.",
  "check.noEmbedded":
    "No se puede usar el Valkey integrado en `{folder}` ({detail}). Su `valkey.log` puede decir por qué. Ejecuta esto con el mismo usuario que el bot.",
  "check.diskLow":
    "El disco de la carpeta de datos `{folder}` se está llenando: quedan {free} libres y la base de datos necesita {needed} para compactar su archivo. Libera espacio, o mueve la carpeta a un disco más grande e indícala en `dataDir`.",
  "check.clusterMode":
    "El Valkey de `{host}` está en modo clúster, que rechaza mis escrituras en varias claves a la vez. Apunta REDIS_URL a un Valkey sin modo clúster.",
  "check.noWrites":
    "El Valkey de `{host}` rechaza las escrituras ({detail}). Verifica que tenga disco y memoria suficientes, y apunta REDIS_URL al primario, con un usuario que pueda ejecutar scripts.",
};
