import { admission as english } from "../en/admission.ts";

export const admission: Record<keyof typeof english, string> = {
  "quota.summary": "En la cuota {quota} de tu namespace no queda lugar.",
  "quota.neverSummary": "Pide más que toda la cuota {quota} de tu namespace.",
  "quota.short": "`{line}`: necesita {requested}, y ya se usa {used} de los {hard} que permite `{quota}`",
  "quota.over": "`{line}`: pide {requested}, y la cuota `{quota}` permite {hard} en total",
  "quota.usedBy": "En uso por {owners}",
  "quota.countsPending": "También cuentan los pods que no empezaron: {owners}",
  "quota.countsJobs": "Los Jobs terminados también cuentan, hasta que se eliminan.",
  "quota.freeSome": "Deja que termine alguna, o detén una que ya no necesites.",
  "quota.askLess": "Pide menos.",
  "quota.raise": "Aumenten la cuota {quota}.",
  "quota.needsRequests":
    "La cuota `{quota}` obliga a cada contenedor a declarar su CPU y su memoria, y uno no lo hace.",
  "quota.unstated": "{containers}: sin {lines}",
  "quota.stateThem": "Da a cada contenedor, también a los init, requests y límites de CPU y memoria.",
  "quota.users": "La usan",
  "quota.unused": "Ningún pod. Los que terminaron no la usan.",
  "quota.notStarted": "sin empezar",

  "limitRange.summary": "El LimitRange del namespace rechaza su pod.",
  "limitRange.min": "`{resource}`: pide {asked}, y el LimitRange `{limitRange}` exige al menos {bound}",
  "limitRange.max": "`{resource}`: pide {asked}, y el LimitRange `{limitRange}` permite como máximo {bound}",
  "limitRange.ratio":
    "`{resource}`: su límite es {asked} veces lo que pide, y el LimitRange `{limitRange}` permite {bound}",
  "limitRange.default":
    "`{resource}`: pide {asked} y no fija límite, así que el LimitRange `{limitRange}` le pone {bound}, que es menos",
  "limitRange.containers": "Afecta a {containers}",
  "limitRange.stateBoth": "Declara tanto el request como el límite, dentro de esos márgenes.",
  "limitRange.defaults": "Lo que pide lo completó el LimitRange del namespace, y no cabe.",
  "limitRange.filledIn":
    "`{container}` no declara `{resource}`, así que el LimitRange `{limitRange}` le puso {quantity}, con un límite de {limit}",

  "missing.summary": "Su `{field}` indica el {kind} `{name}`, que no existe.",
  "missing.meant": "¿Quisiste decir `{meant}`?",
  "missing.correct": "Corrige `{field}` o quítalo.",
  "missing.create": "Creen ese {kind}, si el clúster debe tenerlo.",
  "missing.createAccount": "Creen la ServiceAccount.",

  "security.summary": "El namespace exige el nivel de Pod Security `{level}`, y su pod no lo cumple.",
  "security.fields": "Los campos que fallan: {fields}",
  "security.baseline":
    "Quita lo indicado arriba. Una GPU no necesita `hostPath` ni privilegios: basta su límite para que el contenedor tenga la tarjeta.",
  "security.restricted":
    "En `securityContext` pon `runAsNonRoot: true`, un `runAsUser`, `allowPrivilegeEscalation: false`, `capabilities.drop: [ALL]` y `seccompProfile.type: RuntimeDefault`. `/gpu run` lo hace por ti.",

  "webhook.denied": "La regla de admisión `{name}` del clúster rechaza su pod.",
  "webhook.comply": "Cambia el manifiesto como pide ese mensaje. Si no se puede, pide una excepción al equipo docente.",
  "webhook.unreachable":
    "No se puede crear ningún pod porque el webhook `{name}` no responde. No es culpa de tu manifiesto.",
  "webhook.noEndpoint": "Su Service `{service}` no tiene ningún pod listo",
  "webhook.servedOn": "Su Service `{service}` corre en {nodes}",
  "webhook.networkDown": "El agente de red de `{node}` no está listo: {agent}",
  "webhook.repair": "Recuperen los pods del webhook, o la red hacia ellos. Después el pod se crea solo.",

  "line.summary":
    "Es la {place, plural, =1{primera} other{#.ª}} de la fila{ahead, plural, =0{} one{, detrás de # ejecución} other{, detrás de # ejecuciones}}.",
  "line.probably": "Probablemente empiece a las {at}",
  "line.by": "Empezará como mucho a las {at}, si nadie se adelanta",
  "line.openEnded": "No puedo prometer una hora, porque alguien ocupa una GPU sin límite de tiempo",
  "line.outsiders":
    "{count, plural, one{# pod Pending creado con kubectl va} other{# pods Pending creados con kubectl van}} por delante de toda la fila",
  "line.capped": "La regla `mostGpus` permite a tu grupo ocupar {max} a la vez, así que antes debe terminar algo suyo",
  "closed.quiet-hours": "Correría durante las horas de silencio, así que espera a que terminen, a las {until}.",
  "closed.maintenance": "Correría durante un mantenimiento anunciado, así que espera a que termine, a las {until}.",
  "suspended.summary":
    "{name} está suspendido (`spec.suspend: true`), así que no crea ningún pod. Ninguna cola lo reanudará.",
  "suspended.resume": "Pon `spec.suspend` en `false`.",
  "gated.summary": "El scheduler no lo mira mientras tenga el scheduling gate {gates}.",
  "gated.evidence": "Solo el controlador dueño de un gate lo levanta. Da igual que haya GPU libres.",
  "gated.controller": "Comprueben que el controlador de ese gate esté en marcha.",

  "scheduler.down": "El scheduler no está ubicando pods. No es culpa de tu manifiesto.",
  "scheduler.unknown": "Su `schedulerName` es `{name}`, y ningún scheduler con ese nombre lo está mirando.",
  "scheduler.unseen": "Ningún scheduler dijo nada de su pod en {age}",
  "scheduler.lease": "`kube-scheduler` renovó su Lease por última vez a las {since}",
  "scheduler.restart": "Reinicien `kube-scheduler` (en K3s, el servicio `k3s`) y lean su log.",
  "scheduler.install": "Arranquen el scheduler `{name}`, si el clúster debe tenerlo.",
};
