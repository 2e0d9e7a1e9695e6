import { house as english } from "../en/house.ts";

export const house: Record<keyof typeof english, string> = {
  "rule.longestTime": "**time**: la regla `longestTime` permite {max} como máximo.",
  "rule.mostGpus": "**gpus**: la regla `mostGpus` permite a tu grupo ocupar {max} a la vez.",
  "rule.mostWaiting":
    "La regla `mostWaiting` permite a cada miembro tener {max, plural, one{# ejecución} other{# ejecuciones}} en espera. Deja que empiece una de las tuyas, o cancela una.",
  "rule.allowedImages": "**image**: la regla `allowedImages` solo permite {patterns}.",
  "rule.largestImage":
    "**image**: su descarga ocupa {size}, y la regla `largestImage` permite {max}. Una imagen `runtime` o `base` es más chica que una `devel`.",

  "cleanup.nothing": "Tu grupo no tiene restos. Los Jobs de sus ejecuciones los quito yo.",
  "cleanup.ended": "terminado",
  "cleanup.live": "**sin terminar**, y con más de un día",
  "cleanup.more": "Hay {count} más. Vuelve a pedirlo después.",
  "cleanup.question":
    "¿Elimino {count, plural, one{esto} other{estos #}}, con los pods y sus logs? No se puede deshacer. Para conservar alguno, etiquétalo `{label}=true` y vuelve a pedirlo.",
  "cleanup.done": "{count, plural, =0{Esos ya no estaban.} one{Eliminé # resto.} other{Eliminé # restos.}}",
  "sweep.warning":
    "🧹 Eliminaré {names} a las {at}: la regla `sweepAfter` quita lo que tiene más de {after}. Para conservar alguno, etiquétalo `{label}=true`.",
  "idle.nudge":
    "💤 {who} La GPU de {name} lleva {idle} sin usarse, mientras {waiting, plural, one{espera # ejecución de otro grupo} other{esperan # ejecuciones de otros grupos}}. Si ya terminaste, libérala con `/gpu cancel`.",

  "usage.title": "Uso de GPU del {from} al {to}",
  "usage.line": "{hours} horas de GPU, {runs, plural, one{# ejecución} other{# ejecuciones}}, espera media {wait}",
  "usage.legend": "Azul: horas de GPU, incluido lo ejecutado con kubectl. Amarillo: espera media de una ejecución.",
};
