import { workloads as english } from "../en/workloads.ts";

export const workloads: Record<keyof typeof english, string> = {
  "evidence.pod": "El pod afectado: {name}",
  "operator.says": "Mensaje del operador: `{text}`",
  "operator.missing": "Ningún operador está creando los pods de {name}.",
  "operator.absent": "El clúster acepta objetos {kind}, pero no tiene ningún pod con un nombre como `{controller}`",
  "operator.down": "El operador, `{controller}`, no está listo: {name} está en `{state}`",
  "operator.runs": "`{controller}` está en marcha, pero quizá no atienda el tipo {kind} o el namespace `{namespace}`",
  "operator.untouched": "Lleva {age} sin estado ni eventos",
  "operator.install": "Instalen el operador, `{controller}`. Los pods se crearán automáticamente.",
  "operator.repair": "Lean el log del operador, `{controller}`, y comprueben que atiende `{namespace}`.",
  "operator.suspended": "{name} está en pausa, por eso no tiene pods.",
  "operator.resume": "Reanúdalo con `{setting}`.",
  "operator.overQuota": "Sus {count} pods tienen que ejecutarse a la vez, y entre todos superan la cuota `{quota}`.",
  "operator.failed": "{name} falló, y ninguno de sus pods muestra el motivo.",
  "operator.failedWithoutPods": "{name} falló, y no queda ningún pod cuyo log pueda dar más detalles.",
  "operator.complains": "El operador de {name} informa de un problema que no se ve en los pods.",
  "operator.correct": "Corrige lo que indica el operador y vuelve a aplicarlo.",
  "operator.keepsGpus": "{name} terminó, pero sus pods siguen ocupando {gpus} GPU.",
  "operator.starting": "El operador todavía está creando los pods de {name}.",
  "operator.lacksPods": "A {name} le faltan pods, y su operador no dice por qué.",
  "operator.lacking": "Faltan pods de {sets}",
  "operator.readLog": "Lean el log del operador.",
  "operator.cannotDelete":
    "No puedo borrar {name} porque no conozco su tipo. Usa `kubectl delete`, o indica uno de sus pods.",

  "complaint.cause.rights": "{name} usa la ServiceAccount `{account}`, a la que le falta un permiso.",
  "complaint.advice.rights":
    "Pide que le asignen a `{account}` un Role con ese permiso, o indica otro `serviceAccountName`.",
  "complaint.cause.runtime": "{name} necesita un runtime para `{runtime}`, y no hay ninguno instalado.",
  "complaint.advice.runtime": "Cambia `{runtime}` por uno que esté instalado, o pide que instalen ese runtime.",
  "complaint.cause.invalid": "El operador rechaza el manifiesto de {name}.",
  "complaint.advice.invalid": "Corrige el campo que indica y vuelve a aplicarlo.",
  "complaint.cause.lock": "{name} espera un lock o un cupo que ocupan otros workflows.",
  "complaint.advice.lock": "Espera a que terminen esos workflows, o detén alguno que ya no haga falta.",
  "complaint.cause.deadline": "{name} se detuvo al llegar a su límite de tiempo.",
  "complaint.advice.deadline": "Aumenta su `activeDeadlineSeconds`, que también cuenta el tiempo de espera.",
  "complaint.cause.metric": "Los ensayos de {name} se ejecutaron, pero Katib no encontró ninguna métrica en su salida.",
  "complaint.advice.metric": "Imprime la métrica como `{metric}=0.9`, o ajusta `metricsFormat` a lo que se imprime.",

  "invalid.summary": "Kubernetes rechaza los pods de {name} porque no son válidos.",
  "invalid.shorten":
    "Vuelve a crearlo con un nombre más corto: los nombres y etiquetas que derivan de él admiten {max} caracteres.",
  "invalid.gpuLimit": "Indica sus GPU en `limits`, y en `requests` el mismo número o nada.",
  "invalid.correctField": "Corrige `{field}` y vuelve a aplicarlo.",

  "quota.addedContainers":
    "{containers}: no están en tu manifiesto, los añade un operador o un webhook sin requests ni limits",
  "quota.patchAdded":
    "Asigna CPU y memoria a {containers} con la opción del operador para ello, como `podSpecPatch` en Argo.",
  "quota.addDefaults": "Añadan al namespace un LimitRange con requests y limits por defecto.",
};
