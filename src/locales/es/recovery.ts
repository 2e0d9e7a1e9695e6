import { recovery as english } from "../en/recovery.ts";

export const recovery: Record<keyof typeof english, string> = {
  "loss.title": "Mi almacén perdió sus datos",
  "loss.summary":
    "A las {at} vi que Valkey, donde guardo las ejecuciones, había perdido sus datos. Las ejecuciones nuevas funcionan como siempre.",
  "loss.adopted":
    "Volví a encontrar en el clúster {count, plural, one{# ejecución intacta} other{# ejecuciones intactas}}: {runs}.",
  "loss.lost":
    "{count, plural, one{Se perdió # ejecución, que hay que enviar} other{Se perdieron # ejecuciones, que hay que enviar}} de nuevo: {runs}.",
  "loss.history":
    "También se perdieron las ejecuciones pasadas con sus logs y resultados, el uso y el reparto justo, los incidentes pasados, la auditoría y toda ejecución en espera que aún no tuviera tarjeta.",
  "loss.advice":
    "Ejecuta `gpubot check` para revisar la persistencia de Valkey. Si faltan grupos en `/gpu-admin group list`, repite `/gpu-admin setup`, que adopta lo que ya tienen. `gpubot restore` recupera una copia de seguridad.",
  "loss.stage": "Perdida",
  "loss.card":
    "Mi almacén perdió sus datos, sin culpa tuya, y en el clúster no queda nada de esta ejecución. Envíala de nuevo.",
  "loss.partialTitle": "Mis datos más recientes se han perdido",
  "loss.partial":
    "A las {at} vi que a Valkey, donde guardo las ejecuciones, le faltan los datos más recientes, como pasa tras una caída o una restauración. Las ejecuciones nuevas funcionan con normalidad.",
  "loss.partialHistory":
    "También falta todo lo demás que se guardó en ese tiempo. Si a `/gpu-admin group list` le falta un grupo, añádelo de nuevo.",

  "backup.written": "Se escribió `{file}`. Contiene logs y los valores de `env`, así que mantenlo privado.",
  "backup.unwritable":
    "No se puede escribir `{file}` ({detail}). Indica un nombre nuevo, en una carpeta en la que pueda escribir.",
  "backup.noData": "No hay nada que copiar: REDIS_URL no está definida y `{folder}` no existe.",
  "backup.missing": "No existe el archivo `{file}`.",
  "backup.damaged":
    "Eso no es una copia completa de `gpubot backup`: está cortada, modificada o comprimida. No se restauró nada.",
  "backup.notEmpty":
    "El almacén tiene datos, o un bot lo está usando, así que no se restauró nada. Detén el bot y aparta su carpeta de datos, o apunta REDIS_URL a una base vacía.",
  "backup.restored":
    "{keys, plural, one{Se restauró # registro} other{Se restauraron # registros}}. Ya puedes iniciar el bot.",
};
