import { apply as english } from "../en/apply.ts";

export const apply: Record<keyof typeof english, string> = {
  "command.apply": "Revisa los manifiestos de tu proyecto, muestra qué cambiaría y los aplica si confirmas",
  "command.delete": "Elimina lo que creó /gpu apply, si confirmas",
  "option.manifests": "Manifiestos: un archivo YAML o JSON, o un zip con varios",
  "option.project": "Un proyecto, o TIPO/NOMBRE (por defecto, todo lo que aplicó tu grupo)",
  "help.apply": "`/gpu apply`: despliega tu proyecto desde sus manifiestos; `/gpu delete` lo deshace",
  "button.apply": "Aplicar",

  "apply.unreachable":
    "Ahora no puedo conectar con el clúster, así que no cambié nada. Prueba de nuevo en un minuto; `/gpu status` muestra si responde.",
  "apply.tooMuch":
    "`{name}` es demasiado de una vez: acepto {objects} objetos y {size} de manifiestos. Divídelo, y pon los datos grandes en una imagen.",
  "apply.noManifest":
    "No encontré ningún manifiesto en `{name}`. Adjunta YAML o JSON cuyos objetos tengan `apiVersion`, `kind` y `metadata`, o un zip con esos archivos.",
  "apply.refused": "No apliqué nada: hay {count, plural, one{# cosa} other{# cosas}} que corregir",
  "apply.together": "En conjunto",
  "apply.yaml.broken": "No puedo leer la línea {line}. {hint}",
  "apply.yaml.syntax":
    "Revisa la sangría, las comillas, las comas y los corchetes ahí y justo antes. Un valor con dos puntos u otro signo necesita comillas.",
  "apply.yaml.tab": "Tiene sangría con tabulador. YAML solo admite espacios.",
  "apply.yaml.repeated":
    "Su clave está dos veces. Quita una o, si ahí empieza otro objeto, pon antes una línea con `---`.",
  "apply.yaml.alias": "Un asterisco ahí no remite a ningún ancla anterior. Si es texto, ponlo entre comillas.",
  "apply.yaml.template": "Parece una plantilla sin completar. Si usas Helm, adjunta la salida de `helm template`.",
  "apply.yaml.tooComplex":
    "Es demasiado largo o anidado, o sus alias se expanden demasiado o combinan algo que no es un mapa. Divide el envío, y escribe los objetos sin alias.",
  "apply.notObject":
    "El documento {number} no es un objeto de Kubernetes. Ponle `apiVersion`, `kind` y `metadata`, o quítalo.",
  "apply.twice": "También está en `{file}`. Deja uno de los dos, o cambia el nombre de uno.",
  "apply.kind":
    "`kind`: solo aplico {kinds}, escritos tal cual. Quita todo lo demás; un Pod suelto puede pasar a ser un Job.",
  "apply.secret":
    "`kind`: nunca manejo Secrets. Quítalo, y créalo con kubectl o pídelo al equipo docente; tus pods podrán usarlo igual. Discord ya tiene este archivo, así que cambia las contraseñas reales que contenga.",
  "apply.apiVersion": "`apiVersion`: escribe `{apiVersion}`.",
  "apply.name": "`metadata.name`: pon un nombre de hasta 63 minúsculas, dígitos y guiones. Ejemplo: `minero-1`",
  "apply.missing": "Falta `{field}`. Agrégalo, o revisa cómo está escrito y su sangría.",
  "apply.range":
    "`{field}` es demasiado chico o grande. Acepto de 1 a 10 contenedores, hasta 1000 réplicas y plazos desde 1 segundo.",
  "apply.needsText": '`{field}` tiene que ser texto. Ponlo entre comillas, como `"8080"` o `"yes"`.',
  "apply.needsType": "`{field}` tiene que ser de tipo `{type}`. Revisa sus comillas, guiones y sangría.",

  "apply.no.namespace": "solo aplico en el namespace de tu grupo. Quítalo, o escribe `{namespace}`.",
  "apply.no.baseline": "Pod Security `baseline` lo prohíbe, porque da acceso al nodo. Quítalo.",
  "apply.no.account": "lo que aplico no recibe cuenta ni token del clúster. Quítalo.",
  "apply.no.node": "esto se salta al planificador. Quítalo, o usa `nodeSelector`.",
  "apply.no.priority": "esto podría poner tus pods por delante de los de otros grupos. Quítalo.",
  "apply.no.device":
    "esto podría tomar GPU que la fila no ve. Quítalo, y pídelas con `nvidia.com/gpu` en `resources.limits`.",
  "apply.no.nvidia":
    "las variables `NVIDIA_*` podrían abrir las GPU de otros grupos. Quítala; basta con `nvidia.com/gpu` en `resources.limits`.",
  "apply.no.envFrom":
    "esto podría traer variables `NVIDIA_*` a un contenedor con GPU. Usa un ConfigMap de este mismo envío, un `prefix` como `APP_`, o nombra cada variable en `env`.",
  "apply.no.runtime": "no es la clase de runtime de tu grupo. Quítala; yo agrego la correcta.",
  "apply.no.toleration": "esto abre nodos que no son de tu grupo. Quítala; yo agrego las toleraciones que necesitas.",
  "apply.no.grace": "un pod retendría su GPU todo ese tiempo tras agotar el suyo. Usa {max} o menos.",
  "apply.no.volume": "esto llega a almacenamiento fuera de tu namespace. Usa un PersistentVolumeClaim o un `emptyDir`.",
  "apply.no.claim": "esto podría reclamar datos ajenos. Quítalo; el clúster te asigna un volumen.",
  "apply.no.retention":
    "tus datos se perderían sin aviso cuando yo detenga o elimine los pods. Quítalo; `/gpu delete` elimina los volúmenes, y antes pregunta.",
  "apply.no.exposed":
    "solo se permiten Services `ClusterIP`, sin dirección externa. Quítalo; tus pods llegan al Service por su nombre.",
  "apply.no.owner": "esto ata su eliminación a otra cosa. Quítalo.",
  "apply.no.label": "esto lo pongo yo, para saber qué es mío. Quítalo.",
  "apply.no.runName": "los nombres así son de las ejecuciones. Elige otro.",
  "apply.no.manyPods":
    "un Job entra en la fila como un solo pod. Quítalo, y escribe un Job para cada parte, o un Deployment para los workers.",
  "apply.no.suspend": "la fila decide cuándo empieza un Job. Quítalo, o deja el Job fuera por ahora.",
  "apply.no.image":
    "no es un nombre de imagen. Va en minúsculas, sin espacios ni partes por completar. Ejemplo: `redis:7`",
  "apply.foreign":
    "Ya existe uno con este nombre y no lo creó `/gpu apply`, así que no lo toco. Cambia el nombre del tuyo, quítalo, o elimina antes el anterior.",
  "apply.terminating": "El anterior con este nombre aún se está eliminando. Prueba de nuevo cuando ningún pod lo use.",
  "apply.restricted":
    "Tu namespace exige Pod Security `restricted`, y rechazaría sus pods por {fields}. Quita lo que pusiste ahí; yo completo valores válidos.",
  "apply.tooLong": "`activeDeadlineSeconds`: la regla `longestTime` permite {time}. Usa {max} o menos.",
  "apply.closed": "No puede tomar GPU hasta las {until}, por {why}. Aplícalo entonces, o ahora con `replicas: 0`.",
  "apply.othersWait":
    "Tomaría GPU antes que {count, plural, one{# ejecución} other{# ejecuciones}} que otros grupos tienen en la fila. Aplícalo cuando nadie espere, o ahora con `replicas: 0`. O conviértelo en un Job, que espera su turno solo.",
  "apply.mostGpus":
    "Las réplicas necesitan {asked} GPU, tu grupo ya ocupa otras {held}, y la regla `mostGpus` permite {max}. Baja `replicas`, o libera alguna antes.",
  "apply.overQuota":
    "Las réplicas necesitan {need} de `{line}`, y la cuota `{quota}` permite {max}. Baja `replicas` o `resources`.",
  "apply.serverRefuses": "El clúster lo rechaza: `{detail}`",

  "apply.title": "¿Aplico el proyecto {project}?",
  "apply.intro": "El clúster aceptó una prueba en seco. **Todavía no cambió nada.**",
  "apply.changedSince": "⚠️ El clúster cambió desde la vista previa anterior, así que revisa de nuevo.",
  "apply.skipped": "Omití {files}, donde no hay ningún manifiesto.",
  "apply.new": "nuevo",
  "apply.unchanged": "sin cambios",
  "apply.changes": "cambia",
  "apply.configMap": "Los pods que lo leen como variables conservan los valores anteriores hasta que se reinicien.",
  "apply.otherProject": "Sigue en el proyecto `{project}`.",
  "apply.job":
    "Entra en la fila como una ejecución {gpus, plural, =0{sin GPU} other{con # GPU}}, por {limit} como máximo (`activeDeadlineSeconds`). Si falla, no se reintenta.",
  "apply.jobRepeat": "Es la ejecución `{id}`, que no ha terminado.",
  "apply.jobEarlier": "Su versión anterior, `{id}`, sigue a menos que la canceles.",
  "apply.hold":
    "⏳ Ocupa {gpus} GPU hasta las {at}, cuando lo escalo a cero por {why}. Si lo aplicas de nuevo después, vuelve a arrancar.",
  "apply.added": "Agrego {fields}.",
  "apply.warning": "⚠️ El clúster advierte: `{detail}`",
  "apply.why.time": "la regla `longestTime`",
  "apply.why.quietHours": "la regla `quietHours`",
  "apply.why.maintenance": "mantenimiento",

  "apply.done": "El proyecto {project} está aplicado",
  "apply.created": "creado",
  "apply.changed": "modificado",
  "apply.submitted": "la ejecución `{id}`, cuya tarjeta está en este canal",
  "apply.until": "tiene sus GPU hasta las {at}",
  "apply.next": "`/gpu status` muestra si sus pods arrancan. `/gpu delete name:{project}` lo deshace.",
  "apply.stopped": "Tuve que parar a mitad de camino",
  "apply.unknownOutcome": "no recibí una respuesta clara, así que no sé si se hizo.",
  "apply.retry": "Cuando se resuelva, pulsa el botón otra vez. Nada se hace dos veces.",
  "apply.doneHeading": "Hecho",
  "apply.untriedHeading": "Sin intentar",
  "apply.none": "Nada.",
  "apply.scaledDown":
    "⏳ Escalé {name} a cero y liberé sus GPU, por {why}. Sus volúmenes persistentes se conservan. `/gpu apply` con el mismo archivo lo arranca de nuevo.",

  "delete.nothing":
    "Tu grupo no tiene nada de `/gpu apply`. Para lo creado con kubectl, usa `/gpu cancel` o `/gpu cleanup`.",
  "delete.notFound":
    "`/gpu apply` no creó nada llamado `{name}`. Indica un proyecto (los tuyos: {projects}) o TIPO/NOMBRE, como `deployment/minero`.",
  "delete.title": "¿Elimino {count, plural, one{esto} other{estos #}}?",
  "delete.intro": "También se van los pods que haya, con sus logs. No se puede deshacer.",
  "delete.data":
    "⚠️ **Los datos de {names} se pierden para siempre.** Para conservarlos, elimina lo demás uno por uno, con `name`.",
  "delete.project": "Proyecto {project}",
  "delete.run": "se cancelará su ejecución `{id}`",
  "delete.done": "Eliminado",
  "delete.deleted": "eliminado",
  "delete.gone": "ya no estaba o fue reemplazado, así que no lo toqué",
  "apply.used": "Ese botón ya se usó, así que no hice nada. Abajo está lo que haría aplicar el archivo otra vez.",
};
