import { apply as english } from "../en/apply.ts";

export const apply: Record<keyof typeof english, string> = {
  "command.apply": "Revisa los manifiestos de tu proyecto, muestra qué cambiaría y los aplica si confirmas",
  "command.delete": "Elimina lo que creó /gpu apply, si confirmas",
  "option.manifests": "Manifiestos: un archivo YAML o JSON, o un zip con varios",
  "option.project": "Un proyecto, o TIPO/NOMBRE (por defecto, todo lo que aplicó tu grupo)",
  "help.apply": "`/gpu apply`: despliega tu proyecto a partir de sus manifiestos; `/gpu delete` lo elimina",
  "button.apply": "Aplicar",

  "apply.unreachable":
    "En este momento no puedo conectarme al clúster, así que no cambié nada. Intenta de nuevo en un minuto; `/gpu status` muestra si responde.",
  "apply.tooMuch":
    "`{name}` es demasiado grande: acepto hasta {objects} objetos y {size} de manifiestos por vez. Divídelo, y pon los datos pesados en una imagen.",
  "apply.noManifest":
    "No encontré ningún manifiesto en `{name}`. Adjunta YAML o JSON cuyos objetos tengan `apiVersion`, `kind` y `metadata`, o un zip con esos archivos.",
  "apply.refused": "No apliqué nada: hay {count, plural, one{# problema} other{# problemas}} que corregir",
  "apply.together": "En conjunto",
  "apply.yaml.broken": "No puedo leer la línea {line}. {hint}",
  "apply.yaml.syntax":
    "Revisa la indentación, las comillas, las comas y los corchetes en esa línea y en la anterior. Los valores con dos puntos u otros signos van entre comillas.",
  "apply.yaml.tab": "Está indentada con tabulaciones, y YAML solo admite espacios.",
  "apply.yaml.repeated":
    "La clave está repetida. Quita una o, si ahí empieza otro objeto, agrega antes una línea con `---`.",
  "apply.yaml.alias": "El asterisco no hace referencia a ningún ancla anterior. Si es texto, ponlo entre comillas.",
  "apply.yaml.template": "Parece una plantilla sin completar. Si usas Helm, adjunta la salida de `helm template`.",
  "apply.yaml.tooComplex":
    "Es demasiado largo o anidado, o sus alias se expanden demasiado o combinan algo que no es un mapa. Divide el envío, y escribe los objetos sin alias.",
  "apply.notObject":
    "El documento {number} no es un objeto de Kubernetes. Ponle `apiVersion`, `kind` y `metadata`, o quítalo.",
  "apply.twice": "También está en `{file}`. Deja uno de los dos, o cambia el nombre de uno.",
  "apply.kind":
    "`kind`: solo aplico {kinds}, escritos exactamente así. Quita todo lo demás; un Pod suelto se puede convertir en un Job.",
  "apply.secret":
    "`kind`: no proceso Secrets. Quítalo y créalo con kubectl, o pídeselo al equipo docente; tus pods podrán usarlo igual. El archivo ya se subió al servicio de chat, así que cambia las contraseñas reales que contenga.",
  "apply.apiVersion": "`apiVersion`: escribe `{apiVersion}`.",
  "apply.name": "`metadata.name`: pon un nombre de hasta 63 minúsculas, dígitos y guiones. Ejemplo: `minero-1`",
  "apply.missing": "Falta `{field}`. Agrégalo, o revisa cómo está escrito y su indentación.",
  "apply.range":
    "`{field}` está fuera de rango. Acepto de 1 a 10 contenedores, hasta 1000 réplicas y plazos de al menos 1 segundo.",
  "apply.needsText": '`{field}` tiene que ser texto. Ponlo entre comillas, como `"8080"` o `"yes"`.',
  "apply.needsType": "`{field}` tiene que ser de tipo `{type}`. Revisa sus comillas, guiones e indentación.",

  "apply.no.namespace": "solo aplico en el namespace de tu grupo. Quítalo, o escribe `{namespace}`.",
  "apply.no.baseline": "Pod Security `baseline` lo prohíbe, porque da acceso al nodo. Quítalo.",
  "apply.no.account": "lo que aplico no recibe cuenta ni token del clúster. Quítalo.",
  "apply.no.node": "esto evita el scheduler. Quítalo, o usa `nodeSelector`.",
  "apply.no.priority": "esto podría poner tus pods por delante de los de otros grupos. Quítalo.",
  "apply.no.device":
    "esto podría tomar GPU sin pasar por la fila. Quítalo, y pídelas con `nvidia.com/gpu` en `resources.limits`.",
  "apply.no.nvidia":
    "las variables `NVIDIA_*` podrían dar acceso a las GPU de otros grupos. Quítala; alcanza con `nvidia.com/gpu` en `resources.limits`.",
  "apply.no.envFrom":
    "esto podría traer variables `NVIDIA_*` a un contenedor con GPU. Usa un ConfigMap de este mismo envío, un `prefix` como `APP_`, o nombra cada variable en `env`.",
  "apply.no.runtime": "no es la RuntimeClass de tu grupo. Quítala; yo agrego la correcta.",
  "apply.no.toleration":
    "esto da acceso a nodos que no son de tu grupo. Quítala; yo agrego las tolerations que necesitas.",
  "apply.no.grace": "un pod podría retener la GPU todo ese tiempo después de llegar a su límite. Usa {max} o menos.",
  "apply.no.volume":
    "esto accede a almacenamiento fuera de tu namespace. Usa un PersistentVolumeClaim o un `emptyDir`.",
  "apply.no.claim": "esto podría dar acceso a datos ajenos. Quítalo; el clúster te asigna un volumen.",
  "apply.no.retention":
    "tus datos se perderían sin aviso cuando yo detenga o elimine los pods. Quítalo; `/gpu delete` elimina los volúmenes, y antes pregunta.",
  "apply.no.exposed":
    "solo se permiten Services `ClusterIP`, sin dirección externa. Quítalo; tus pods llegan al Service por su nombre.",
  "apply.no.owner": "esto hace que su eliminación dependa de otro objeto. Quítalo.",
  "apply.no.label": "esto lo agrego yo, para reconocer lo que creé. Quítalo.",
  "apply.no.runName": "ese formato de nombre está reservado para las ejecuciones. Elige otro.",
  "apply.no.suspend": "la fila decide cuándo empieza un Job. Quítalo, o deja el Job fuera por ahora.",
  "apply.no.image":
    "no es un nombre de imagen. Va en minúsculas, sin espacios ni partes por completar. Ejemplo: `redis:7`",
  "apply.foreign":
    "Ya existe un objeto con este nombre que no se creó con `/gpu apply`, así que no lo modifico. Cambia el nombre del tuyo, quítalo, o elimina primero el existente.",
  "apply.terminating": "El anterior con este nombre aún se está eliminando. Intenta de nuevo cuando ningún pod lo use.",
  "apply.restricted":
    "Tu namespace exige Pod Security `restricted`, y rechazaría sus pods por {fields}. Quita lo que pusiste ahí; yo completo valores válidos.",
  "apply.tooLong": "`activeDeadlineSeconds`: la regla `longestTime` permite {time}. Usa {max} o menos.",
  "apply.closed": "No puede tomar GPU hasta el {until}, por {why}. Aplícalo entonces, o ahora con `replicas: 0`.",
  "apply.othersWait":
    "Tomaría GPU antes que {count, plural, one{# ejecución} other{# ejecuciones}} que otros grupos tienen en la fila. Aplícalo cuando nadie espere, o ahora con `replicas: 0`. O conviértelo en un Job, que espera su turno solo.",
  "apply.mostGpus":
    "Las réplicas necesitan {asked} GPU, tu grupo ya ocupa otras {held}, y la regla `mostGpus` permite {max}. Baja `replicas`, o libera alguna antes.",
  "apply.overQuota":
    "Las réplicas necesitan {need} de `{line}`, y la cuota `{quota}` permite {max}. Baja `replicas` o `resources`.",
  "apply.serverRefuses": "El clúster lo rechaza: `{detail}`",

  "apply.title": "¿Aplico el proyecto {project}?",
  "apply.intro": "El clúster lo aceptó en una simulación (dry run). **Todavía no se cambió nada.**",
  "apply.changedSince": "⚠️ El clúster cambió desde la vista previa anterior, así que revisa de nuevo.",
  "apply.skipped": "Omití {files}, donde no hay ningún manifiesto.",
  "apply.new": "nuevo",
  "apply.unchanged": "sin cambios",
  "apply.changes": "se modifica",
  "apply.configMap": "Los pods que lo leen como variables conservan los valores anteriores hasta que se reinicien.",
  "apply.otherProject": "Sigue en el proyecto `{project}`.",
  "apply.job":
    "Entra en la fila como una ejecución {gpus, plural, =0{sin GPU} other{con # GPU}}, por {limit} como máximo (`activeDeadlineSeconds`). Si falla, no se reintenta.",
  "apply.jobRepeat": "Es la ejecución `{id}`, que todavía no terminó.",
  "apply.jobEarlier": "Su versión anterior, `{id}`, continúa a menos que la canceles.",
  "apply.hold":
    "⏳ Ocupará {gpus} GPU hasta el {at}; en ese momento lo escalaré a cero por {why}. Si después lo aplicas de nuevo, vuelve a iniciarse.",
  "apply.added": "Agrego {fields}.",
  "apply.warning": "⚠️ El clúster advierte: `{detail}`",
  "apply.why.time": "la regla `longestTime`",
  "apply.why.quietHours": "la regla `quietHours`",
  "apply.why.maintenance": "mantenimiento",

  "apply.done": "Se aplicó el proyecto {project}",
  "apply.created": "creado",
  "apply.changed": "modificado",
  "apply.submitted": "la ejecución `{id}`, cuya tarjeta está en este canal",
  "apply.until": "tiene sus GPU hasta el {at}",
  "apply.next":
    "Con `/gpu status` puedes ver si sus pods se inician. Para eliminarlo, usa `/gpu delete name:{project}`.",
  "apply.stopped": "No pude completarlo",
  "apply.unknownOutcome": "no recibí una respuesta clara, así que no sé si se hizo.",
  "apply.retry": "Cuando se resuelva, presiona el botón otra vez. Lo que ya se hizo no se repite.",
  "apply.doneHeading": "Hecho",
  "apply.untriedHeading": "Pendiente",
  "apply.none": "Nada.",
  "apply.scaledDown":
    "⏳ Escalé {name} a cero y liberé sus GPU, por {why}. Sus volúmenes persistentes se conservan. `/gpu apply` con el mismo archivo lo inicia de nuevo.",

  "delete.nothing":
    "Tu grupo no creó nada con `/gpu apply`. Para lo creado con kubectl, usa `/gpu cancel` o `/gpu cleanup`.",
  "delete.notFound":
    "`/gpu apply` no creó nada llamado `{name}`. Indica un proyecto (los tuyos: {projects}) o TIPO/NOMBRE, como `deployment/minero`.",
  "delete.title": "¿Elimino {count, plural, one{este objeto} other{estos # objetos}}?",
  "delete.intro": "También se eliminarán sus pods, con los logs. No se puede deshacer.",
  "delete.data":
    "⚠️ **Los datos de {names} se perderán para siempre.** Para conservarlos, elimina los demás objetos uno por uno, con `name`.",
  "delete.project": "Proyecto {project}",
  "delete.run": "se cancelará su ejecución `{id}`",
  "delete.done": "Eliminado",
  "delete.deleted": "eliminado",
  "delete.gone": "ya no estaba o fue reemplazado, así que no lo toqué",
  "apply.used":
    "Ese botón ya se usó, así que no hice nada. Abajo puedes ver qué pasaría si aplicaras el archivo otra vez.",
};
