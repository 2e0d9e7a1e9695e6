import { incidents as english } from "../en/incidents.ts";

export const incidents: Record<keyof typeof english, string> = {
  "incidentTitle.api": "No puedo conectarme al clúster",
  "incidentTitle.credentials": "El clúster rechaza mis credenciales",
  "incidentTitle.login": "No puedo obtener mis credenciales para el clúster",
  "incidentTitle.expiry": "Hay credenciales a punto de vencer",
  "incidentTitle.control-plane": "El clúster no está iniciando trabajos nuevos",
  "incidentTitle.nodes": "Nodo caído",
  "incidentTitle.pressure": "Nodo con pocos recursos",
  "incidentTitle.gpus": "Falla de GPU",
  "incidentTitle.webhook": "Se están rechazando los pods nuevos",
  "incidentTitle.service": "Un servicio compartido está caído",
  "incidentTitle.autoscaler": "El autoscaler no puede agregar nodos",
  "incidentTitle.namespace": "Falta el namespace de un grupo",
  "incidentTitle.store": "No puedo conectarme a mi cola (Valkey)",
  "incidentTitle.disk": "Mi disco se está quedando sin espacio",

  "recoveryTitle.api": "El clúster volvió a responder",
  "recoveryTitle.credentials": "El clúster vuelve a aceptar mis credenciales",
  "recoveryTitle.login": "Ya puedo obtener mis credenciales",
  "recoveryTitle.expiry": "Se renovaron las credenciales",
  "recoveryTitle.control-plane": "Se restableció el plano de control: ya pueden empezar trabajos nuevos",
  "recoveryTitle.nodes": "Se resolvió la caída de nodos",
  "recoveryTitle.pressure": "Los nodos vuelven a tener recursos",
  "recoveryTitle.gpus": "Las GPU vuelven a estar disponibles",
  "recoveryTitle.webhook": "Se vuelven a aceptar pods nuevos",
  "recoveryTitle.service": "Se restableció el servicio compartido",
  "recoveryTitle.autoscaler": "El autoscaler dejó de fallar",
  "recoveryTitle.namespace": "El namespace vuelve a existir",
  "recoveryTitle.store": "Se restableció mi cola: ya acepto ejecuciones",
  "recoveryTitle.removed": "El incidente terminó: se quitaron los nodos que fallaron",
  "recoveryTitle.groupsRemoved": "El incidente terminó: a ningún grupo le falta su namespace",
  "recoveryTitle.disk": "Mi disco vuelve a tener espacio suficiente",

  "fault.cluster-unreachable": "No responde. La falla puede estar en el clúster o en la red que me conecta con él.",
  "fault.credentials-refused": "El token que uso para {names} venció o fue revocado.",
  "fault.credentials-missing":
    "Falla el plugin de autenticación o el archivo de clave del kubeconfig que uso para {names}.",
  "fault.credentials-expiring": "Las credenciales que uso para {names} vencen el {at}.",
  "fault.scheduler-down": "El scheduler se detuvo, así que no se asignan nodos a los pods.",
  "fault.controllers-down": "El controller manager se detuvo, así que ningún Job ni Deployment crea pods.",
  "fault.node-down": "{count, plural, one{# nodo dejó} other{# nodos dejaron}} de responder: {names}.",
  "fault.node-pressure":
    "{count, plural, one{# nodo tiene problemas de disco, memoria o red y no admite} other{# nodos tienen problemas de disco, memoria o red y no admiten}} pods nuevos: {names}.",
  "fault.gpus-lost": "{count, plural, one{# nodo perdió} other{# nodos perdieron}} GPU: {names}.",
  "fault.gpu-software":
    "El driver, el device plugin o el operador de GPU falla en {count, plural, one{# nodo} other{# nodos}}: {names}.",
  "fault.webhook-down": "El webhook de admisión {names} no responde, y sin él no se crea ningún pod.",
  "fault.dns-down":
    "El DNS del clúster ({names}) no tiene ningún pod listo, así que los programas no pueden resolver nombres.",
  "fault.service-down":
    "{names} no {count, plural, one{tiene} other{tienen}} ningún pod listo, así que se rechazan las conexiones.",
  "fault.autoscaler-failing": "No se puede lanzar ningún nodo de {names}.",
  "fault.namespace-missing":
    "{count, plural, one{El namespace de {names} se borró o nunca se creó} other{Los namespaces de {names} se borraron o nunca se crearon}}.",
  "fault.store-down": "Sin ella no puedo encolar, iniciar ni seguir ejecuciones.",
  "fault.disk-low":
    "Guardo mi cola y sus archivos en {names}. Cuando ese disco se llene, no podré aceptar ni iniciar ejecuciones.",

  "botWill.api":
    "Es probable que las ejecuciones ya iniciadas continúen. Las nuevas se guardan, y empezarán solas después.",
  "botWill.credentials":
    "Las ejecuciones ya iniciadas continúan. Las nuevas se guardan, y empezarán cuando el equipo docente renueve el token.",
  "botWill.login":
    "Las ejecuciones ya iniciadas continúan. Las nuevas se guardan, y empezarán cuando el equipo docente corrija la autenticación.",
  "botWill.expiry": "Hasta entonces no cambia nada.",
  "botWill.control-plane": "Las ejecuciones ya iniciadas continúan. Las nuevas se guardan, y empezarán solas después.",
  "botWill.nodes": "Las ejecuciones en espera conservan su lugar, y usan los nodos que quedan.",
  "botWill.pressure":
    "Si una ejecución es desalojada de allí, pasa al primer lugar de la fila. Las que están en espera usan los demás nodos.",
  "botWill.gpus":
    "Una ejecución en ese nodo puede fallar con un error de CUDA. Las que esperan conservan su lugar, y usan las GPU que quedan.",
  "botWill.webhook": "Las ejecuciones ya iniciadas continúan. Las nuevas se guardan, y empezarán solas después.",
  "botWill.service":
    "Las ejecuciones siguen empezando, pero los programas que usen ese servicio van a fallar y no se reintentarán.",
  "botWill.autoscaler":
    "Las ejecuciones en espera conservan su lugar, y empezarán cuando llegue un nodo o se libere una GPU.",
  "botWill.namespace":
    "Se perdió todo lo que se ejecutaba allí. Las ejecuciones nuevas se rechazan hasta que el equipo docente lo cree de nuevo.",
  "botWill.store":
    "Las ejecuciones ya iniciadas continúan, y sus tarjetas se actualizarán después. Mientras tanto, las nuevas se rechazan.",
  "botWill.disk": "Hasta entonces no cambia nada.",

  "staffShould.api": "Desde la máquina del bot, revisen la VPN, y después el API server y etcd.",
  "staffShould.credentials": "Pongan un token nuevo en ese kubeconfig. Lo tomo sin reiniciarme.",
  "staffShould.login":
    "Instalen ese plugin e inicien sesión con él como el usuario que ejecuta gpubot, o pongan un token en el kubeconfig. No hace falta reiniciar.",
  "staffShould.expiry": "Pongan un token nuevo en ese kubeconfig antes de esa fecha. Lo tomo sin reiniciarme.",
  "staffShould.control-plane": "Reinícienlo (en K3s, el servicio `k3s`) y lean su log.",
  "staffShould.nodes": "Revisen la alimentación y la red de la máquina, y después el log de su kubelet.",
  "staffShould.pressure": "Liberen disco o memoria allí. La causa habitual son las imágenes viejas.",
  "staffShould.gpus":
    "Revisen el driver, el device plugin y las GPU del nodo. `/gpu-admin doctor` hace una revisión completa.",
  "staffShould.webhook": "Restablezcan los pods del webhook o la conexión con ellos.",
  "staffShould.service": "Averigüen por qué sus pods no están listos.",
  "staffShould.autoscaler": "Corrijan el error que informa, o permitan más zonas y tipos de instancia.",
  "staffShould.namespace":
    "Si el grupo se creó desde el chat, repitan `/gpu-admin setup` o `group add`. Si está en la configuración, creen de nuevo el namespace, con su cuota y el rol del bot.",
  "staffShould.store": "Inicien Valkey, y revisen su disco y `REDIS_URL`.",
  "staffShould.disk":
    "Liberen espacio en ese disco, sin borrar nada dentro de esa carpeta. O deténganme, muevan la carpeta a un disco más grande e indíquenla en `dataDir`.",

  "incident.since": "Empezó el {since}.",
  "incident.past": "Ya sin problemas: {names}.",
  "incident.gpusLeft": "{gpus, plural, =0{No queda ninguna GPU.} one{Queda # GPU.} other{Quedan # GPU.}}",
  "incident.runsHit":
    "**Tus ejecuciones afectadas:** {runs}. Si el nodo no se recupera pronto, las pondré primeras en la fila para que empiecen de cero, hasta {max} intentos en total.",
  "incident.workloadsHit": "**También afecta a lo creado con kubectl:** {names}. Eso no lo reinicio yo.",
  "incident.nothingHit": "No había nada tuyo corriendo allí.",
  "incident.doNotRetry": "**Por favor, no reintentes**: el problema no es tuyo. Avisaré aquí cuando se resuelva.",
  "incident.told": "Grupos notificados: {groups}.",
  "incident.toldNobody": "No afecta a ningún grupo, así que no se avisó a ninguno.",
  "incident.calm": "Parece resuelto desde el {since}. Estoy verificando que se mantenga estable.",
  "incident.over": "Terminó el {at}.",
  "incident.whatHappened": "Lo que se informó desde el {since}:",

  "recovery.unreachableFor": "Estuve sin conexión durante {lasted}, desde el {since}.",
  "recovery.lasted": "Duró {lasted}, desde el {since}.",
  "recovery.mended": "{count, plural, one{Volvió a funcionar} other{Volvieron a funcionar los #}}: {names}.",
  "recovery.removed": "Se quitaron del clúster: {names}.",
  "recovery.groupsRemoved": "Grupos eliminados: {names}.",
  "recovery.runs": "Las ejecuciones en espera empezarán automáticamente.",
  "history.title": "Incidentes",
  "history.open": "Sigue abierto, desde el {since}.",
  "history.none": "No hubo ninguno en el último año.",
};
