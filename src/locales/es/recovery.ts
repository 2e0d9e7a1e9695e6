import { recovery as english } from "../en/recovery.ts";

export const recovery: Record<keyof typeof english, string> = {
  "loss.title": "Se perdieron mis datos",
  "loss.summary":
    "El {at} detecté que Valkey, donde guardo las ejecuciones, había perdido sus datos. Las ejecuciones nuevas funcionan con normalidad.",
  "loss.adopted":
    "Recuperé del clúster {count, plural, one{# ejecución intacta} other{# ejecuciones intactas}}: {runs}.",
  "loss.lost":
    "{count, plural, one{Se perdió # ejecución, que hay que enviar} other{Se perdieron # ejecuciones, que hay que enviar}} de nuevo: {runs}.",
  "loss.history":
    "También se perdieron las ejecuciones anteriores con sus logs y resultados, el historial de uso que ordena la fila, los incidentes, la auditoría y las ejecuciones en espera que todavía no tenían tarjeta.",
  "loss.advice":
    "Ejecuta `gpubot check` para revisar la persistencia de Valkey. Si faltan grupos en `/gpu-admin group list`, repite `/gpu-admin setup`, que adopta lo que ya tienen. `gpubot restore` recupera una copia de seguridad.",
  "loss.stage": "Perdida",
  "loss.card":
    "Se perdieron mis datos y en el clúster no queda nada de esta ejecución. No es culpa tuya: envíala de nuevo.",
  "loss.partialTitle": "Se perdieron mis datos más recientes",
  "loss.partial":
    "El {at} detecté que a Valkey, donde guardo las ejecuciones, le faltan los datos más recientes, como suele pasar después de una caída o una restauración. Las ejecuciones nuevas funcionan con normalidad.",
  "loss.partialHistory":
    "También falta todo lo demás que se guardó en ese período. Si falta un grupo en `/gpu-admin group list`, agrégalo de nuevo.",

  "backup.written": "Se creó `{file}`. Contiene logs y los valores de `env`, así que no lo compartas.",
  "backup.unwritable":
    "No se puede escribir `{file}` ({detail}). Indica un nombre nuevo, en una carpeta en la que pueda escribir.",
  "backup.noData": "No hay nada que copiar: REDIS_URL no está definida y `{folder}` no existe.",
  "backup.missing": "No existe el archivo `{file}`.",
  "backup.damaged":
    "Eso no es una copia completa de `gpubot backup`: está cortada, modificada o comprimida. No se restauró nada.",
  "backup.notEmpty":
    "La base de datos no está vacía o un bot la está usando, así que no se restauró nada. Detén el bot y mueve su carpeta de datos a otro lugar, o apunta REDIS_URL a una base vacía.",
  "backup.restored":
    "{keys, plural, one{Se restauró # registro} other{Se restauraron # registros}}. Ya puedes iniciar el bot.",
};
