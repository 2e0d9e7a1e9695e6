export const doctor = {
  "doctor.title": "Check-up of the cluster",
  "doctor.well": "✅ I found nothing wrong.",
  "doctor.verdict":
    "{faults, plural, one{# fault} other{# faults}} and {warnings, plural, one{# warning} other{# warnings}}.",
  "doctor.fix": "**Fix:** {text}",
  "doctor.needsCluster": "Check the VPN and the kubeconfig, or give a dump with `--from`.",
  "doctor.outOfView": "I could not see all of {kinds}, so some checks were left out.",
  "doctor.grantView": "Apply `deploy/rbac.yaml` and `deploy/rbac-doctor.yaml`, or make the dump with `gpubot bundle`.",
  "doctor.kernels": "The GPU nodes run different kernels, and the driver is built for each.",
  "doctor.kernelOn": "`{kernel}` on {nodes}",
  "doctor.oneKernel": "Boot them all into one kernel for which the driver builds, and hold its packages.",
  "doctor.noRuntimeClass": "The RuntimeClass {names} is needed and does not exist.",
  "doctor.toolkitNeeds": "{name} installs a runtime that pods choose through it",
  "doctor.createRuntimeClass": "Create it, with the `handler` that containerd's configuration names.",
  "doctor.nodeClassNotReady": "The {kind} `{name}` is not Ready, so its NodePools launch nothing.",
  "doctor.mendNodeClass": "Correct what its conditions report.",
  "doctor.timewebGroup":
    "Point `nodeGroupID` at a node group that exists, with its own autoscaling and autohealing off.",
  "doctor.nodeClassMissing": "The NodePool `{pool}` names the {kind} `{name}`, which does not exist.",
  "doctor.impossiblePool": "The NodePool `{pool}` requires {requirements}, which its provider cannot launch.",
  "doctor.timewebOnly": "On Timeweb Cloud, allow `amd64`, `linux` and the zone `spb-3`.",
  "doctor.noGpuPool": "No NodePool lists an instance type with a GPU ({pools}), so Karpenter never adds a GPU node.",
  "doctor.addGpuType":
    "Add a GPU instance type to a pool's requirements. On Timeweb Cloud their names start with `gpu-`.",
  "doctor.fewWorkers": "Kubeflow needs {needed} workers, and {count, plural, one{# is} other{# are}} ready.",
  "doctor.addWorker": "Add a worker. Do not tolerate the control-plane taint that the events mention.",
  "doctor.networkAgent":
    "The network agent is not ready on {nodes}, so no pod there can be reached, webhooks included.",
  "doctor.mendNetwork": "Get it ready first: other faults may go with it.",
  "doctor.profileLabel": "The Kubeflow Profile namespace {namespaces} lacks `istio-injection=enabled`.",
  "doctor.labelProfile": "Label it, then have its pods made again.",
  "doctor.noProxy":
    "{count, plural, one{# pod runs} other{# pods run}} without `istio-proxy`, out of the mesh's reach.",
  "doctor.recreatePods": "With the namespace labelled and the injector up, restart their workloads.",
  "doctor.profileDefaults": "The ConfigMap `{name}` does not give new Profiles `istio-injection: enabled`.",
  "doctor.addProfileDefault": "Add that label to it.",
  "doctor.noPolicy": "Kyverno has no ClusterPolicy `{name}`, which keeps `istio-injection` on Profile namespaces.",
  "doctor.restorePolicy": "Apply that policy again.",
  "doctor.gateway": "The ingress gateway is not Ready, so the dashboard answers 503: {name}.",
  "doctor.mendGateway": "See to the cause above. It also needs `istiod` to be reachable.",
  "doctor.stuckClaim": "{name} is stuck Terminating.",
  "doctor.freeClaim":
    "Ask its owner whether the data is needed, then remove what still uses it. Its data goes with it.",
  "doctor.notebook": "The notebook {name} does not start.",
  "doctor.sscMode": "The platform service `{name}` is in mode `{mode}`, not `auto`.",
  "doctor.setAuto": "Set its mode to `auto`.",
  "doctor.sscHealth": "The platform service `{name}` is not Healthy.",
  "doctor.mendSsc":
    "Read its status. Of Kubeflow's steps, see to the lowest first. Just after an install, give it some minutes.",
  "doctor.nciNowhere": "The node configuration `{name}` is applied to 0 of 0 nodes.",
  "doctor.nciKernel": "`{name}` installs packages for the kernel {kernels}, which a GPU node does not run.",
  "doctor.matchKernel": "Make its kernel packages match the nodes' kernel.",
  "doctor.cilium": "Cilium (`shturval-networking`) is not set up to work beside Istio.",
  "doctor.setCilium": "Set {settings} in its custom values.",
  "doctor.redirect":
    "oauth2-proxy's `redirect_url` is on `{host}`, and the Kubeflow Ingress is on {hosts}, so logins fail.",
  "doctor.setRedirect":
    "Put the Ingress's host in `oauth2-proxy.oauth2Cfg.redirect_url`, in the custom values of `kubeflow-step-1`.",
  "doctor.taintOnly":
    "The taint `{taint}` is on {nodes} with no label to match, so its owners cannot select those nodes.",
  "doctor.labelOnly": "The label `{label}` is on {nodes} with no taint, so anyone's pods can land there.",
  "doctor.noQuota": "There is no ResourceQuota in {namespaces}, so one group can take every GPU.",
  "doctor.noGpuQuota": "The quota of {namespaces} does not limit GPUs.",
  "doctor.addQuota": "Set `requests.{resource}`. A quota on `limits.{resource}` is accepted and refuses nothing.",

  "brokenLink.label": "There is an NVIDIA card on {nodes}, but no label `nvidia.com/gpu.present=true`.",
  "brokenLink.driver": "The NVIDIA driver's pod is failing on {nodes}.",
  "brokenLink.toolkit": "The NVIDIA Container Toolkit is missing or failing on {nodes}.",
  "brokenLink.plugin": "The device plugin is missing or failing on {nodes}.",
  "brokenLink.operator": "A pod of the GPU Operator is failing on {nodes}.",
  "brokenLink.allocatable": "Fewer GPUs are allocatable on {nodes} than there are cards.",
  "mendLink.label":
    "Get the GPU Operator and node-feature-discovery running, which set it. Set it by hand only on a node whose card you have seen.",
  "mendLink.driver": "Read its log. It needs the headers of the very kernel that the node runs.",
  "mendLink.toolkit": "Install the toolkit and restart containerd. K3s looks for it only when it starts.",
  "mendLink.plugin":
    "Let the plugin's DaemonSet onto the node, and read its log. On K3s it needs `runtimeClassName: nvidia`.",
  "mendLink.operator": "Read that pod's log.",
  "mendLink.allocatable": "Run `nvidia-smi` and look for Xid errors in `dmesg` there, then restart the device plugin.",

  "bundle.title": "Support bundle",
  "bundle.holds":
    "It has the nodes, workloads, recent events and platform services, and no Secret, variable, command or custom value. It does name namespaces, pods and images, and quotes error messages. `gpubot doctor --from` and `why-pending --from` read it.",
  "bundle.written": "Wrote `{file}`.",
  "bundle.unwritable": "Cannot write `{file}` ({detail}). Name a file that does not exist yet with `--output`.",
} as const;
