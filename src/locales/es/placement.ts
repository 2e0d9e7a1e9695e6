import { placement as english } from "../en/placement.ts";

export const placement: Record<keyof typeof english, string> = {
  "preemption.summary": "Se le está haciendo lugar en `{node}`: espera a que salgan pods de menor prioridad.",
  "preemption.victim": "A {name} se le pidió detenerse, y tiene hasta las {until}",

  "busy.summary": "Las GPU que podría usar están ocupadas: otros trabajos tienen {gpus}.",
  "busy.unseen":
    "Las GPU que podría usar están ocupadas. No veo otros namespaces, así que no puedo nombrar a todos los que las tienen.",
  "busy.idleElsewhere": "Hay una GPU libre en {nodes}, pero no para este pod, por {reason}",
  "busy.wait": "Espera, o pide a quien no tenga límite de tiempo que libere su GPU.",
  "busy.neverPreempts": "Su prioridad lleva `preemptionPolicy: Never`, así que no desplaza a nadie",
  "fragmented.summary":
    "Hay {free} GPU libres en total, pero ningún nodo tiene por sí solo las {requested} que necesita.",
  "fragmented.free": "{gpus} libres en {nodes}",
  "fragmented.closest": "{nodes} es el que está más cerca de tener suficientes. Allí:",
  "fragmented.wait": "Espera a que se vacíe un nodo, o pide menos GPU.",
  "daemon.summary": "Pods de infraestructura, y no el trabajo de nadie, ocupan {gpus} GPU que necesita.",
  "daemon.holds": "{name} ocupa {gpus}, en {nodes}",
  "daemon.comesBack": "Eliminar uno de esos pods no libera nada, porque se crea de nuevo al instante.",
  "daemon.dropLimit": "Quítenle el límite de GPU. Un exporter o un plugin ve las tarjetas sin él.",
  "terminating.summary": "Un pod eliminado quedó atascado en Terminating y sigue ocupando la GPU.",
  "terminating.pod": "{name}, en `{node}`, debía haber desaparecido a las {since}",
  "terminating.finalizers": "Tiene los finalizers {finalizers}",
  "terminating.checkFirst":
    "Revisen el kubelet y el runtime del nodo. Un borrado forzado no detiene ningún proceso, así que antes miren allí con `nvidia-smi`.",
  "rollout.summary":
    "La actualización de {name} está bloqueada: sus propias réplicas viejas ocupan lo que necesita el pod nuevo.",
  "rollout.old": "{count, plural, one{# réplica vieja corre} other{# réplicas viejas corren}} en {nodes}",
  "rollout.strategy":
    "`maxUnavailable` equivale a {max} y hay {ready} de {replicas} listas, así que ninguna puede parar antes de que una nueva esté lista",

  "noGpus.summary": "Pide `{resource}`, y el clúster no tiene ningún nodo con GPU.",
  "noGpus.evidence":
    "{count, plural, =0{No hay nodos} one{Su único nodo no da señales de tener GPU} other{Ninguno de sus # nodos da señales de tener GPU}}, y no veo un autoscaler que vaya a añadir uno",
  "noGpus.useCpu": "Ejecútalo sin GPU, si puede prescindir de ella.",
  "noGpus.add": "Añadan un nodo con GPU. Si algún nodo sí tiene tarjeta, instalen allí el driver y el device plugin.",
  "gpuName.summary": "Pide `{resource}`, y los nodos ofrecen sus GPU con otro nombre.",
  "gpuName.offered": "`{name}`: {count} en {nodes}",
  "gpuName.claims": "El driver {drivers} las entrega mediante ResourceClaims (DRA)",
  "gpuName.use": "Pídelas tal como se ofrecen.",
  "unadvertised.summary":
    "{nodes} {count, plural, one{tiene} other{tienen}} GPU que no se ofrecen a Kubernetes. No es culpa de tu manifiesto.",
  "unadvertised.fewer": "{nodes}: se ofrecen {allocatable}, y deberían ser {expected}",
  "unadvertised.none": "{nodes}: no se ofrece ninguna, aunque `{sign}` indica una tarjeta",
  "unadvertised.podFails": "Una parte del software de GPU de `{node}` está en `{state}`: {name}",
  "unadvertised.unhealthy":
    "El device plugin corre en `{node}`, así que probablemente marcó una tarjeta como averiada. Su log y `dmesg` muestran el error Xid.",
  "unadvertised.pluginIdle":
    "El device plugin corre en `{node}` y no informa de ninguna tarjeta. Necesita un driver que funcione y el runtime `nvidia`.",
  "unadvertised.noPlugin": "En `{node}` no corre ningún pod del device plugin",
  "unadvertised.pluginKeptOff": "El plugin, {name}, no entra allí por {barriers}",
  "unadvertised.noPresentLabel":
    "Le falta la etiqueta `nvidia.com/gpu.present=true`, que indica dónde se instalan el driver y el plugin. Normalmente la pone el GPU Operator.",
  "unadvertised.kernel":
    "Su kernel es `{kernel}`, y los nodos con GPU que funcionan tienen {working}. El driver se compila para cada kernel.",
  "unadvertised.repair": "Reparen el driver o el device plugin de ese nodo.",

  "device.summary": "No se puede asignar su claim de dispositivos {claims}.",
  "device.missing": "Su claim de dispositivos necesita el {kind} `{name}`, que no existe.",
  "device.correct": "Corrige el nombre, o crea ese {kind}.",
  "device.busy": "Todos los dispositivos `{deviceClass}` que podría obtener su claim los tiene otro claim.",
  "device.holds": "{name} ocupa {count, plural, one{# dispositivo} other{# dispositivos}}",
  "device.wait":
    "Espera a que termine quien lo tiene. Los pods de un namespace pueden compartir un dispositivo si indican el mismo claim.",
  "device.tooFew": "Su claim pide {requested} de `{deviceClass}`, y ningún nodo publica más de {max} que coincidan.",
  "device.elsewhere": "El claim ya está asignado en un nodo distinto de {nodes}",
  "device.noSlices": "No veo ningún ResourceSlice, así que ningún driver parece publicar dispositivos",
  "device.driver": "Comprueben que el driver de DRA corra en los nodos con GPU y publique sus ResourceSlices.",

  "tooLarge.summary":
    "No cabe en ningún nodo, ni aunque esté vacío. Un pod corre en un solo nodo y no puede sumar varios.",
  "tooLarge.evidence": "Pide {requested}, y el nodo más grande, `{node}`, ofrece {allocatable}",
  "tooLarge.containers": "Eso sale de {containers}",
  "tooLarge.notShared": "Eso sale de {containers}: los contenedores que corren a la vez no comparten GPU",
  "short.summary": "A los nodos que podría usar les queda muy poco de {resources}.",
  "short.besideGpu": "Hay una GPU libre, pero a su nodo le queda muy poco de {resources}.",
  "short.evidence":
    "Pide {requested}, y en {nodes} queda como máximo {free}. Cuenta lo que los pods piden, no lo que usan.",
  "short.unseen": "Pide {requested}, y el scheduler encuentra menos en {nodes}",
  "short.largest": "El mayor pedido en `{node}` es {asked}, de {name}",
  "short.askLess": "Pide menos, o espera a que terminen otros pods.",
  "short.addNode": "Añadan un worker, o saquen otros trabajos de los nodos con GPU.",
  "podLimit.summary": "Hay lugar, pero esos nodos ya tienen el máximo de pods permitido.",
  "podLimit.evidence": "{max} de {max} pods en {nodes}",
  "podLimit.raise": "Saquen otros pods de esos nodos, o usen nodos con un `maxPods` mayor.",

  "taint.summary": "Los nodos que necesita están reservados con un taint que no tolera: {taints}.",
  "taint.evidence": "`{taint}` está en {nodes}",
  "taint.versusSelector":
    "Una toleration solo permite un nodo, y un selector lo exige. Un pool dedicado necesita ambos.",
  "taint.controlPlane": "Ese taint protege el plano de control. No lo toleres.",
  "taint.grant": "Si estos nodos son para este grupo, indíquenlos como su `pool` en la configuración.",
  "taint.decide": "Decidan si este trabajo puede tolerar el taint.",
  "taint.automatic":
    "El clúster puso ese taint en un nodo que aún está arrancando, o que se está quitando. No lo toleres.",
  "taint.findOwner": "Si el taint no desaparece, revisen el componente que debería quitarlo.",
  "selector.summary": "Exige nodos con {requirements}, y ningún nodo que podría ejecutarlo tiene esa etiqueta.",
  "selector.values": "En esos nodos `{key}` vale {values}",
  "selector.noLabel": "Ninguno de esos nodos tiene la etiqueta `{key}`",
  "selector.elsewhere": "Sí coincide con {nodes}, donde falta otra cosa que necesita",
  "selector.correct": "Corrige el selector o quítalo.",
  "selector.label": "Etiqueten los nodos previstos.",
  "selector.pool": "Etiqueten los nodos previstos, o corrijan el `pool` del grupo en la configuración.",
  "selector.fromRuntime": "Ese requisito viene de la RuntimeClass `{name}`",

  "port.summary": "Necesita el puerto {ports} del propio nodo, que ya ocupa otro pod.",
  "port.evidence": "En {nodes}, `{port}` es de {name}",
  "port.hostNetwork": "Con `hostNetwork`, cada `containerPort` es un puerto del nodo.",
  "port.drop": "Usa un Service en lugar de `hostPort` o `hostNetwork`, o elige otro puerto.",
  "affinity.summary": "Su `podAffinity` lo ata a otro pod, que no está donde hay lugar.",
  "affinity.antiSummary": "Una regla `podAntiAffinity` lo deja fuera de los nodos donde hay lugar.",
  "affinity.nobody": "Debe correr junto a un pod con `{selector}`, y no hay ninguno en marcha",
  "affinity.near":
    "Debe compartir su `{topologyKey}` con un pod con `{selector}`. Ese es {name}, en `{node}`, lo que descarta {nodes}",
  "affinity.apart":
    "No puede compartir su `{topologyKey}` con un pod con `{selector}`. {name} está en `{node}`, lo que descarta {nodes}",
  "affinity.repelled": "{name}, en `{node}`, no admite pods como este en su `{topologyKey}`, lo que descarta {nodes}",
  "affinity.relax": "Haz de la regla una preferencia, o mueve el otro pod.",
  "spread.summary":
    "Sus `topologySpreadConstraints` (`{topologyKey}`, `maxSkew` {maxSkew}) prohíben los nodos donde hay lugar.",
  "spread.evidence": "`{domain}` ({nodes}) ya tiene {count} de sus pods, y `{emptiest}` tiene {least}",
  "spread.noLabel": "No hay etiqueta `{topologyKey}` en {nodes}",
  "spread.tooFewDomains": "Hay menos dominios que `minDomains`, y el de {nodes} ya tiene {count} de sus pods",
  "spread.noGpuThere":
    "`{domain}` no tiene nodos con GPU, pero cuenta como dominio vacío salvo que un selector de nodos lo excluya",

  "nodeState.summary":
    "{nodes}, que necesita, {count, plural, one{está caído} other{están caídos}} o bajo presión. No es culpa de tu manifiesto.",
  "nodeState.lost":
    "Su nodo `{node}` dejó de responder, así que lo que Kubernetes muestra del pod está desactualizado.",
  "nodeState.gone": "Está asignado al nodo `{node}`, que no existe.",
  "nodeState.condition": "`{node}` informa `{state}`: `{detail}`",
  "nodeState.conditionSince": "`{node}` informa `{state}` desde {since}: `{detail}`",
  "nodeState.silent": "Su kubelet renovó su Lease por última vez a las {since}",
  "nodeState.taint": "El propio clúster puso `{taint}` en {nodes}. No lo toleres: desaparece cuando el nodo está bien.",
  "nodeState.repair": "Recuperen el nodo, o liberen su disco o su memoria.",
  "cordon.summary":
    "{nodes}, que necesita, {count, plural, one{está} other{están}} en cordon: sin admitir pods nuevos, normalmente por mantenimiento.",
  "cordon.lift": "Ejecuten `kubectl uncordon` cuando terminen de trabajar allí.",

  "volume.missing": "Monta el claim de volumen `{name}`, que no existe en su namespace.",
  "volume.create": "Crea el PersistentVolumeClaim, o corrige `claimName`.",
  "volume.terminating": "Su claim de volumen `{name}` se está eliminando, así que ningún pod nuevo puede usarlo.",
  "volume.keptBy": "La eliminación espera a {owners}, que todavía lo usa",
  "volume.finishDeleting":
    "Copia los datos que necesites, porque una eliminación no se puede anular. Después quita lo que aún usa el claim y créalo de nuevo.",
  "volume.inUse": "Su claim de volumen `{name}` es `ReadWriteOncePod`, y lo tiene otro pod.",
  "volume.unbound": "Su claim de volumen `{name}` no tiene volumen, así que ni se considera ningún nodo.",
  "volume.provisioning": "Ya tiene un nodo previsto, y espera a que se cree un volumen para el claim `{name}`.",
  "volume.named": "El claim indica el volumen `{volume}`, que falta o está ocupado",
  "volume.noClass": "El claim no indica ninguna StorageClass, y no se le puso una por defecto",
  "volume.class": "Su StorageClass `{name}` tiene el provisioner `{provisioner}`",
  "volume.unknownClass": "No existe la StorageClass `{name}`",
  "volume.classes": "El clúster tiene {classes}",
  "volume.noneSuits": "Ningún volumen libre tiene {size} y {modes}",
  "volume.nameClass":
    "Crea el claim de nuevo, con un `storageClassName`, tamaño y modo de acceso que ofrezca el clúster.",
  "volume.provisioner": "Si el claim es correcto, comprueben que el provisioner de la clase esté en marcha.",
  "volume.notUsable": "No se puede usar uno de sus claims de volumen: {claims}.",
  "volume.describe": "Mira qué dicen los eventos del claim.",
  "volume.elsewhere": "No se puede llegar al volumen de {claims} desde los nodos que podrían ejecutarlo.",
  "volume.tied": "`{volume}` está atado a `{requirement}`",
  "volume.nodesAre": "En {nodes} eso vale {values}",
  "volume.copy": "Copia los datos a un claim nuevo creado donde están las GPU.",
  "volume.addNode": "Añadan un nodo con GPU donde está el volumen.",
  "volume.unseenClass": "El claim indica la StorageClass `{name}`, y no veo ninguna con ese nombre",

  "autoscaler.provisioning": "Hay un nodo en camino, de {pools}.",
  "autoscaler.limit": "El autoscaler no añade ningún nodo porque {pools} llegó a su límite.",
  "autoscaler.no-match": "El autoscaler no puede crear con {pools} un nodo que le sirva.",
  "autoscaler.failed": "El autoscaler debería añadir un nodo de {pools}, y no lo consigue.",
  "autoscaler.pendingIsFine":
    "Es normal que esté Pending hasta que el nodo se una y arranque su driver, lo que lleva unos minutos. No lo envíes de nuevo.",
  "autoscaler.raise": "Suban el límite del pool. Hasta entonces necesita que termine otro trabajo.",
  "autoscaler.askOtherwise":
    "Pide lo que tiene un nodo del pool: su número de GPU, sus etiquetas, una toleration para sus taints.",
  "autoscaler.allow": "Permitan un tipo de instancia en el que quepa.",
  "autoscaler.repair": "Corrijan lo indicado arriba, o permitan más zonas y tipos de instancia.",
  "karpenter.says": "Karpenter dice: `{text}`",
  "claimBefore.Launched": "El NodeClaim `{name}`, creado a las {since}, aún no tiene máquina",
  "claimBefore.Registered": "El NodeClaim `{name}`, creado a las {since}, tiene una máquina que aún no se unió",
  "claimBefore.Initialized":
    "El NodeClaim `{name}`, creado a las {since}, ya se unió y aún no está listo para pods con GPU",
  "karpenter.limit": "El NodePool `{pool}` usa {used} de su `limits.{resource}` de {max}",
  "karpenter.classNotReady": "El NodePool `{pool}` queda fuera porque su {kind} `{name}` no está Ready",
  "karpenter.poolNotReady": "El NodePool `{pool}` queda fuera porque no está Ready",
  "karpenter.noGpuType": "Ningún NodePool incluye un tipo de instancia con GPU",
  "karpenter.allows": "El NodePool `{pool}` permite {requirements}",
  "karpenter.taints": "El NodePool `{pool}` pone {taints}, que el pod no tolera",
  "clusterAutoscaler.says": "cluster-autoscaler dice: `{text}`",
  "clusterAutoscaler.asked": "Pidió el nodo a las {since}",
  "clusterAutoscaler.full": "El grupo de nodos `{name}` llegó a su `maxSize` de {max}",
};
