import { nodes as english } from "../en/nodes.ts";

export const nodes: Record<keyof typeof english, string> = {
  "option.nodes": "Cuántos pods entrenan juntos, cada uno con gpus",
  "invalid.nodes": "**nodes**: `{value}` no es un número entero entre 1 y {max}. Ejemplo: `2`",
  "nodes.needsRoom": "Necesita sitio para sus {pods} pods a la vez{gpus, plural, =0{} other{, con # GPU cada uno}}.",
  "nodes.starting": "El programa empieza cuando los {pods} pods tengan nodo e imagen.",
  "nodes.partialStarts":
    "🔁 Solo pudieron arrancar algunos de sus pods, así que devolvió las GPU y conservó su lugar en la fila (intento {count} de {max}).",
  "nodes.gaveUp": "Intentó {max} veces arrancar todos sus pods juntos. Vuelve a ejecutarla, o pide menos `nodes`.",
  "nodes.noRight":
    "Para `nodes` tengo que crear un Service y modificar pods en este namespace, y no tengo permiso. El equipo docente puede darlo con `gpubot rbac | kubectl apply -f -`.",
  "nodes.shownRank": "La salida de abajo es la del rank {rank}. En **Logs** está la de todos.",
  "nodes.stopping": "Falló un rank, así que se están deteniendo los demás.",
  "nodes.failedFirst":
    "**El rank {rank} falló primero**, en `{node}`, y con eso terminó toda la ejecución. La salida de abajo es la suya; en **Logs** está la de todos.",
  "nodes.inPods": "en {pods} pods",
  "nodes.oneNodeVolume":
    "El volumen de tu grupo solo puede estar en un nodo a la vez, y ninguno de los que puede usar tiene las {gpus} GPU que necesitan los {pods} pods. Pide menos, o pide al equipo docente un volumen ReadWriteMany.",
  "nodes.onePodVolume":
    "El volumen de tu grupo solo admite un pod a la vez, y esta ejecución tiene {pods}. Pide uno solo, o pide al equipo docente un volumen ReadWriteMany.",
  "workers.counts": "Pods: {counts}",
  "workers.succeeded": "{count} con éxito",
  "workers.running": "{count} en marcha",
  "workers.waiting": "{count} arrancando",
  "workers.failed": "{count} con fallo o detención",
  "workers.shown": "La salida de abajo es la de `{pod}`. En **Logs** está la de todos los pods.",
  "workers.failedFirst":
    "Fallaron más pods de los que permite `backoffLimit: {backoffLimit}`. La salida de abajo es la de `{pod}`, que falló primero; en **Logs** está la de todos.",
  "apply.workers":
    "Entra en la fila como una ejecución de {pods, plural, one{# pod} other{# pods}} a la vez{gpus, plural, =0{} other{, con # GPU cada uno}}, por {limit} en total (`activeDeadlineSeconds`). {retries, plural, =0{Si uno falla, se detienen todos} one{Se reemplaza # pod fallido} other{Se reemplazan hasta # pods fallidos}} (`backoffLimit`).",
  "apply.no.count": "tiene que estar entre {min} y {max}. Cámbialo, o reparte el trabajo en varios Jobs.",
  "apply.no.policy": "solo `backoffLimit` decide cuándo se rinde un Job de varios pods. Quítalo.",
  "apply.no.subdomain":
    "el Job recibe el nombre de una ejecución, así que sus pods no se encontrarían con los nombres que esperas. Usa `/gpu run` con `nodes`.",
};
