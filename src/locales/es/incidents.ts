import { incidents as english } from "../en/incidents.ts";

export const incidents: Record<keyof typeof english, string> = {
  "incidentTitle.api": "No puedo conectar con el clúster",
  "incidentTitle.credentials": "El clúster rechaza mis credenciales",
  "incidentTitle.login": "No puedo obtener mis credenciales para el clúster",
  "incidentTitle.expiry": "Unas credenciales están por caducar",
  "incidentTitle.control-plane": "El clúster no está iniciando trabajos nuevos",
  "incidentTitle.nodes": "Nodo caído",
  "incidentTitle.pressure": "Nodo bajo presión",
  "incidentTitle.gpus": "Falla de GPU",
  "incidentTitle.webhook": "Se están rechazando los pods nuevos",
  "incidentTitle.service": "Un servicio compartido está caído",
  "incidentTitle.autoscaler": "El autoscaler no puede añadir nodos",
  "incidentTitle.namespace": "Falta el namespace de un grupo",
  "incidentTitle.store": "No puedo conectar con mi cola (Valkey)",
  "incidentTitle.disk": "Mi disco se está quedando sin espacio",

  "recoveryTitle.api": "El clúster volvió: responde de nuevo",
  "recoveryTitle.credentials": "El clúster vuelve a aceptar mis credenciales",
  "recoveryTitle.login": "Vuelvo a obtener mis credenciales",
  "recoveryTitle.expiry": "Las credenciales están renovadas",
  "recoveryTitle.control-plane": "El plano de control volvió: los trabajos nuevos empiezan otra vez",
  "recoveryTitle.nodes": "Terminó la caída de nodos",
  "recoveryTitle.pressure": "Terminó la presión en los nodos",
  "recoveryTitle.gpus": "Las GPU volvieron",
  "recoveryTitle.webhook": "Los pods nuevos se aceptan otra vez",
  "recoveryTitle.service": "El servicio compartido volvió",
  "recoveryTitle.autoscaler": "El autoscaler dejó de fallar",
  "recoveryTitle.namespace": "El namespace vuelve a existir",
  "recoveryTitle.store": "Mi cola volvió: las ejecuciones se aceptan otra vez",
  "recoveryTitle.removed": "El incidente terminó: se quitaron los nodos que fallaron",
  "recoveryTitle.groupsRemoved": "El incidente terminó: a ningún grupo le falta su namespace",
  "recoveryTitle.disk": "Mi disco vuelve a tener espacio suficiente",

  "fault.cluster-unreachable": "No me responde. La falla puede estar en el clúster, o en la red intermedia.",
  "fault.credentials-refused": "El token que uso para {names} caducó o fue revocado.",
  "fault.credentials-missing": "Falla el plugin de acceso o el archivo de clave del kubeconfig que uso para {names}.",
  "fault.credentials-expiring": "Las que uso para {names} caducan a las {at}.",
  "fault.scheduler-down": "El scheduler se detuvo, así que ningún pod recibe un nodo.",
  "fault.controllers-down": "El controller manager se detuvo, así que ningún Job ni Deployment crea pods.",
  "fault.node-down": "{count, plural, one{# nodo dejó} other{# nodos dejaron}} de responder: {names}.",
  "fault.node-pressure":
    "{count, plural, one{A # nodo le} other{A # nodos les}} falta disco, memoria o red, y no admiten pods nuevos: {names}.",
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
    "Es probable que las ejecuciones ya iniciadas sigan. Las nuevas se guardan, y empezarán solas después.",
  "botWill.credentials":
    "Las ejecuciones ya iniciadas siguen. Las nuevas se guardan, y empezarán cuando el equipo docente renueve el token.",
  "botWill.login":
    "Las ejecuciones ya iniciadas siguen. Las nuevas se guardan, y empezarán cuando el equipo docente repare el acceso.",
  "botWill.expiry": "Hasta entonces no cambia nada.",
  "botWill.control-plane": "Las ejecuciones ya iniciadas siguen. Las nuevas se guardan, y empezarán solas después.",
  "botWill.nodes": "Las ejecuciones en espera conservan su lugar, y usan los nodos que quedan.",
  "botWill.pressure":
    "La ejecución que sea desalojada de allí vuelve al frente de la fila. Las que esperan usan los demás nodos.",
  "botWill.gpus":
    "Una ejecución en ese nodo puede fallar con un error de CUDA. Las que esperan conservan su lugar, y usan las GPU que quedan.",
  "botWill.webhook": "Las ejecuciones ya iniciadas siguen. Las nuevas se guardan, y empezarán solas después.",
  "botWill.service":
    "Las ejecuciones siguen empezando, pero fallará el programa que lo necesite, y no repito los programas que fallan.",
  "botWill.autoscaler":
    "Las ejecuciones en espera conservan su lugar, y empezarán cuando llegue un nodo o se libere una GPU.",
  "botWill.namespace":
    "Lo que se ejecutaba allí desapareció con él. Las ejecuciones nuevas se rechazan hasta que el equipo docente lo cree de nuevo.",
  "botWill.store":
    "Las ejecuciones ya iniciadas siguen, y sus tarjetas se pondrán al día después. Mientras tanto, las nuevas se rechazan.",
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
    "Revisen el driver y el device plugin del nodo, y sus tarjetas. `/gpu-admin doctor` revisa toda la cadena.",
  "staffShould.webhook": "Recuperen los pods del webhook, o la red hacia ellos.",
  "staffShould.service": "Averigüen por qué sus pods no están listos.",
  "staffShould.autoscaler": "Corrijan lo que informa, o permitan más zonas y tipos de instancia.",
  "staffShould.namespace":
    "Si el grupo se creó desde Discord, repitan `/gpu-admin setup` o `group-add`. Si está en la configuración, creen de nuevo el namespace, con su cuota y el rol del bot.",
  "staffShould.store": "Arranquen Valkey, y revisen su disco y `REDIS_URL`.",
  "staffShould.disk":
    "Liberen espacio en ese disco, sin borrar nada dentro de esa carpeta. O deténganme, muevan la carpeta a un disco más grande e indíquenla en `dataDir`.",

  "incident.since": "Empezó a las {since}.",
  "incident.past": "Ya sin problemas: {names}.",
  "incident.gpusLeft": "{gpus, plural, =0{No queda ninguna GPU.} one{Queda # GPU.} other{Quedan # GPU.}}",
  "incident.runsHit":
    "**Tus ejecuciones que estaban allí:** {runs}. Si el nodo no vuelve pronto, las pongo al frente de la fila para empezar de nuevo, hasta {max} intentos en total.",
  "incident.workloadsHit": "**Creado con kubectl, y también allí:** {names}. Eso no lo reinicio.",
  "incident.nothingHit": "No había nada tuyo corriendo allí.",
  "incident.doNotRetry": "**Por favor, no reintentes**: no es por nada que hayas hecho. Avisaré aquí cuando termine.",
  "incident.told": "Avisados: {groups}.",
  "incident.toldNobody": "No afecta a ningún grupo, así que no se avisó a ninguno.",
  "incident.calm": "Parece estar bien desde {since}. Estoy comprobando que dure.",
  "incident.over": "Terminó a las {at}.",
  "incident.whatHappened": "Según se informó desde {since}:",

  "recovery.unreachableFor": "No pude conectar con él durante {lasted}, desde {since}.",
  "recovery.lasted": "Duró {lasted}, desde {since}.",
  "recovery.mended": "{count, plural, one{De nuevo bien} other{Los # están bien de nuevo}}: {names}.",
  "recovery.removed": "Quitados del clúster: {names}.",
  "recovery.groupsRemoved": "Grupos quitados: {names}.",
  "recovery.runs": "Las ejecuciones en espera empiezan solas.",
  "history.title": "Incidentes",
  "history.open": "Sigue abierto, desde {since}.",
  "history.none": "No hubo ninguno en el último año.",
};
