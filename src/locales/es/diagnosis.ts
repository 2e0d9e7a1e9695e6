import { diagnosis as english } from "../en/diagnosis.ts";

export const diagnosis: Record<keyof typeof english, string> = {
  "outlook.passes": "⏳ Esperar sirve.",
  "outlook.stays": "⛔ Esperar no sirve.",
  "outlook.openEnded": "⏳ Esperar solo sirve cuando alguno termine, y ninguno tiene límite de tiempo.",
  "outlook.needsStaff": "⛔ Esto no se arregla solo: hace falta el equipo docente.",
  "remedy.you": "**Tú:** {text}",
  "remedy.staff": "**Equipo docente:** {text}",
  "remedy.askAtMost": "Pide como máximo {amounts}.",
  "remedy.nothingToDo": "No hay que hacer nada. Empezará sola.",
  "remedy.checked": "✅ Comprobado en una copia del clúster.",
  "name.hidden": "una carga de trabajo",
  "name.inNamespace": "{name} en `{namespace}`",
  "evidence.quote": "Kubernetes dice: `{text}`",
  "evidence.holderUntil":
    "`{namespace}` ocupa {gpus} GPU desde {since}; {gpus, plural, one{quedará} other{una quedará}} libre a más tardar a las {until}",
  "evidence.holderNoLimit": "`{namespace}` ocupa {gpus} GPU desde {since}, sin límite de tiempo",
  "evidence.moreHolders": "{count, plural, one{# namespace más ocupa} other{# namespaces más ocupan}} {gpus}",
  "evidence.log": "`{container}` imprimió: `{text}`",

  "healthy.summary": "No pasa nada: {name} está en marcha o terminó como debía.",
  "healthy.oldEvents":
    "Las advertencias de sus eventos son viejas. Kubernetes las conserva cuando el problema ya pasó.",
  "healthy.scaledDown": "No pasa nada: {name} tiene 0 réplicas, así que no tiene ningún pod.",
  "healthy.notDue": "No pasa nada: {name} espera su horario, `{schedule}`.",

  "unknown.summary": "No encontré una causa que pueda nombrar.",
  "unknown.hasNode": "Ya tiene nodo, así que quedan descartados la cuota, las GPU libres, los taints y los selectores.",
  "unknown.ruledOut":
    "Descartado: la cuota, su tamaño, GPU ocupadas, taints, selectores, otros pods y volúmenes. Ahora hay lugar en un nodo.",
  "unknown.ask": "Si continúa, miren el `kubectl describe` de su pod.",
  "unknown.clear": "No veo nada que lo bloquee. Debería empezar en unos instantes.",
  "unknown.mayBeOld": "Ese mensaje puede ser viejo. Kubernetes lo reintenta solo, en unos minutos.",
  "unknown.starting": "Ya tiene su nodo, `{node}`, y está arrancando. Por ahora no falló nada.",

  "unseen.summary": "Fuera de la vista, por lo que la respuesta puede estar incompleta: {kinds}.",
  "unseen.otherPods": "los pods de otros namespaces",
  "unmodelled.scheduler":
    "Indica un scheduler propio. Lo evalúo con las reglas del scheduler por defecto, que pueden ser distintas.",
  "unmodelled.devices":
    "Su claim de dispositivos tiene selectores, alternativas o particiones compartidas que no calculo.",
  "unmodelled.provisioning":
    "Necesita un volumen que aún no existe, y no puedo saber si hay almacenamiento para crearlo.",

  "fix.less": "Pide {amount}.",
  "fix.oneContainer": "Pide {amount} en `{container}`, y ninguna en los demás contenedores.",
  "fix.limit": "Pon {amount} como request y como límite de `{container}`.",
  "fix.state": "Da a {containers} valores para {lines}; los de aquí son un comienzo modesto.",
  "fix.set": "Pon `{setting}`.",
  "fix.remove": "Quita `{field}`.",
  "fix.rename": "Pide `{other}` en lugar de `{resource}`.",
  "fix.tolerate": "Añade una toleration para `{taint}`.",
  "fix.tolerateIfYours": "Si esos nodos son para este trabajo, añade una toleration para `{taint}`.",
  "fix.select": "Selecciona `{meant}` en lugar de `{old}`.",
  "fix.unselect": "Deja de exigir `{old}`, si sirven otros nodos.",
  "fix.spread": "Haz del reparto una preferencia, con `whenUnsatisfiable: ScheduleAnyway`.",
  "fix.strategy":
    "Pon `maxUnavailable: 1` y `maxSurge: 0`, para que primero se vaya una réplica vieja. `Recreate` también sirve, pero las detiene todas a la vez.",
  "fix.resume": "Reanuda {name}, con `suspend: false`.",
  "fix.deleteOwn": "Elimina {name}, que no tiene límite de tiempo, si nadie de tu grupo lo necesita ya.",
  "fix.deleteOthers": "Pregunten si se puede eliminar {name}, que no tiene límite de tiempo.",
  "fix.forceDelete": "Cuando su proceso ya no esté en `{node}`, eliminen a la fuerza {name}.",
  "fix.daemon": "Quiten el límite `{resource}` de {name}.",
  "fix.uncordon": "Hagan uncordon de `{node}`, si ya terminaron de trabajar en él.",
  "fix.quota": "Suban la cuota `{quota}` a {lines}.",
  "fix.throughOwner": "Haz el cambio en su dueño, `{owner}`, que lo desharía en cualquier otro lugar.",
  "fix.remakes": "Ese campo no se puede modificar, así que se elimina y se crea de nuevo.",
  "fix.thenWaits": "Entonces empezará cuando le toque.",
};
