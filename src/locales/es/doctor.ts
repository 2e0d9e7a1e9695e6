import { doctor as english } from "../en/doctor.ts";

export const doctor: Record<keyof typeof english, string> = {
  "doctor.title": "Revisión del clúster",
  "doctor.well": "✅ No encontré ningún problema.",
  "doctor.verdict":
    "{faults, plural, one{# falla} other{# fallas}} y {warnings, plural, one{# advertencia} other{# advertencias}}.",
  "doctor.fix": "**Solución:** {text}",
  "doctor.needsCluster": "Revisa la VPN y el kubeconfig, o indica un volcado con `--from`.",
  "doctor.outOfView": "Solo pude ver una parte de {kinds}, así que omití algunas comprobaciones.",
  "doctor.grantView":
    "Apliquen `deploy/rbac.yaml` y `deploy/rbac-doctor.yaml`, o hagan el volcado con `gpubot bundle`.",
  "doctor.kernels": "Los nodos con GPU tienen kernels distintos, y el driver se compila para cada uno.",
  "doctor.kernelOn": "`{kernel}` en {nodes}",
  "doctor.oneKernel": "Arránquenlos todos con un mismo kernel para el que compile el driver, y fijen sus paquetes.",
  "doctor.noRuntimeClass": "Hace falta la RuntimeClass {names}, y no existe.",
  "doctor.toolkitNeeds": "{name} instala un runtime, y los pods la necesitan para elegirlo",
  "doctor.createRuntimeClass": "Créenla, con el `handler` que indica la configuración de containerd.",
  "doctor.nodeClassNotReady": "El {kind} `{name}` no está Ready, así que sus NodePools no lanzan nada.",
  "doctor.mendNodeClass": "Corrijan lo que indican sus condiciones.",
  "doctor.timewebGroup":
    "Indiquen en `nodeGroupID` un grupo de nodos que exista y tenga desactivados el autoescalado y la autorreparación.",
  "doctor.nodeClassMissing": "El NodePool `{pool}` indica el {kind} `{name}`, que no existe.",
  "doctor.impossiblePool": "El NodePool `{pool}` exige {requirements}, que su proveedor no puede lanzar.",
  "doctor.timewebOnly": "En Timeweb Cloud, permitan `amd64`, `linux` y la zona `spb-3`.",
  "doctor.noGpuPool":
    "Ningún NodePool incluye un tipo de instancia con GPU ({pools}), así que Karpenter nunca añade un nodo con GPU.",
  "doctor.addGpuType":
    "Añadan un tipo de instancia con GPU a los requisitos de un pool. En Timeweb Cloud sus nombres empiezan con `gpu-`.",
  "doctor.fewWorkers": "Kubeflow necesita {needed} workers, y hay {count, plural, one{# listo} other{# listos}}.",
  "doctor.addWorker": "Añadan un worker. No toleren el taint del plano de control que mencionan los eventos.",
  "doctor.networkAgent":
    "El agente de red no está listo en {nodes}, así que no se llega a ningún pod de allí, tampoco a los webhooks.",
  "doctor.mendNetwork": "Empiecen por ahí: puede que con eso desaparezcan otras fallas.",
  "doctor.profileLabel": "Al namespace de Profile de Kubeflow {namespaces} le falta `istio-injection=enabled`.",
  "doctor.labelProfile": "Pónganle la etiqueta y después vuelvan a crear sus pods.",
  "doctor.noProxy":
    "{count, plural, one{# pod se ejecuta} other{# pods se ejecutan}} sin `istio-proxy`, fuera del alcance de la malla.",
  "doctor.recreatePods": "Con el namespace etiquetado y el inyector en marcha, reinicien sus cargas de trabajo.",
  "doctor.profileDefaults": "El ConfigMap `{name}` no da `istio-injection: enabled` a los Profiles nuevos.",
  "doctor.addProfileDefault": "Añádanle esa etiqueta.",
  "doctor.noPolicy":
    "Kyverno no tiene la ClusterPolicy `{name}`, que mantiene `istio-injection` en los namespaces de los Profiles.",
  "doctor.restorePolicy": "Apliquen de nuevo esa política.",
  "doctor.gateway": "El ingress gateway no está Ready, así que el panel responde 503: {name}.",
  "doctor.mendGateway": "Resuelvan la causa indicada. También necesita poder llegar a `istiod`.",
  "doctor.stuckClaim": "{name} quedó atascado en Terminating.",
  "doctor.freeClaim":
    "Pregunten a su dueño si necesita los datos, porque se perderán, y después quiten lo que aún lo usa.",
  "doctor.notebook": "El notebook {name} no arranca.",
  "doctor.sscMode": "El servicio de plataforma `{name}` está en modo `{mode}`, no `auto`.",
  "doctor.setAuto": "Pongan su modo en `auto`.",
  "doctor.sscHealth": "El servicio de plataforma `{name}` no está Healthy.",
  "doctor.mendSsc":
    "Consulten su estado. Entre los pasos de Kubeflow, empiecen por el de número más bajo. Si acaban de instalarlo, esperen unos minutos.",
  "doctor.nciNowhere": "La configuración de nodos `{name}` se aplica a 0 de 0 nodos.",
  "doctor.nciKernel": "`{name}` instala paquetes para el kernel {kernels}, que un nodo con GPU no tiene.",
  "doctor.matchKernel": "Hagan que sus paquetes de kernel coincidan con el kernel de los nodos.",
  "doctor.cilium": "Cilium (`shturval-networking`) no está configurado para funcionar junto a Istio.",
  "doctor.setCilium": "Pongan {settings} en sus custom values.",
  "doctor.redirect":
    "El `redirect_url` de oauth2-proxy está en `{host}`, y el Ingress de Kubeflow en {hosts}, así que falla el inicio de sesión.",
  "doctor.setRedirect":
    "Pongan el host del Ingress en `oauth2-proxy.oauth2Cfg.redirect_url`, en los custom values de `kubeflow-step-1`.",
  "doctor.taintOnly":
    "El taint `{taint}` está en {nodes} sin una etiqueta que le corresponda, así que sus dueños no pueden seleccionar esos nodos.",
  "doctor.labelOnly":
    "La etiqueta `{label}` está en {nodes} sin taint, así que allí pueden acabar los pods de cualquiera.",
  "doctor.noQuota": "No hay ResourceQuota en {namespaces}, así que un solo grupo puede ocupar todas las GPU.",
  "doctor.noGpuQuota": "La cuota de {namespaces} no limita las GPU.",
  "doctor.addQuota":
    "Definan `requests.{resource}`. Kubernetes acepta una cuota sobre `limits.{resource}`, pero no la aplica.",

  "brokenLink.label": "Hay una tarjeta NVIDIA en {nodes}, pero falta la etiqueta `nvidia.com/gpu.present=true`.",
  "brokenLink.driver": "El pod del driver de NVIDIA falla en {nodes}.",
  "brokenLink.toolkit": "El NVIDIA Container Toolkit falta o falla en {nodes}.",
  "brokenLink.plugin": "El device plugin falta o falla en {nodes}.",
  "brokenLink.operator": "Un pod del GPU Operator falla en {nodes}.",
  "brokenLink.allocatable": "En {nodes} hay menos GPU asignables que tarjetas.",
  "mendLink.label":
    "Pongan en marcha el GPU Operator y node-feature-discovery, que la asignan. Pónganla a mano solo en un nodo cuya tarjeta hayan visto.",
  "mendLink.driver": "Lean su log. Necesita los headers del mismo kernel que tiene el nodo.",
  "mendLink.toolkit": "Instalen el toolkit y reinicien containerd. K3s solo lo busca al arrancar.",
  "mendLink.plugin":
    "Permitan que el DaemonSet del plugin se ejecute en el nodo, y lean su log. En K3s necesita `runtimeClassName: nvidia`.",
  "mendLink.operator": "Lean el log de ese pod.",
  "mendLink.allocatable":
    "Ejecuten allí `nvidia-smi` y busquen errores Xid en `dmesg`; después reinicien el device plugin.",

  "bundle.title": "Paquete de diagnóstico",
  "bundle.holds":
    "Contiene los nodos, las cargas de trabajo, los eventos recientes y los servicios de plataforma, pero ningún Secret, variable, comando ni custom value. Sí incluye nombres de namespaces, pods e imágenes, y mensajes de error. Se puede abrir con `gpubot doctor --from` y `why-pending --from`.",
  "bundle.written": "Se guardó en `{file}`.",
  "bundle.unwritable": "No se puede escribir `{file}` ({detail}). Indica con `--output` un archivo que aún no exista.",
};
