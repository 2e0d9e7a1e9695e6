import { sweeps as english } from "../en/sweeps.ts";

export const sweeps: Record<keyof typeof english, string> = {
  "each.syntax":
    "No entiendo `each` a partir de `{rest}`. Escríbelo como `lr=0.1,0.01 seed=1..3`, con comillas si un valor lleva espacios.",
  "each.unclear":
    "`{name}` tiene el valor `{value}`, que parece un descuido. Separa los valores con comas y las variables con un espacio; un rango es de enteros, como `1..5`. Si es texto, ponlo entre comillas.",
  "each.badName":
    "`{name}` no sirve como nombre de variable. Usa hasta {max} letras sin tilde, dígitos y `_`, sin empezar por un dígito.",
  "each.badValue":
    "Un valor de `{name}` es demasiado largo o no es una línea de texto. Déjalo en {max} caracteres como máximo.",
  "each.reserved": "La variable `{name}` está reservada, así que `each` no puede fijarla. Elige otro nombre.",
  "each.nameTwice": "`each` nombra `{name}` dos veces. Pon todos sus valores juntos, separados por comas.",
  "each.valueTwice":
    "`{name}` tiene dos veces el valor `{value}`. Quita uno; para repetir una ejecución, añade una variable como `seed=1..3`.",
  "each.secret":
    "`each` parece contener una contraseña o un token, y sus valores se muestran en el canal. Guárdalo con `/gpu secret`.",
  "each.tooLong": "`each` admite {max, number} caracteres y {names} variables. Acórtalo con rangos como `1..100`.",
  "each.tooMany": "`each` pide {counts} ejecuciones, y un barrido admite {max, number}. Usa menos valores o divídelo.",
  "each.tooManyWaiting":
    "Tus barridos ya tienen {waiting, number} ejecuciones en espera, y el máximo por persona es {max, number}. Espera a que avancen o cancela uno.",
  "each.misspelt":
    "`command` contiene `{typed}`, que no es una variable de `each`. Escribe `{meant}` o, si es de tu programa, cambia el nombre de la variable.",
  "each.alsoInEnv": "Tanto `each` como `env` fijan `{name}`. Quítala de uno de los dos.",
  "each.notInEnv":
    "`env` contiene `{placeholder}`, que solo se rellena en `command`. Fija esa variable al principio de `command`.",
  "each.cannotQuote":
    "No puedo mantener como texto el valor de `{placeholder}` tras `eval`, una comilla invertida, un here-document o algo similar. Escribe ahí `{variable}`.",
  "each.badRank": "`rank` lleva `min` o `max` y el nombre de una métrica que imprime tu programa, como `min loss`.",
  "each.count.succeeded": "{count, plural, one{# terminada} other{# terminadas}}",
  "each.count.failed": "{count, plural, one{# fallida} other{# fallidas}}",
  "each.count.running": "{count, number} en curso",
  "each.count.waiting": "{count, number} en espera",
  "each.count.held": "{count, number} en pausa",
  "each.count.cancelled": "{count, plural, one{# cancelada} other{# canceladas}}",
  "each.progress": "{ended, number} de {total, number} ejecuciones acabadas",
  "each.next": "La siguiente es `{id}`. {why}",
  "each.paused":
    "**Las primeras ejecuciones fallaron todas igual, así que he pausado {count, plural, one{la que queda} other{las # restantes}}.** Continúa si esperas que funcionen; si no, cancélalas.",
  "each.restored":
    "Mi almacén se restauró de una copia de seguridad, y las ejecuciones en pausa quizá ya corrieron después. Continúa para lanzarlas, o cancélalas.",
  "each.forgotten":
    "Mi almacén perdió sus datos, y con ellos {count, plural, one{# ejecución} other{# ejecuciones}} de este barrido. Vuelve a enviar los valores que no aparecen abajo.",
  "each.overrun":
    "A este ritmo, {count, plural, one{# ejecución no terminará} other{# ejecuciones no terminarán}} a tiempo. `/gpu extend run:{id}` da más tiempo a todas.",
  "each.unfinishedLater": "Las que no han terminado van después de las terminadas.",
  "each.noNumber":
    "{count, plural, one{# ejecución dio `nan` o `inf`, y va} other{# ejecuciones dieron `nan` o `inf`, y van}} al final.",
  "each.silent":
    "{count, plural, one{# ejecución no imprimió} other{# ejecuciones no imprimieron}} `{figure}`, y {count, plural, one{va} other{van}} al final.",
  "each.noFigures":
    "Ninguna ejecución ha impreso una métrica, como `loss=0.41`, así que no hay clasificación. Si el nombre es poco común, usa `rank`.",
  "each.neverPrinted": "Ninguna ejecución ha impreso `{figure}`, así que no hay clasificación.",
  "each.printed": "Imprimen {known}.",
  "each.moreInCsv": "Las otras {count, number} están en el CSV.",
  "each.moreInStatus": "Las otras {count, number} están en `/gpu status run:{id}`.",
  "each.failed": "{count, plural, one{Falló 1.} other{# fallaron igual.}} {why}",
  "each.failedOtherwise": "{count, plural, one{# falló} other{# fallaron}} por otras causas",
  "each.fact": "Valores",
  "each.perRun": "Cada ejecución",
  "each.size": "{gpus, plural, =0{Sin GPU} other{# GPU}}, hasta {limit}",
  "each.goOn": "Continuar",
  "each.cancel": "Cancelar todas",
  "each.retry": "Repetir {count, plural, one{la fallida} other{las # fallidas}}",
  "each.noneFailed": "`{id}` no tiene ejecuciones fallidas que pueda repetir, así que no encolé nada.",
  "each.pausePing": "Sus primeras ejecuciones fallaron todas igual. Las demás esperan tu respuesta en su tarjeta.",
  "each.best": "Mejor: `{figure}` con {values}",
  "each.done.cancelled":
    "`{id}` está cancelado, con {count, plural, one{la ejecución que quedaba} other{las # ejecuciones que quedaban}}. Los resultados obtenidos se conservan.",
  "each.done.extended":
    "{count, plural, one{# ejecución} other{# ejecuciones}} de `{id}` {count, plural, one{tiene} other{tienen}} ahora más tiempo.",
  "each.notExtended":
    "No pude alargar {count, plural, one{# ejecución} other{# ejecuciones}}. El motivo de la primera:",
  "each.oneLog":
    "Esta es la ejecución de `{id}` con `{values}`. Para ver otra, indica su id, que está en la tarjeta del barrido.",
  "each.memberPaused": "Su barrido `{id}` está en pausa porque las primeras ejecuciones fallaron todas igual.",
  "each.answerCard": "Continúa o cancela con los botones de `/gpu status run:{id}`.",
  "each.awaitsCommit":
    "Entrará en la fila cuando la primera ejecución de `{id}` haya clonado el repositorio, para que todas usen el mismo commit.",
  "each.option": "Una ejecución por combinación, como lr=0.1,0.01 seed=1..3",
  "each.rankOption": "Cómo se ordena el barrido, como min loss",
  "each.accepted":
    "Aceptado como `{id}`, un barrido de {count, number} ejecuciones. Comparten una tarjeta en el canal del grupo, y te avisaré cuando terminen todas.",
  "each.help":
    "`/gpu run each:lr=0.1,0.01 seed=1..3`: una ejecución por combinación, con el valor en `{placeholder}` y `$lr`",
  "each.member": "Es la ejecución {number} de {size, number} de `{id}`.",
};
