import { admission as english } from "../en/admission.ts";

export const admission: Record<keyof typeof english, string> = {
  "quota.summary": "No queda lugar en la cuota {quota} de tu namespace.",
  "quota.neverSummary": "Pide más de lo que permite en total la cuota {quota} de tu namespace.",
  "quota.short": "`{line}`: necesita {requested}; la cuota `{quota}` permite {hard} y el uso actual es {used}",
  "quota.over": "`{line}`: pide {requested}, y la cuota `{quota}` permite {hard} en total",
  "quota.usedBy": "La están usando: {owners}",
  "quota.countsPending": "También cuentan los pods que no empezaron: {owners}",
  "quota.countsJobs": "Los Jobs terminados también cuentan, hasta que se eliminan.",
  "quota.freeSome": "Espera a que termine alguno de esos trabajos, o detén uno que ya no necesites.",
  "quota.askLess": "Pide menos recursos.",
  "quota.raise": "Aumenten la cuota {quota}.",
  "quota.needsRequests":
    "La cuota `{quota}` obliga a cada contenedor a declarar su CPU y su memoria, y uno no lo hace.",
  "quota.unstated": "{containers}: sin {lines}",
  "quota.stateThem":
    "Define requests y limits de CPU y memoria en todos los contenedores, incluidos los init containers.",
  "quota.users": "Qué la consume",
  "quota.unused": "Ningún pod. Los que ya terminaron no consumen cuota.",
  "quota.notStarted": "sin empezar",

  "limitRange.summary": "El LimitRange del namespace rechaza su pod.",
  "limitRange.min": "`{resource}`: pide {asked}, y el LimitRange `{limitRange}` exige al menos {bound}",
  "limitRange.max": "`{resource}`: pide {asked}, y el LimitRange `{limitRange}` permite como máximo {bound}",
  "limitRange.ratio":
    "`{resource}`: su límite es {asked} veces lo que pide, y el LimitRange `{limitRange}` permite {bound}",
  "limitRange.default":
    "`{resource}`: pide {asked} sin fijar un límite, así que el LimitRange `{limitRange}` le asigna {bound}, que es menos",
  "limitRange.containers": "Afecta a {containers}",
  "limitRange.stateBoth": "Define tanto el request como el limit, dentro de ese rango.",
  "limitRange.defaults": "El LimitRange del namespace le asignó recursos por defecto, y con esos valores no entra.",
  "limitRange.filledIn":
    "`{container}` no declara `{resource}`, así que el LimitRange `{limitRange}` le asignó {quantity}, con un límite de {limit}",

  "missing.summary": "Su `{field}` hace referencia al {kind} `{name}`, que no existe.",
  "missing.meant": "¿Quisiste decir `{meant}`?",
  "missing.correct": "Corrige `{field}` o quítalo.",
  "missing.create": "Creen ese {kind}, si debería existir en el clúster.",
  "missing.createAccount": "Creen la ServiceAccount.",

  "security.summary": "El namespace exige el nivel de Pod Security `{level}`, y su pod no lo cumple.",
  "security.fields": "Campos que no lo cumplen: {fields}",
  "security.baseline": "Quita lo indicado arriba.",
  "security.restricted":
    "En `securityContext` pon `runAsNonRoot: true`, un `runAsUser`, `allowPrivilegeEscalation: false`, `capabilities.drop: [ALL]` y `seccompProfile.type: RuntimeDefault`. `/gpu run` lo hace por ti.",

  "webhook.denied": "La regla de admisión `{name}` del clúster rechaza su pod.",
  "webhook.comply": "Cambia el manifiesto como pide ese mensaje.",
  "webhook.unreachable": "No se puede crear ningún pod porque el webhook `{name}` no responde.",
  "webhook.noEndpoint": "Su Service `{service}` no tiene ningún pod listo",
  "webhook.servedOn": "Su Service `{service}` corre en {nodes}",
  "webhook.networkDown": "El agente de red de `{node}` no está listo: {agent}",
  "webhook.repair":
    "Restablezcan los pods del webhook o la conexión con ellos. Después, el pod se creará automáticamente.",

  "line.summary":
    "Es la {place, plural, =1{primera} other{#.ª}} de la fila{ahead, plural, =0{} one{, detrás de # ejecución} other{, detrás de # ejecuciones}}.",
  "line.probably": "Probablemente empiece el {at}",
  "line.by": "Empezará a más tardar el {at}, si nadie se le adelanta",
  "line.openEnded": "No puedo estimar cuándo empezará, porque hay una GPU ocupada sin límite de tiempo",
  "line.outsiders":
    "{count, plural, one{# pod Pending creado con kubectl va} other{# pods Pending creados con kubectl van}} por delante de toda la fila",
  "line.capped":
    "La regla `mostGpus` permite a tu grupo ocupar {max} GPU a la vez, así que antes tiene que terminar otro de sus trabajos",
  "closed.quiet-hours":
    "Coincidiría con el horario sin ejecuciones (`quietHours`), así que espera a que termine, el {until}.",
  "closed.maintenance": "Coincidiría con un mantenimiento anunciado, así que espera a que termine, el {until}.",
  "suspended.summary": "{name} está suspendido (`spec.suspend: true`), así que no crea ningún pod.",
  "suspended.resume": "Cambia `spec.suspend` a `false`.",
  "gated.summary": "El scheduler no lo tendrá en cuenta mientras tenga el scheduling gate {gates}.",
  "gated.evidence": "Un gate solo lo quita el controlador responsable, aunque haya GPU libres.",
  "gated.controller": "Verifiquen que el controlador de ese gate esté en marcha.",

  "scheduler.down": "El scheduler no está asignando nodos a los pods.",
  "scheduler.unknown": "Su `schedulerName` es `{name}`, pero ningún scheduler con ese nombre lo está atendiendo.",
  "scheduler.unseen": "Ningún scheduler informó nada sobre su pod en {age}",
  "scheduler.lease": "`kube-scheduler` renovó su Lease por última vez el {since}",
  "scheduler.restart": "Reinicien `kube-scheduler` (en K3s, el servicio `k3s`) y lean su log.",
  "scheduler.install": "Inicien el scheduler `{name}`, si debería existir en el clúster.",
};
