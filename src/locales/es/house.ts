import { house as english } from "../en/house.ts";

export const house: Record<keyof typeof english, string> = {
  "rule.longestTime": "**time**: la regla `longestTime` permite {max} como máximo.",
  "rule.mostGpus": "**gpus**: la regla `mostGpus` permite a tu grupo ocupar {max} a la vez.",
  "rule.mostWaiting":
    "La regla `mostWaiting` permite a cada integrante tener {max, plural, one{# ejecución} other{# ejecuciones}} en espera. Espera a que empiece una de las tuyas, o cancela alguna.",
  "rule.allowedImages": "**image**: la regla `allowedImages` solo permite {patterns}.",
  "rule.largestImage":
    "**image**: la descarga pesa {size} y la regla `largestImage` permite hasta {max}. Las imágenes `runtime` y `base` son más livianas que las `devel`.",

  "cleanup.nothing": "Tu grupo no tiene nada para limpiar. De borrar los Jobs de las ejecuciones me encargo yo.",
  "cleanup.ended": "terminado",
  "cleanup.live": "**sin terminar**, creado hace más de un día",
  "cleanup.more": "Hay {count} más. Repite el comando después.",
  "cleanup.question":
    "¿Elimino {count, plural, one{este objeto} other{estos # objetos}}, con sus pods y sus logs? No se puede deshacer. Para conservar alguno, ponle la etiqueta `{label}=true` y repite el comando.",
  "cleanup.done": "{count, plural, =0{Ya se habían eliminado.} one{Eliminé # objeto.} other{Eliminé # objetos.}}",
  "sweep.warning":
    "🧹 El {at} eliminaré {names}: la regla `sweepAfter` borra lo creado hace más de {after}. Para conservar alguno, ponle la etiqueta `{label}=true`.",
  "idle.nudge":
    "💤 {who} La GPU de {name} lleva {idle} sin usarse, mientras {waiting, plural, one{espera # ejecución de otro grupo} other{esperan # ejecuciones de otros grupos}}. Si ya terminaste, libérala con `/gpu cancel`.",

  "usage.title": "Uso de GPU del {from} al {to}",
  "usage.line":
    "{hours} horas de GPU, {runs, plural, one{# ejecución} other{# ejecuciones}}, espera promedio de {wait}",
  "usage.legend": "Azul: horas de GPU, incluido lo ejecutado con kubectl. Amarillo: espera promedio por ejecución.",
};
