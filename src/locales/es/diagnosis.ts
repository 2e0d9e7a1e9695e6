import type { diagnosis as english } from "../en/diagnosis.ts";

export const diagnosis: Record<keyof typeof english, string> = {
  "outlook.passes": "⏳ Esperar sirve.",
  "outlook.stays": "⛔ Esperar no sirve.",
  "remedy.you": "**Tú:** {text}",
  "remedy.staff": "**Equipo docente:** {text}",
  "remedy.askAtMost": "Pide como máximo {amounts}.",
  "name.hidden": "una carga de trabajo",
  "evidence.quote": "Kubernetes dice: `{text}`",
  "evidence.holderUntil":
    "`{namespace}` ocupa {gpus} GPU desde {since}; {gpus, plural, one{quedará} other{una quedará}} libre a más tardar a las {until}",
  "evidence.holderNoLimit": "`{namespace}` ocupa {gpus} GPU desde {since}, sin límite de tiempo",
  "evidence.moreHolders": "{count, plural, one{# namespace más ocupa} other{# namespaces más ocupan}} {gpus}",

  "access.unreachable": "Nada puede empezar mientras no pueda conectar con el clúster.",
  "access.doNotRetry": "No reintentes. Seguirá sola cuando el clúster responda.",
  "access.unauthorized": "El clúster rechaza las credenciales; es probable que el token haya caducado.",
  "access.renew": "Pongan un token nuevo en el kubeconfig. El bot lo toma sin reiniciarse.",
  "healthy.summary": "No pasa nada: {name} está en marcha o terminó como debía.",
  "line.summary":
    "{ahead, plural, =0{Es la primera de la fila.} one{Espera en la fila, detrás de # ejecución.} other{Espera en la fila, detrás de # ejecuciones.}}",

  "quota.summary": "En la cuota {quota} de tu namespace no queda lugar.",
  "quota.neverSummary": "Pide más que toda la cuota {quota} de tu namespace.",
  "quota.short": "`{line}`: necesita {requested}, y ya se usa {used} de los {hard} que permite `{quota}`",
  "quota.over": "`{line}`: pide {requested}, y la cuota `{quota}` permite {hard} en total",
  "quota.usedBy": "La usa: {owners}",
  "quota.countsJobs": "Los Jobs terminados también cuentan, hasta que se eliminan.",
  "quota.freeSome": "Deja que termine alguna, o detén una que ya no necesites.",
  "quota.askLess": "Pide menos.",
  "quota.raise": "Aumenten la cuota {quota}.",
  "limitRange.min": "`{resource}`: pide {asked}, y el LimitRange `{limitRange}` exige al menos {bound}",
  "limitRange.max": "`{resource}`: pide {asked}, y el LimitRange `{limitRange}` permite como máximo {bound}",
  "limitRange.ratio":
    "`{resource}`: su límite es {asked} veces lo que pide, y el LimitRange `{limitRange}` permite {bound}",
  "limitRange.default":
    "`{resource}`: pide {asked} y no fija límite, así que el LimitRange `{limitRange}` le pone {bound}, que es menos",

  "busy.summary": "Las GPU que podría usar están ocupadas: otros trabajos tienen {gpus}.",
  "busy.wait": "Espera, o pide a quien no tenga límite de tiempo que libere su GPU.",
  "tooLarge.summary":
    "No cabe en ningún nodo, ni aunque esté vacío. Un pod corre en un solo nodo y no puede sumar varios.",
  "tooLarge.evidence": "Pide {requested}, y el nodo más grande, `{node}`, ofrece {allocatable}",
  "taint.summary": "Los nodos que necesita están reservados con un taint que no tolera: {taints}.",
  "taint.evidence": "`{taint}` está en {nodes}",
  "taint.versusSelector":
    "Una toleration solo permite un nodo, y un selector lo exige. Un pool dedicado necesita ambos.",
  "taint.grant": "Si estos nodos son para este grupo, indíquenlos como su `pool` en la configuración.",
  "selector.summary": "Exige nodos con {requirements}, y ningún nodo que podría ejecutarlo tiene esa etiqueta.",
  "selector.values": "En esos nodos `{key}` vale {values}",
  "selector.noLabel": "Ninguno de esos nodos tiene la etiqueta `{key}`",
  "selector.correct": "Corrige el selector o quítalo.",
  "selector.label": "Etiqueten los nodos previstos, o corrijan el `pool` del grupo en la configuración.",

  "image.notFound": "La imagen `{image}` no se encontró en su registro.",
  "image.checkName":
    "Revisa cómo se escriben el nombre y el tag, y que la imagen se haya subido. Después ejecútala de nuevo.",

  "unknown.summary": "No encontré una causa que pueda nombrar.",
  "unknown.hasNode": "Ya tiene nodo, así que quedan descartados la cuota, las GPU libres, los taints y los selectores.",
  "unknown.ruledOut": "Descartado: la cuota, su tamaño, GPU ocupadas, taints y selectores.",
  "unknown.othersUnseen": "No puedo ver los pods de otros namespaces, que podrían tener las GPU.",
  "unknown.ask": "Si continúa, miren el `kubectl describe` de su pod.",
};
