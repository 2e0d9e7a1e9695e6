import { diagnosis as english } from "../en/diagnosis.ts";

export const diagnosis: Record<keyof typeof english, string> = {
  "outlook.passes": "⏳ Es cuestión de esperar.",
  "outlook.stays": "⛔ No se va a resolver esperando.",
  "outlook.openEnded": "⏳ Hay que esperar a que alguno termine, pero ninguno tiene límite de tiempo.",
  "outlook.needsStaff": "⛔ No se va a resolver solo: tiene que intervenir el equipo docente.",
  "remedy.you": "**Qué puedes hacer:** {text}",
  "remedy.staff": "**Para el equipo docente:** {text}",
  "remedy.askAtMost": "Pide como máximo {amounts}.",
  "remedy.nothingToDo": "No tienes que hacer nada: empezará automáticamente.",
  "remedy.checked": "✅ Verificado en una simulación del clúster.",
  "brief.wait": "⏳ Solo hay que esperar: no hace falta repetir el envío.",
  "brief.openEnded":
    "⏳ Depende de que termine un trabajo sin límite de tiempo: si tarda, pídele a quien lo lanzó que lo detenga.",
  "brief.ifItLasts": "Si sigue así, avisa al equipo docente con `/gpu problem run:{name}`.",
  "brief.needsStaff": "⛔ Solo el equipo docente puede solucionarlo: avísale con `/gpu problem run:{name}`.",
  "brief.fix": "**Solución:** {text}",
  "brief.sooner": "**Para que empiece antes:** {text}",
  "name.hidden": "una carga de trabajo",
  "name.inNamespace": "{name} en `{namespace}`",
  "evidence.quote": "Mensaje de Kubernetes: `{text}`",
  "evidence.holderUntil":
    "`{namespace}` ocupa {gpus} GPU desde el {since}; {gpus, plural, one{quedará} other{una quedará}} libre a más tardar el {until}",
  "evidence.holderNoLimit": "`{namespace}` ocupa {gpus} GPU desde el {since}, sin límite de tiempo",
  "evidence.moreHolders": "{count, plural, one{# namespace más ocupa} other{# namespaces más ocupan}} {gpus}",
  "evidence.log": "`{container}` imprimió: `{text}`",

  "healthy.summary": "Todo en orden: {name} está en marcha o terminó correctamente.",
  "healthy.oldEvents":
    "Las advertencias de sus eventos son anteriores: Kubernetes las conserva aunque el problema ya se haya resuelto.",
  "healthy.scaledDown": "Todo en orden: {name} está configurado con 0 réplicas, por eso no tiene pods.",
  "healthy.notDue": "Todo en orden: {name} se ejecutará en su horario, `{schedule}`.",

  "unknown.summary": "No pude identificar la causa.",
  "unknown.hasNode":
    "Ya tiene un nodo asignado, así que no se debe a la cuota, a la falta de GPU, a los taints ni a los selectores.",
  "unknown.ruledOut":
    "No se debe a la cuota, a su tamaño, a la falta de GPU, a los taints, a los selectores, a otros pods ni a los volúmenes. Ahora hay un nodo con lugar.",
  "unknown.ask": "Si sigue así, revisen los eventos de su pod y los logs del scheduler y del kubelet.",
  "unknown.clear": "No veo nada que lo bloquee, así que debería empezar enseguida.",
  "unknown.mayBeOld": "Ese mensaje puede estar desactualizado. Kubernetes volverá a intentarlo en unos minutos.",
  "unknown.starting": "Ya se está iniciando en el nodo `{node}`.",

  "unseen.summary": "La respuesta puede estar incompleta, porque no puedo ver lo siguiente: {kinds}.",
  "unseen.otherPods": "los pods de otros namespaces",
  "unmodelled.scheduler":
    "Usa un scheduler propio. Lo evalúo con las reglas del scheduler por defecto, que pueden ser distintas.",
  "unmodelled.devices":
    "Su claim de dispositivos tiene selectores, alternativas o particiones compartidas que no puedo evaluar.",
  "unmodelled.provisioning":
    "Necesita un volumen que aún no existe, y no puedo saber si hay almacenamiento para crearlo.",

  "fix.less": "Pide {amount}.",
  "fix.oneContainer": "Pide {amount} en `{container}`, y ninguna en los demás contenedores.",
  "fix.limit": "Usa {amount} como request y como limit de `{container}`.",
  "fix.state": "Define {lines} en {containers}; para empezar alcanza con valores bajos.",
  "fix.set": "Configura `{setting}`.",
  "fix.remove": "Quita `{field}`.",
  "fix.rename": "Pide `{other}` en lugar de `{resource}`.",
  "fix.tolerate": "Agrega una toleration para `{taint}`.",
  "fix.tolerateIfYours": "Si esos nodos son para este trabajo, agrega una toleration para `{taint}`.",
  "fix.select": "Selecciona `{meant}` en lugar de `{old}`.",
  "fix.unselect": "Quita el requisito `{old}`, si puede correr en otros nodos.",
  "fix.spread": "Haz que la distribución entre nodos sea opcional, con `whenUnsatisfiable: ScheduleAnyway`.",
  "fix.strategy":
    "Configura `maxUnavailable: 1` y `maxSurge: 0` para que primero se detenga una réplica vieja. También puedes usar `Recreate`, pero las detiene todas a la vez.",
  "fix.resume": "Reanuda {name} con `suspend: false`.",
  "fix.deleteOwn": "Si en tu grupo ya nadie lo necesita, elimina {name}, que no tiene límite de tiempo.",
  "fix.deleteOthers": "Pregunten si se puede eliminar {name}, que no tiene límite de tiempo.",
  "fix.forceDelete": "Cuando su proceso ya no exista en `{node}`, fuercen la eliminación de {name}.",
  "fix.daemon": "Quiten el límite `{resource}` de {name}.",
  "fix.uncordon": "Si ya terminaron de trabajar en `{node}`, habilítenlo con uncordon.",
  "fix.quota": "Aumenten la cuota `{quota}` a {lines}.",
  "fix.throughOwner": "Haz el cambio en `{owner}`, que es quien lo controla; si lo haces en otro lado, lo revertirá.",
  "fix.remakes": "Como ese campo no se puede modificar, hay que eliminar el objeto y crearlo de nuevo.",
  "fix.thenWaits": "Después empezará cuando llegue su turno.",
};
