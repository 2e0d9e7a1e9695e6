import { placement as english } from "../en/placement.ts";

export const placement: Record<keyof typeof english, string> = {
  "preemption.summary": "Se le está haciendo sitio en `{node}`: espera a que terminen unos pods de menor prioridad.",
  "preemption.victim": "A {name} se le pidió que se detuviera, y tiene de plazo hasta el {until}",

  "busy.summary": "Las GPU que podría usar están ocupadas: otros trabajos usan {gpus}.",
  "busy.unseen": "Las GPU que podría usar están ocupadas, algunas quizá en namespaces que no puedo ver.",
  "busy.idleElsewhere": "Hay una GPU libre en {nodes}, pero este pod no puede usarla debido a {reason}",
  "busy.wait": "Espera, o pide a quien no tenga límite de tiempo que libere su GPU.",
  "busy.neverPreempts": "Su prioridad lleva `preemptionPolicy: Never`, así que no desplaza a nadie",
  "fragmented.summary":
    "Hay {free} GPU libres en total, pero ningún nodo tiene por sí solo las {requested} que necesita.",
  "fragmented.free": "{gpus} libres en {nodes}",
  "fragmented.closest": "Al que menos le falta es a {nodes}. Allí:",
  "fragmented.wait": "Espera a que se vacíe un nodo, o pide menos GPU.",
  "daemon.summary": "Hay pods de infraestructura, que no son trabajos de nadie, ocupando {gpus} GPU que necesita.",
  "daemon.holds": "{name} ocupa {gpus}, en {nodes}",
  "daemon.comesBack": "Eliminar uno de esos pods no libera nada, porque se crea de nuevo al instante.",
  "daemon.dropLimit": "Quítenle el límite de GPU: un exporter o un plugin no lo necesita para ver las tarjetas.",
  "terminating.summary": "Un pod eliminado quedó atascado en Terminating y sigue ocupando la GPU.",
  "terminating.pod": "{name}, en `{node}`, debía haber desaparecido el {since}",
  "terminating.finalizers": "Tiene los finalizers {finalizers}",
  "terminating.checkFirst":
    "Revisen el kubelet y el runtime del nodo. Forzar el borrado no detiene ningún proceso, así que antes compruébenlo allí con `nvidia-smi`.",
  "rollout.summary":
    "La actualización de {name} está bloqueada: sus propias réplicas antiguas ocupan lo que necesita el pod nuevo.",
  "rollout.old":
    "{count, plural, one{# réplica antigua de {sets} sigue} other{# réplicas antiguas de {sets} siguen}} en {nodes}",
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
  "unadvertised.summary": "{nodes} {count, plural, one{tiene} other{tienen}} GPU que Kubernetes no puede usar.",
  "unadvertised.fewer": "{nodes}: hay {allocatable} de `{resource}`, y debería haber {expected}",
  "unadvertised.none": "{nodes}: no se ofrece `{resource}`, aunque `{sign}` indica que hay una tarjeta",
  "unadvertised.podFails": "Un componente del software de GPU de `{node}` está en `{state}`: {name}",
  "unadvertised.noPlugin": "En `{node}` no hay ningún pod del device plugin",
  "unadvertised.noPresentLabel":
    "Le falta la etiqueta `nvidia.com/gpu.present=true`, que indica dónde se instalan el driver y el plugin. Normalmente la pone el GPU Operator.",
  "unadvertised.kernel":
    "Su kernel es `{kernel}`, y los nodos con GPU que funcionan tienen {working}. El driver se compila para cada kernel.",
  "unadvertised.repair": "Reparen el driver o el device plugin de ese nodo.",

  "device.summary": "No se puede asignar su claim de dispositivos {claims}.",
  "device.missing": "Su claim de dispositivos necesita el {kind} `{name}`, que no existe.",
  "device.correct": "Corrige el nombre, o crea ese {kind}.",
  "device.busy": "Otros claims ocupan todos los dispositivos `{deviceClass}` que le servirían al suyo.",
  "device.holds": "{name} ocupa {count, plural, one{# dispositivo} other{# dispositivos}}",
  "device.wait":
    "Espera a que termine quien lo tiene. Los pods de un namespace pueden compartir un dispositivo si indican el mismo claim.",
  "device.tooFew": "Su claim pide {requested} de `{deviceClass}`, y ningún nodo publica más de {max} que coincidan.",
  "device.elsewhere": "El claim ya está asignado en un nodo distinto de {nodes}",
  "device.noSlices": "No veo ningún ResourceSlice, así que ningún driver parece publicar dispositivos",
  "device.driver": "Comprueben que el driver de DRA funcione en los nodos con GPU y publique sus ResourceSlices.",

  "tooLarge.summary": "No cabe en ningún nodo, ni aunque esté vacío.",
  "tooLarge.evidence": "Pide {requested}, y el nodo más grande, `{node}`, ofrece {allocatable}",
  "tooLarge.containers": "Es lo que piden {containers}",
  "tooLarge.notShared": "Es lo que piden {containers}: los contenedores que se ejecutan a la vez no comparten GPU",
  "short.summary": "A los nodos que podría usar no les queda suficiente {resources}.",
  "short.besideGpu": "Hay una GPU libre, pero a su nodo no le queda suficiente {resources}.",
  "short.evidence":
    "Pide {requested}, y en {nodes} queda como máximo {free}. Cuenta lo que los pods piden, no lo que usan.",
  "short.unseen": "Pide {requested}, y el scheduler encuentra menos en {nodes}",
  "short.largest": "Quien más pide en `{node}` es {name}: {asked}",
  "short.askLess": "Pide menos, o espera a que terminen otros pods.",
  "short.addNode": "Añadan un worker, o saquen otros trabajos de los nodos con GPU.",
  "podLimit.summary": "Hay lugar, pero esos nodos ya tienen el máximo de pods permitido.",
  "podLimit.evidence": "{max} de {max} pods en {nodes}",
  "podLimit.raise": "Saquen otros pods de esos nodos, o usen nodos con un `maxPods` mayor.",

  "taint.summary": "Los nodos que necesita están reservados con un taint que no tolera: {taints}.",
  "taint.evidence": "`{taint}` está en {nodes}",
  "taint.versusSelector":
    "Una toleration solo permite usar un nodo; un selector obliga a usarlo. Un pool dedicado necesita las dos cosas.",
  "taint.controlPlane": "Ese taint protege el plano de control. No le añadas una toleration.",
  "taint.grant": "Si estos nodos son para este grupo, indíquenlos como su `pool` en la configuración.",
  "taint.decide": "Decidan si este trabajo puede tolerar el taint.",
  "taint.automatic":
    "El clúster puso ese taint en un nodo que aún está arrancando o que se está retirando. No le añadas una toleration.",
  "taint.findOwner": "Si el taint no desaparece, revisen el componente que debería quitarlo.",
  "selector.summary": "Exige nodos con {requirements}, y ninguno de los que podrían ejecutarlo tiene esa etiqueta.",
  "selector.values": "En esos nodos `{key}` vale {values}",
  "selector.noLabel": "Ninguno de esos nodos tiene la etiqueta `{key}`",
  "selector.elsewhere": "{nodes} sí lo cumple, pero allí falta otra cosa que necesita",
  "selector.correct": "Corrige el selector o quítalo.",
  "selector.label": "Etiqueten los nodos previstos.",
  "selector.pool": "Etiqueten los nodos previstos, o corrijan el `pool` del grupo en la configuración.",
  "selector.fromRuntime": "Ese requisito viene de la RuntimeClass `{name}`",

  "port.summary": "Necesita el puerto {ports} del propio nodo, que ya ocupa otro pod.",
  "port.evidence": "En {nodes}, `{port}` es de {name}",
  "port.hostNetwork": "Con `hostNetwork`, cada `containerPort` es un puerto del nodo.",
  "port.drop": "Usa un Service en lugar de `hostPort` o `hostNetwork`, o elige otro puerto.",
  "affinity.summary": "Su `podAffinity` lo obliga a ir junto a otro pod, y donde está ese pod no hay sitio.",
  "affinity.antiSummary": "Una regla `podAntiAffinity` lo deja fuera de los nodos donde hay lugar.",
  "affinity.nobody": "Debe ejecutarse junto a un pod con `{selector}`, y no hay ninguno en marcha",
  "affinity.near":
    "Debe compartir su `{topologyKey}` con un pod con `{selector}`. Ese es {name}, en `{node}`, lo que descarta {nodes}",
  "affinity.apart":
    "No puede compartir su `{topologyKey}` con un pod con `{selector}`. {name} está en `{node}`, lo que descarta {nodes}",
  "affinity.repelled": "{name}, en `{node}`, no admite pods como este en su `{topologyKey}`, lo que descarta {nodes}",
  "affinity.relax": "Convierte la regla en una preferencia, o mueve el otro pod.",
  "spread.summary":
    "Sus `topologySpreadConstraints` (`{topologyKey}`, `maxSkew` {maxSkew}) prohíben los nodos donde hay lugar.",
  "spread.evidence": "`{domain}` ({nodes}) ya tiene {count} de sus pods, y `{emptiest}` tiene {least}",
  "spread.noLabel": "No hay etiqueta `{topologyKey}` en {nodes}",
  "spread.tooFewDomains": "Hay menos dominios que `minDomains`, y el de {nodes} ya tiene {count} de sus pods",
  "spread.noGpuThere":
    "`{domain}` no tiene nodos con GPU, pero cuenta como dominio vacío salvo que un selector de nodos lo excluya",

  "nodeState.summary":
    "Necesita {nodes}, que {count, plural, one{está caído o falto} other{están caídos o faltos}} de recursos.",
  "nodeState.lost":
    "Su nodo `{node}` dejó de responder, así que lo que Kubernetes muestra del pod está desactualizado.",
  "nodeState.gone": "Está asignado al nodo `{node}`, que no existe.",
  "nodeState.condition": "`{node}` indica `{state}`: `{detail}`",
  "nodeState.conditionSince": "`{node}` indica `{state}` desde {since}: `{detail}`",
  "nodeState.silent": "Su kubelet renovó su Lease por última vez el {since}",
  "nodeState.taint":
    "El propio clúster puso `{taint}` en {nodes}. No le añadas una toleration: desaparece cuando el nodo se recupera.",
  "nodeState.repair": "Recuperen el nodo, o liberen disco o memoria en él.",
  "cordon.summary":
    "Necesita {nodes}, que no {count, plural, one{admite} other{admiten}} pods nuevos (cordon), normalmente por mantenimiento.",
  "cordon.lift": "Ejecuten `kubectl uncordon` cuando terminen de trabajar allí.",

  "volume.missing": "Monta el claim de volumen `{name}`, que no existe en su namespace.",
  "volume.create": "Crea el PersistentVolumeClaim, o corrige `claimName`.",
  "volume.terminating": "Su claim de volumen `{name}` se está eliminando, así que ningún pod nuevo puede usarlo.",
  "volume.keptBy": "La eliminación espera a {owners}, que todavía lo usa",
  "volume.finishDeleting": "Copia los datos que necesites, quita lo que todavía usa el claim y vuelve a crearlo.",
  "volume.inUse": "Su claim de volumen `{name}` es `ReadWriteOncePod`, y lo tiene otro pod.",
  "volume.unbound": "Su claim de volumen `{name}` no tiene volumen, así que ni siquiera se le busca nodo.",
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
  "volume.tied": "`{volume}` solo se puede usar con `{requirement}`",
  "volume.nodesAre": "En {nodes} el valor es {values}",
  "volume.copy": "Copia los datos a un claim nuevo creado donde están las GPU.",
  "volume.addNode": "Añadan un nodo con GPU donde está el volumen.",
  "volume.unseenClass": "El claim indica la StorageClass `{name}`, y no veo ninguna con ese nombre",

  "autoscaler.provisioning": "Ya viene en camino un nodo de {pools}.",
  "autoscaler.limit": "El autoscaler no añade ningún nodo porque {pools} llegó a su límite.",
  "autoscaler.no-match": "El autoscaler no puede crear con {pools} un nodo que le sirva.",
  "autoscaler.failed": "El autoscaler debería añadir un nodo de {pools}, y no lo consigue.",
  "autoscaler.pendingIsFine":
    "No lo reenvíes: es normal que siga en Pending unos minutos, hasta que el nodo y su driver estén listos.",
  "autoscaler.raise": "Suban el límite del pool. Mientras tanto, tendrá que esperar a que termine otro trabajo.",
  "autoscaler.askOtherwise":
    "Ajusta lo que pides a los nodos del pool: su número de GPU, sus etiquetas y una toleration para sus taints.",
  "autoscaler.allow": "Permitan un tipo de instancia en el que quepa.",
  "autoscaler.repair": "Corrijan el error que indica el autoscaler, o permitan más zonas y tipos de instancia.",
  "karpenter.says": "Karpenter dice: `{text}`",
  "claimBefore.Launched": "El NodeClaim `{name}`, creado el {since}, aún no tiene máquina",
  "claimBefore.Registered": "El NodeClaim `{name}`, creado el {since}, tiene una máquina que aún no se unió",
  "claimBefore.Initialized":
    "El NodeClaim `{name}`, creado el {since}, ya se unió y aún no está listo para pods con GPU",
  "karpenter.limit": "El NodePool `{pool}` ya usa {used}, y su `limits.{resource}` es {max}",
  "karpenter.classNotReady": "El NodePool `{pool}` queda fuera porque su {kind} `{name}` no está Ready",
  "karpenter.poolNotReady": "El NodePool `{pool}` queda fuera porque no está Ready",
  "karpenter.noGpuType": "Ningún NodePool incluye un tipo de instancia con GPU",
  "karpenter.allows": "El NodePool `{pool}` permite {requirements}",
  "karpenter.taints": "El NodePool `{pool}` pone {taints}, que el pod no tolera",
  "clusterAutoscaler.says": "cluster-autoscaler dice: `{text}`",
  "clusterAutoscaler.asked": "Pidió el nodo el {since}",
  "clusterAutoscaler.full": "El grupo de nodos `{name}` llegó a su `maxSize` de {max}",
};
