export const failures = {
  "cause.image-not-found": "The image `{image}` was not found in its registry.",
  "advice.image-not-found": "Check the spelling of the name and tag, and that the image was pushed.",
  "cause.image-auth": "`{registry}` refuses to hand out `{image}`: it is private, or there is no such repository.",
  "advice.image-auth":
    "Check the name and, if it is right, make the image public or use a pull secret in the pod's own namespace.",
  "cause.image-rate-limited": "`{registry}` is limiting downloads, so `{image}` cannot be pulled just now.",
  "advice.image-rate-limited": "Wait for the limit to reset, or pull that image with credentials or from a mirror.",
  "cause.image-invalid": "`{image}` is not a valid image or image name.",
  "advice.image-invalid": "Write it as `registry/name:tag`, in lower case, with no spaces, `https://` or placeholder.",
  "cause.image-arch": "The image `{image}` was built for another processor than the node's.",
  "advice.image-arch": "Build it for the node, usually with `docker build --platform linux/amd64`.",
  "cause.registry-unreachable": "The node cannot reach the registry `{registry}`, to pull `{image}`.",
  "advice.registry-unreachable": "Check the registry's address, which the node has to reach, not only your computer.",
  "image.reachRegistry":
    "Check the node's DNS, proxy and certificates. A plain HTTP registry must be declared on every node (`registries.yaml` on K3s).",
  "image.secretMissing": "It names the pull secret {secrets}, which does not exist in `{namespace}`",
  "image.secretRefused": "Its pull secret {secrets} is for another registry, or is not accepted",
  "image.noSecret": "It has no `imagePullSecrets`",
  "image.setPullSecret": "For private images, name the group's `pullSecret` in the settings.",
  "image.pulling": "`{node}` is still downloading `{image}`.",
  "image.pullingSince": "The download began at {since}. A CUDA image is several gigabytes.",
  "image.letItPull": "Leave it be, since sending it again makes it no faster.",

  "cause.config-missing": "It needs a ConfigMap, a Secret or a key of one that its namespace lacks.",
  "advice.config-missing": "Create it in the pod's own namespace, or correct the name.",
  "cause.mount-failed": "One of its volumes cannot be mounted on `{node}`.",
  "advice.mount-failed": "Correct the volume that is named above.",
  "cause.runtime-handler-missing":
    "The container runtime on `{node}` lacks the handler of the RuntimeClass `{runtime}`.",
  "advice.runtime-handler-missing":
    "Install the NVIDIA Container Toolkit on the node and restart containerd. K3s looks for it only when it starts.",
  "cause.network-not-ready": "`{node}` cannot give its pod a network.",
  "advice.network-not-ready": "Look at the network plugin on that node, and at whether it has addresses left.",
  "cause.run-as-root": "The pod demands `runAsNonRoot`, and the image would run as root or names no numeric user.",
  "advice.run-as-root": "Add `runAsUser: 1000` to `securityContext`, or build the image with `USER 1000`.",
  "cause.gpu-admission-failed": "`{node}` accepted the pod and then could not give it a GPU. Your program never ran.",
  "advice.gpu-admission-failed":
    "Cordon the node, then check its cards with `nvidia-smi` and restart the device plugin.",
  "rejected.summary": "`{node}` turned the pod away, since it does not fit there.",
  "rejected.noNodeName": "Run it again, without `nodeName`: that field skips the scheduler and its checks.",

  "evicted.summary": "The cluster took its pod off `{node}`, through no fault of the program's.",
  "evicted.disk": "It was evicted for writing more to the node's disk than it may. Memory was not the trouble.",
  "evicted.writeLess": "Write large files to a volume, or raise the `ephemeral-storage` limit or the `sizeLimit`.",
  "evicted.again": "Run it again, asking for as much memory and disk as the program uses.",
  "evicted.writeLessInRun":
    "Write less, and delete downloads that are no longer needed. Staff can raise the rule `mostDisk`, if the node has the room.",
  "deadline.summary": "It was stopped at its time limit of {limit}.",
  "deadline.ofJob":
    "The Job has `activeDeadlineSeconds: {seconds}`. That counts waiting too, and deletes the pod with its log.",
  "deadline.ofPod": "The pod has `activeDeadlineSeconds: {seconds}`",
  "deadline.longer": "Raise `activeDeadlineSeconds`.",
  "deadline.longerRun": "Run it again with a longer `time`.",
  "podless.summary": "The Job has failed, and its pods are gone with their logs.",
  "podless.keepThem": "Run it again with `restartPolicy: Never`, which keeps a failed pod and its log.",

  "oom.summary": "`{container}` used too much memory: the node's RAM, not the GPU's.",
  "oom.limit": "Its memory limit is {limit}, which includes files in a memory-backed `/dev/shm`",
  "oom.noLimit": "It has no memory limit, so the node itself ran out",
  "oom.more": "Raise `memory` in its requests and limits, or load less at once.",
  "oom.moreForRun": "Run it again with more `memory`, or load less at once.",
  "runtime.summary": "`{container}` got no NVIDIA driver, so it has no GPU and no `nvidia-smi`.",
  "runtime.noLimit": "The container asks for no GPU",
  "runtime.noClass": "The pod has no `runtimeClassName`",
  "runtime.notTheImage":
    "The NVIDIA runtime brings the driver and `nvidia-smi`. No CUDA image has them, so changing from `-base` will not help.",
  "runtime.addLimit": "Add `nvidia.com/gpu: 1` to the container's limits.",
  "runtime.askForRun": "Run it again with `gpus:1`.",
  "runtime.addClass": "Add `runtimeClassName: nvidia` to the pod.",
  "runtime.setClass": "Create the RuntimeClass `nvidia`, or name the right one as `runtimeClass` in the settings.",
  "runtime.checkNode":
    "Check the driver and the NVIDIA Container Toolkit on `{node}`, and that the image sets no `NVIDIA_*` variable that hides them.",
  "runtime.gkeFolder": "`{container}` does not find the driver, which GKE keeps in `/usr/local/nvidia/lib64`.",
  "runtime.gkePath": "Add `/usr/local/nvidia/lib64` to `LD_LIBRARY_PATH`, and `/usr/local/nvidia/bin` to `PATH`.",
  "runtime.gkePathForRun":
    "Run it again with `env:LD_LIBRARY_PATH=/usr/local/nvidia/lib64` or, if that changes nothing, with an older CUDA image.",
  "driver.summary": "The CUDA in `{image}` is newer than the node's driver supports.",
  "driver.supports": "`{node}` has driver {driver}, good for CUDA {cuda} at most",
  "driver.buildOn": "Use an image with CUDA {cuda} or older.",
  "driver.buildOlder": "Use an image with an older CUDA, no newer than the one that `nvidia-smi` shows.",
  "driver.halfUpdated":
    "The driver on `{node}` and its libraries are of different versions, as after an update without a restart.",
  "driver.reboot": "Restart `{node}`, and check that the image brings no driver libraries of its own.",
  "driver.update": "Update the node's driver, and restart the node.",
  "cause.gpu-arch-mismatch": "The program in `{container}` was compiled for another GPU than the one that it got.",
  "advice.gpu-arch-mismatch": "Compile on the cluster with `-arch=native`, or name this card's `sm_` number.",
  "cause.gpu-out-of-memory":
    "`{container}` ran out of the GPU's own memory, which a higher memory limit does not add to.",
  "advice.gpu-out-of-memory": "Use a smaller batch or model, lower precision, or a card with more memory.",
  "card.model": "The card on `{node}`: `{details}`",
  "card.timeSliced": "It is time-sliced, so other pods share its memory.",
  "shm.moreForRun":
    "Run it again with more `memory`, which is also the size of its `/dev/shm`, or with fewer loader workers.",
  "cause.profiler-permission": "Nsight Compute may not read the GPU's counters (`ERR_NVGPUCTRPERM`).",
  "advice.profiler-permission":
    "Load the node's driver with `NVreg_RestrictProfilingToAdminUsers=0`. The counters then show users something of each other's work.",

  "entryPoint.summary": "The program that `{container}` should run is not in `{image}`, or cannot be executed.",
  "entryPoint.check": "Check the command's name and path. A script needs its execute bit, and Unix line ends.",
  "entryPoint.args": "An option was taken for the program. Set `command` too: `args` replaces the image's whole CMD.",
  "entryPoint.nvcc": "Use a `devel` image: only those have `nvcc`.",
  "cause.program-failed":
    "The program in `{container}` ended with exit code {exitCode}, through no fault of the cluster's that I can see.",
  "cause.init-failing":
    "The init container `{container}` fails with exit code {exitCode}, so the program never starts.",
  "failure.keepsEnding":
    "`{container}` keeps ending with exit code {exitCode} and being restarted. Work that ends belongs in a Job.",
  "failure.initRuns":
    "The init container `{container}` has been running since {since}, and the program waits for it to end.",
  "failure.segfault": "139 is a segmentation fault: the program touched memory that is not its own",
  "failure.restarts": "It was restarted {restarts, plural, one{once} other{# times}}",
  "failure.readLog": "Read its log, and correct what that reports.",
  "empty.summary": "`{container}` ended well and printed nothing, so your program probably never ran.",
  "empty.why": "Without a command, a CUDA or Ubuntu image starts a shell, which ends at once.",
  "empty.setCommand": "Set `command` to your program, and have it print its results, not only write them to a file.",

  "sidecar.blocks": "{done} has finished, but {running} keeps the pod alive, so the Job never completes.",
  "sidecar.stillHolds": "The pod holds its GPUs and quota meanwhile.",
  "sidecar.optOut":
    'Delete the Job once you have its results. Next time label the pod\'s template `sidecar.istio.io/inject: "false"`, or have the proxy run as a native sidecar.',
  "sidecar.native":
    "Delete the Job once you have its results, and next time make the helper an init container with `restartPolicy: Always`.",
  "sidecar.missing": "It runs, but without `istio-proxy`, so the mesh cannot reach it.",
  "sidecar.noLabel": "The namespace `{namespace}` lacks the label `istio-injection=enabled`",
  "sidecar.notInjected":
    "`{namespace}` asks for `istio-injection`, so the pod was made before that, or while the injector was away",
  "sidecar.label": "Label the namespace.",
  "sidecar.recreate":
    "With the label in place, have the pod made again: the proxy is added only when a pod is created.",
} as const;
