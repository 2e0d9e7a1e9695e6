import { sharing as english } from "../en/sharing.ts";

export const sharing: Record<keyof typeof english, string> = {
  "shared.refused": "{sharer} lo rechaza en `{node}`: `{text}`",
  "shared.hasCards": "`{node}` tiene {count, plural, one{# tarjeta} other{# tarjetas}}, aunque muestra {offered}",
  "shared.hasMemory": "`{node}` tiene {count, plural, one{# tarjeta con} other{# tarjetas, la mayor con}} {memory}",
  "shared.models": "Las tarjetas de {nodes} son {models}",
  "shared.selects": "Sus anotaciones indican {selectors}",
  "shared.short": "Pide {asked}, y los demás trabajos dejan como máximo {free} en una misma tarjeta.",
  "shared.scattered": "Necesita {asked} en una sola tarjeta, y los {free} libres están repartidos entre varias.",
  "shared.wantsAll": "Sin `{memory}` necesita tarjetas enteras, y no hay suficientes vacías.",
  "shared.full": "En las tarjetas que reparte {sharer} no queda sitio para él.",
  "shared.askLess": "Pide {amount}, si a tu programa le basta.",
  "shared.noSuffix": "Escribe {amount}, porque este recurso no lleva `Gi` ni `Mi`.",
  "sharedLack.cards": "Con {sharer}, {asked} cuenta tarjetas físicas, y ningún nodo que pueda usar tiene tantas.",
  "sharedLack.memory": "Pide {asked} en una sola tarjeta, y ninguna tiene tanta memoria.",
  "sharedLack.size": "No cabe en las tarjetas de {nodes} que reparte {sharer}, ni aunque estén vacías.",
  "sharedLack.type": "Le pide a {sharer} un tipo de tarjeta que no hay en {nodes}.",
  "sharedLack.health": "{sharer} dejó fuera de servicio en {nodes} una tarjeta que necesita.",
  "sharedLack.unregistered": "{sharer} no tiene registrada ninguna tarjeta en {nodes}, así que no coloca nada allí.",
  "sharedLack.quota": "Según {sharer}, no cabe en la cuota de memoria o de núcleos de GPU de su namespace.",
  "sharedFix.cards": "Pide menos `{resource}`, e indica con `{memory}` cuánta memoria necesitas.",
  "sharedFix.memory": "No pidas más `{memory}` de lo que tiene una tarjeta.",
  "sharedFix.size": "Pide menos tarjetas, o menos `{memory}` en cada una.",
  "sharedFix.type": "Corrige o quita la anotación que elige la tarjeta, como `nvidia.com/use-gputype`.",
  "sharedFix.health": "Revisen las tarjetas de {nodes} con `nvidia-smi` y después reinicien allí el device plugin.",
  "sharedFix.unregistered":
    "Pongan en marcha en {nodes} el device plugin de {sharer}, que por defecto requiere la etiqueta `gpu=on`.",
  "sharedFix.quota": "Pide menos `{memory}`, o detén otros trabajos con GPU de tu namespace.",
  "oneShare.summary": "Las GPU de {nodes} son compartidas, y cada contenedor solo puede pedir una porción.",
  "oneShare.noGain": "Al nodo no le pasa nada: una segunda porción no sería una segunda tarjeta",
  "noHami.absent": "Pide {names}, que solo existe con HAMi, y no veo HAMi en este clúster.",
  "noHami.bypassed": "Pide {names}, que solo entiende HAMi, pero no llega hasta HAMi.",
  "noHami.scheduler": "Su scheduler, `{name}`, lo busca en los nodos, y ninguno lo ofrece",
  "noHami.rejected": "Las GPU de `{node}` las reparte HAMi, y este pod no pasó por su scheduler.",
  "noHami.remove": "Quita {names} y pide solo `nvidia.com/gpu`.",
  "noHami.name": "Vuelve a crearlo con `schedulerName: hami-scheduler`.",
  "noHami.webhook":
    "Revisen el webhook de HAMi, que debería enviar a su scheduler todo pod con GPU que no sea privilegiado.",
  "noHami.ignore": "Incluyan {names} con `ignoredByScheduler: true` en los `managedResources` del scheduler.",
  "mig.single": "Con la estrategia MIG `single`, cada `nvidia.com/gpu` de `{node}` es una partición: `{model}`",
  "mig.trouble": "`{label}` indica que MIG no quedó bien configurado en `{node}`",
  "gpuName.otherCards": "Pide `{resource}`, pero las tarjetas del clúster son de tipo `{other}`.",
  "gpuName.otherVendor": "Son tarjetas de otro fabricante, así que la imagen tiene que estar hecha para ellas",
  "plugin.is": "El device plugin de `{node}` es {name}",
  "plugin.unhealthy":
    "El device plugin, {name}, funciona en `{node}` y probablemente marcó una tarjeta como averiada: conviene mirar su log y buscar un error Xid en `dmesg`",
  "plugin.findsNothing": "Hay un device plugin para `{resource}`, pero no encuentra GPU en ningún nodo.",
  "plugin.noSign": "Ninguna etiqueta indica si de verdad hay una tarjeta en {nodes}",
  "pluginLacks.runtimeClass":
    "Al device plugin, {name}, le falta `runtimeClassName: nvidia`, así que probablemente no puede cargar NVML del driver en `{node}`",
  "pluginLacks.runtime":
    "El device plugin, {name}, no encuentra tarjetas en `{node}`: le falta el runtime de contenedores de NVIDIA, o NVML del driver",
  "pluginLacks.driver":
    "El device plugin, {name}, no encuentra tarjetas en `{node}`, así que probablemente NVML no da con un driver de NVIDIA que funcione",
  "pluginLacks.mig":
    "Al device plugin, {name}, le falta una estrategia MIG acorde con las particiones de las tarjetas de `{node}`",
  "pluginLacks.amd":
    "El device plugin, {name}, no encuentra tarjetas en `{node}`, así que probablemente falta el driver `amdgpu` del kernel",
  "pluginLacks.intel":
    "El device plugin, {name}, no encuentra tarjetas en `{node}`, así que probablemente falta el driver `i915` o `xe` del kernel",
  "pluginLacks.label":
    "El device plugin, {name}, solo se ejecuta en nodos con {selectors}, y `{node}` no tiene esa etiqueta",
  "pluginLacks.toleration": "Al device plugin, {name}, le falta una toleration para {taints} de `{node}`",
  "pluginLacks.admission": "Kubernetes se niega a crear los pods del device plugin, {name}",
  "pluginFix.runtimeClass": "Pongan `runtimeClassName: nvidia` en el DaemonSet del device plugin.",
  "pluginFix.runtime":
    "Cuando `nvidia-smi` funcione en el nodo, instalen el NVIDIA Container Toolkit y usen `nvidia` como runtime predeterminado o como RuntimeClass del plugin.",
  "pluginFix.driver":
    "Reparen el driver de NVIDIA hasta que `nvidia-smi` funcione en el nodo, y después reinicien el device plugin.",
  "pluginFix.mig":
    "Creen las particiones MIG y elijan la estrategia MIG del plugin: `single` si son todas iguales, `mixed` si no.",
  "pluginFix.amd": "Instalen en el nodo el driver `amdgpu` del kernel y después reinicien el device plugin.",
  "pluginFix.intel":
    "Carguen en el nodo el driver `i915` o `xe` del kernel, para que la tarjeta aparezca en `/dev/dri`.",
  "pluginFix.label": "Pongan a `{node}` la etiqueta {selectors}, o cambien el selector del device plugin.",
  "pluginFix.toleration": "Añadan al DaemonSet del device plugin una toleration para {taints}.",
  "pluginFix.admission": "Resuelvan lo que, según sus eventos, impide crear los pods de {name}.",
  "pluginFix.install": "Instalen el driver y el device plugin de `{resource}`.",
  "joined.summary": "El nodo que le creó {pools} está Ready, pero no ofrece la GPU que pide.",
  "joined.otherName": "`{node}` ofrece {others} en lugar de `{resource}`",
  "joined.none": "`{node}` está Ready desde {since} y sigue sin ofrecer `{resource}`",
  "joined.mend": "Configuren el device plugin de los nodos del pool para que ofrezca el recurso que piden los pods.",
  "soldOut.summary": "El proveedor no tiene ahora capacidad para las máquinas que admite {pools}.",
  "soldOut.widen": "Admitan en el pool más tipos de instancia o más zonas, o máquinas bajo demanda además de las spot.",
  "device.classes": "Pide dispositivos de la clase {classes}",
  "unitsFree.share": "Libres: {free} de {total} porciones de {cards} GPU.",
  "unitsFree.slice": "Libres: {free} de {total} particiones de GPU.",
  "unitsInAll.share": "Tiene {total} porciones de {cards} GPU, y no puedo ver cuántas están libres.",
  "unitsInAll.slice": "Tiene {total} particiones de GPU, y no puedo ver cuántas están libres.",
  "who.mps": "Son porciones de MPS, {slices} por tarjeta",
  "who.memory": "Las reparte {sharer}; quedan libres {free} de {total}",
  "who.memoryInAll": "En las tarjetas compartidas quedan libres {free} de {total}.",
};
