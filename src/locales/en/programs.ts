export const programs = {
  "onCpu.gpu-runtime-missing": "`{container}` holds a GPU but computes on the CPU, because it got no NVIDIA driver.",
  "onCpu.driver-path-missing":
    "`{container}` holds a GPU but computes on the CPU, because it does not look where GKE keeps the driver.",
  "onCpu.driver-mismatch":
    "`{container}` holds a GPU but computes on the CPU, because the node's driver is too old for its CUDA.",
  "onCpu.cpu-only-build":
    "`{container}` holds a GPU but computes on the CPU, because its image has a CPU-only build of the framework.",
  "onCpu.library-missing": "`{container}` holds a GPU but computes on the CPU, because its image lacks a CUDA library.",
  "onCpu.unknown": "`{container}` holds a GPU but computes on the CPU.",
  "cause.gpu-unused": "`{container}` sees its GPU, but the program is set to compute on the CPU.",
  "advice.gpu-unused": "Tell it to use the GPU, with an option such as `device`, `accelerator` or `--n-gpu-layers`.",
  "blind.summary": "`{container}` was given a GPU, but its program does not see it.",
  "blind.checkRocm":
    "Use an image with the framework's ROCm build and, if ROCm does not list this card, set `HSA_OVERRIDE_GFX_VERSION` to the nearest that it does.",
  "blind.check":
    "Check that the image has the framework's CUDA build, and that nothing changes `CUDA_VISIBLE_DEVICES`.",
  "otherMaker.summary":
    "`{container}` was given a `{resource}`, but its program looks for another maker's GPU or finds none.",
  "otherMaker.image": "Use an image built for that card, such as a ROCm image for AMD.",
  "hiddenGpu.summary": "`CUDA_VISIBLE_DEVICES` hides the GPU that `{container}` was given.",
  "hiddenGpu.remove": "Remove `CUDA_VISIBLE_DEVICES` from `env`: a container sees only its own GPUs, numbered from 0.",
  "cpuBuild.summary": "`{image}` has a CPU-only build of the framework, which cannot use a GPU.",
  "cpuBuild.install": "Install `{name}` in the image, in place of the CPU-only package.",
  "cpuBuild.torch": "Install PyTorch's CUDA build in the image, or start from a `pytorch/pytorch` image.",
  "cpuBuild.other": "Use an image or package that was built with CUDA.",

  "cause.gpu-lost": "`{container}` lost access to its GPU through a fault of the node, not of your program.",
  "advice.gpu-lost": "Run it again: a new pod gets the GPU back.",
  "repair.gpu-lost":
    "A systemd reload on `{node}` can cause this: run `nvidia-ctk system create-dev-char-symlinks --create-all` there for the `/dev/char` links, or use CDI.",
  "cause.gpu-fault": "The GPU or its driver on `{node}` is not working, whatever program runs there.",
  "advice.gpu-fault": "Run it again, and tell staff if it fails on the same node.",
  "repair.gpu-fault":
    "Cordon `{node}`, and check its cards with `nvidia-smi -q`, its kernel log for `Xid`, and whether it awaits a restart.",

  "frameworkArch.summary": "The framework in `{image}` was built without kernels for this {card}.",
  "frameworkArch.newer": "Use a build for CUDA 12.8 or later, such as PyTorch 2.7 with `cu128`.",
  "frameworkArch.other": "Use a release that was built for this card ({card}), or run on another model of card.",
  "cause.engine-arch": "The TensorRT engine was built for another card or TensorRT version.",
  "advice.engine-arch": "Build the TensorRT engine again on this {card}, with `trtexec` from the image that serves it.",
  "cause.flash-attention": "FlashAttention needs an Ampere card or newer, and this {card} is older.",
  "advice.flash-attention": 'Choose another attention, such as `attn_implementation="sdpa"`, or a newer card.',
  "cause.bfloat16": "The program asks for bfloat16, which this {card} does not support.",
  "advice.bfloat16":
    "Use float16 (`--dtype=half` in vLLM, `fp16` in Transformers), or a card of compute capability 8.0 or more.",
  "cause.number-format": "The model's quantization or number format needs a newer card than this {card}.",
  "advice.number-format": "Use the model in float16 or in another quantization, or run on a newer card.",
  "kvCache.summary": "The KV cache does not fit in the memory that the model's weights leave on this {card}.",
  "kvCache.length": "Set `--max-model-len` to {name} or less, or use a card with more memory.",
  "kvCache.smaller":
    "Shorten the context (`--max-model-len`), raise `--gpu-memory-utilization`, or use a smaller or quantized model.",
  "kvCache.fraction": "Raise `--mem-fraction-static`, or use a smaller or quantized model.",
  "cause.gpu-memory-taken": "Less of the GPU's memory is free than vLLM wants to reserve.",
  "advice.gpu-memory-taken":
    "Lower `--gpu-memory-utilization` to the share that is free, or use a card that nothing else uses.",

  "processes.summary":
    "`{container}` starts {processes} processes, one for each GPU, but has only {gpus, plural, one{# GPU} other{# GPUs}}.",
  "processes.match": "Set `{option}={gpus}`, or raise the container's GPU limit to {processes}.",
  "processes.matchForRun": "Put `{option}={gpus}` in the `command`, or run it again with `gpus:{processes}`.",
  "processes.tooFew": "The program uses more GPUs than the {gpus} that `{container}` has.",
  "processes.sameGpu": "Two of the processes in `{container}` use the same GPU.",
  "processes.lower": "Set `{option}` to {gpus}, or ask for more GPUs.",
  "processes.number":
    "Start one process for each GPU (`{option}={gpus}`), and number the devices from 0, by `LOCAL_RANK`.",
  "processes.product": "Make the product of {options} {gpus}, or ask for {processes} GPUs.",
  "cause.uneven-split": "The model's {name} attention heads cannot be split evenly among its GPUs.",
  "advice.uneven-split": "Choose a `--tensor-parallel-size` that divides {name}, or use `--pipeline-parallel-size`.",
  "cause.batch-size": "DeepSpeed's `train_batch_size` does not match the number of GPUs.",
  "advice.batch-size": "Leave `train_batch_size` out, so that DeepSpeed works it out from the batch of each GPU.",

  "shm.summary": "`{container}` filled `/dev/shm`, the shared memory that data loaders and NCCL use.",
  "shm.default": "Nothing is mounted there, so it holds only 64 MiB",
  "shm.mount": "Mount an `emptyDir` with `medium: Memory` at `/dev/shm`.",
  "shm.raise": "Raise the `sizeLimit` of the volume at `/dev/shm`, now {limit}, or use fewer loader workers.",
  "shm.probably": "NCCL failed in `{container}`, probably because `/dev/shm` is too small for its GPUs to share.",

  "probeKill.startup":
    "The startup probe gave up on `{container}` before it had finished starting, so Kubernetes killed it.",
  "probeAdvice.startup":
    "Raise the `startupProbe`'s `failureThreshold`, so that it waits as long as the model takes to load.",
  "probeKill.liveness": "The liveness probe found `{container}` not answering yet, so Kubernetes killed it.",
  "probeAdvice.liveness":
    "Add a `startupProbe` that waits as long as the model takes to load, or raise the `livenessProbe`'s `initialDelaySeconds`.",
  "probeKill.busy": "`{container}` did not answer its liveness probe in time, so Kubernetes killed it.",
  "probeAdvice.busy":
    "Raise the `livenessProbe`'s `timeoutSeconds` and `failureThreshold`, and add a `startupProbe` if it starts slowly.",
  "probeKill.after": "It was killed {lasted} after it started",

  "serviceLink.summary":
    "The Service `{service}` makes Kubernetes set `{variable}` to a URL, where the program expects a port number.",
  "serviceLink.some":
    "For each Service, Kubernetes sets `NAME_PORT` to a URL, and the program takes one of those for a port number.",
  "serviceLink.turnOff": "Set `enableServiceLinks: false` in the pod's spec, or rename the Service.",
  "serviceLink.override": "Set `{variable}` to a port number yourself, in `env`.",

  "cause.no-user": "`{container}` runs as a user id that has no name in the image's `/etc/passwd`.",
  "advice.no-user": "Set `USER=app` and `HOME=/tmp` in `env`.",
  "home.cannotWrite": "`{container}` has no home folder that it may write to, so it cannot make `{name}`.",
  "home.none": "`{container}` has no home folder that it may write to.",
  "home.set": "Set `HOME={folder}` in `env`, so that caches such as `HF_HOME` go where it may write.",
  "home.mount":
    "Mount an `emptyDir` and point `HOME` at it, since `readOnlyRootFilesystem` leaves nowhere else to write.",
  "unwritable.denied-volume": "The user of `{container}` has no permission for `{name}`, on the volume {volume}.",
  "unwritableAdvice.denied-volume":
    "Set `fsGroup` in the pod's `securityContext`, or `runAsUser` to the user who owns the files.",
  "unwritable.denied-image": "The user of `{container}` has no permission for `{name}`.",
  "unwritableAdvice.denied-image":
    "Write under `{folder}` instead, mount a volume at `{name}`, or give that path to this user in the image.",
  "unwritable.read-only-volume": "`{container}` writes to `{name}`, but the volume {volume} is read-only.",
  "unwritableAdvice.read-only-volume":
    "Write under `{folder}` instead, or mount a writable volume there, without `readOnly`.",
  "unwritable.read-only-image": "`{container}` writes outside its volumes, where its file system is read-only.",
  "unwritableAdvice.read-only-image":
    "Mount an `emptyDir` at that path, since `readOnlyRootFilesystem` lets it write only to volumes.",
  "storage.writeInRun": "Have the program write under `/tmp`, and its results under `/output`.",
  "full.volume": "The volume {volume} is full.",
  "full.probably": "`{container}` ran out of disk space, probably on {volume}.",
  "full.node": "`{container}` ran out of space on the disk of `{node}`.",
  "full.growClaim":
    "Free space on {volume}, such as that of old checkpoints, or raise the PersistentVolumeClaim's `storage`.",
  "full.growVolume":
    "Write less to {volume}, or use a larger volume: an `emptyDir` ends at its `sizeLimit` or with the node's disk.",
  "full.mount": "Send large files, and caches such as `HF_HOME`, to a volume with enough room.",
  "full.writeLess": "Write less: keep fewer checkpoints, and delete downloads that are no longer needed.",
  "noFile.anywhere": "`{container}` needs a file or folder that is not there: `{name}`.",
  "noFile.inVolume": "The volume {volume} lacks what `{container}` looks for at `{name}`.",
  "noFile.fillVolume":
    "Put `{name}` on that volume or correct the path, and note that a mount hides what the image has there.",
  "noFile.mount": "Correct the path `{name}`, or bring the file in with the image or a volume.",
  "noFile.mounts": "That path is on none of its volumes: {volume}",
  "noFile.attach": "Correct the path `{name}`, or attach it with `file`: a run has only its image and what you attach.",
  "cause.line-ends":
    "The script's interpreter cannot be run, most often because the script has Windows line ends (CRLF).",
  "advice.line-ends":
    "Save it with Unix line ends (LF, as `dos2unix` does), and check that the image has what its `#!` line names.",
  "cause.no-model": "The hub has no model or data set of that name, or it is private.",
  "advice.no-model": "Check its name and revision; a private one on Hugging Face needs a token in `HF_TOKEN`.",
  "cause.file-corrupt": "A file that the program reads is cut short, or is not what its name says.",
  "advice.file-corrupt":
    "Download or write it again; after a `git clone` it may be only a pointer, until `git lfs pull`.",

  "cause.no-module": "Python cannot find the module `{name}` in `{image}`.",
  "advice.no-module":
    "Install `{name}` in the image or, if it is your own code, put its folder on `PYTHONPATH` in `env`.",
  "cause.no-package": "pip finds no `{name}` for this image's Python.",
  "advice.no-package":
    "Check the name and version in `{name}`, and that the pod can reach the package index, or install it in the image.",
  "library.named": "The library `{name}` is not in `{image}`, or not where the program looks.",
  "library.cuda": "`{image}` lacks a CUDA library that the framework needs.",
  "library.matchCuda":
    "Use an image with the CUDA and cuDNN versions that the framework was built for, such as its makers' own GPU image.",
  "library.install":
    "Install the system package that has `{name}` in the image, or add its folder to `LD_LIBRARY_PATH` in `env`.",
  "library.withCuda": "Use an image whose CUDA and cuDNN bring `{name}`, such as the framework's own GPU image.",
  "cause.no-compiler": "The program compiles code as it runs, and `{image}` lacks the tools for that.",
  "advice.no-compiler":
    "Use a `devel` image, which has `nvcc` and `gcc`, and add `ninja` or Python's headers if the log names them.",
  "cause.numpy-version": "A package in `{image}` was built for another version of NumPy.",
  "advice.numpy-version": "Update that package, or install `numpy==1.26.4` in the image.",
  "cause.binary-conflict":
    "A compiled package in `{image}` was built for another version of the framework, CUDA or a system library.",
  "advice.binary-conflict": "Reinstall that package in the build that matches the image's framework and CUDA.",
  "cause.new-model": "The software in `{image}` does not know this kind of model.",
  "advice.new-model": "Use a newer image, or upgrade the library that loads the model, such as `transformers`.",
  "cause.version-conflict": "The versions of the packages in `{image}` do not suit each other or your code.",
  "advice.version-conflict": "Pin the package that the error names to the version that the code was written for.",
  "cause.weights-only": "Since PyTorch 2.6, `torch.load` refuses a checkpoint that holds more than weights.",
  "advice.weights-only": "Pass `weights_only=False`, but only if you trust the file, since it can then run code.",

  "token.none": "The model or data set is gated or private, and `{container}` has no Hugging Face token.",
  "token.pass": "Accept its licence, and pass that account's token as `HF_TOKEN` from a Secret.",
  "token.passInRun":
    "Accept its licence, and put a read-only token in `env` as `HF_TOKEN`; revoke it afterwards, since it passes through chat.",
  "token.refused": "Hugging Face does not accept the token that the program has.",
  "token.renew": "Put a valid token in `HF_TOKEN`, of an account that has access to the model.",
  "cause.no-model-access": "The model is gated, and the token's account has not been given access.",
  "advice.no-model-access":
    "Ask for access on the model's page, and let the token in `HF_TOKEN` read gated repositories.",
  "credentials.summary": "`{container}` has no valid key or token for a service that it uses.",
  "credentials.pass": "Pass {variables} in `env`, from a Secret.",
  "credentials.passInRun":
    "Put {variables} in `env`, with few rights, and revoke the key afterwards, since it passes through chat.",
  "credentials.key": "that service's key",
  "credentials.noWandb": "To do without Weights & Biases, set `WANDB_MODE=disabled` in `env`.",
  "unreachable.host": "`{container}` cannot reach `{name}`.",
  "unreachable.some": "`{container}` cannot reach a server that it needs.",
  "unreachable.check": "Check the address; if pods here have no internet, bring the files in with the image.",
  "unreachable.egress": "Check the cluster's DNS, its proxy, and the namespace's NetworkPolicies.",
  "cause.rate-limited": "A server turned the program away for making too many requests.",
  "advice.rate-limited":
    "Try again later, sign in with a token (`HF_TOKEN` for Hugging Face), or keep the download for next time.",
  "cause.certificate": "`{container}` does not trust a server's certificate, which may be a proxy's.",
  "advice.certificate":
    "Add the authority's certificate to the image, and name it in `SSL_CERT_FILE` and `REQUESTS_CA_BUNDLE`.",
  "cause.offline": "Downloads are switched off, and the model is not in the cache.",
  "advice.offline": "Point `HF_HOME` at a cache that has it, or remove `HF_HUB_OFFLINE` and `local_files_only`.",

  "rendezvous.noService": "The workers look for `{name}`, which has no address, since there is no Service `{service}`.",
  "rendezvous.rename": "Use `{name}` as the master's address, in `MASTER_ADDR` or the launcher's option.",
  "rendezvous.create":
    "Create the headless Service `{service}` (`clusterIP: None`) for these pods, and name it as their `subdomain`.",
  "rendezvous.noEndpoints": "The workers look for `{name}`, but the Service `{service}` has no ready pod behind it.",
  "rendezvous.select":
    "Make the `selector` of `{service}` match the pods' labels, and set `publishNotReadyAddresses: true` on it.",
  "rendezvous.silent": "`{container}` could not reach the master, where the workers meet.",
  "rendezvous.check":
    "Check that the master's pod runs, that `MASTER_ADDR` and its port are right, and that no NetworkPolicy blocks them.",
  "rendezvous.notLocalhost":
    "Set `MASTER_ADDR` to the first pod's name in a headless Service: `localhost` is each pod itself.",
  "rendezvous.incomplete": "Not all of the workers that the program waits for have joined.",
  "rendezvous.count":
    "Make `--nnodes` or `WORLD_SIZE` match the pods that run, and check that they all start together.",
  "rendezvous.standalone":
    "A run is a single pod, so start it for one machine in `command`, as with `torchrun --standalone`.",
  "cause.nccl-network": "The workers cannot open their connections to each other.",
  "advice.nccl-network":
    "Set `NCCL_SOCKET_IFNAME=eth0` and `GLOO_SOCKET_IFNAME=eth0` in `env`, and `NCCL_IB_DISABLE=1` if InfiniBand fails.",
  "cause.peer-lost": "`{container}` stopped because another worker died or fell behind.",
  "advice.peer-lost": "Look for the worker that failed first; if none did, check that every rank does the same steps.",
  "rayRequest.summary": "A Ray task or actor asks for more than any of Ray's nodes has, so it never starts.",
  "rayRequest.has": "`{container}` itself has {gpus, plural, =0{no GPU} one{# GPU} other{# GPUs}}",
  "rayRequest.askLess": "Lower its `num_gpus` or `num_cpus`, or give each pod of a worker group that many.",
  "rayRequest.askLessInRun": "Lower its `num_gpus` or `num_cpus`, or run it again with more `gpus` or `cpu`.",

  "cause.port-in-use": "Two processes want the same port.",
  "advice.port-in-use": "Give one of them another port, with an option such as `--master_port` or `--port`.",
  "cause.no-launcher": "The program expects a launcher to set `{name}`, and none did.",
  "advice.no-launcher": "Start it with `torchrun` in `command`, in place of `python`.",
  "cause.remote-code": "The model comes with code of its own, which is not run without your consent.",
  "advice.remote-code": "If you trust its authors, pass `trust_remote_code=True` or `--trust-remote-code`.",
  "cause.long-context": "The context that was asked for is longer than the model's own.",
  "advice.long-context": "Set `--max-model-len` to {name} or less.",
  "cause.bad-argument": "The program in `{container}` does not accept the arguments that it was given.",
  "advice.bad-argument": "Correct the argument that it names, as this version's `--help` spells it.",
  "cause.no-variable": "The script needs the variable `{name}`, which is not set.",
  "advice.no-variable": "Set `{name}` in `env`.",
  "cause.no-terminal": "The program asks a question, and in a pod nobody can answer.",
  "advice.no-terminal": "Give the answer as an argument or in `env`, in place of `input()`.",
  "cause.lost-and-found": "Triton takes the volume's `lost+found` folder for a model, and so it stops.",
  "advice.lost-and-found": "Keep the models in a subfolder, and name that as `--model-repository`.",
  "cause.model-config": "Triton cannot load the model `{name}`, and so it stops.",
  "advice.model-config": "Correct its `config.pbtxt`, and keep its files in a numbered folder such as `{name}/1/`.",
  "cause.fork": "The program forks a process after it has started CUDA, which CUDA does not allow.",
  "advice.fork": "Use the `spawn` start method, or keep CUDA out of the data loader's workers.",

  "cause.label-range": "A label in the data is outside the model's classes; the GPU is not at fault.",
  "advice.label-range": "Number the labels from 0, and make `n_classes` one more than the largest.",
  "cause.index-range": "An index, such as a token's id, is past the end of a tensor; the GPU is not at fault.",
  "advice.index-range":
    "Check that the embedding is as large as the vocabulary, and that no input is longer than the model allows.",
  "cause.illegal-access": "A kernel touched GPU memory that is not its own.",
  "advice.illegal-access":
    "Check its indexes and pointers: `compute-sanitizer`, or `CUDA_LAUNCH_BLOCKING=1` in `env`, shows where.",
  "cause.kernel-assert": "A check inside a kernel failed, most often on a label or index that is out of range.",
  "advice.kernel-assert": "Run it again with `CUDA_LAUNCH_BLOCKING=1` in `env`, so that the traceback shows the line.",
  "cause.checkpoint-mismatch": "The checkpoint's layers differ from the model's.",
  "advice.checkpoint-mismatch":
    "Build the model as it was when it was saved, and strip any `module.` prefix from the keys.",
  "cause.device-mix": "The program mixes tensors that are on different devices.",
  "advice.device-mix": "Move the model and every input with `.to(device)`, and call `.cpu()` before `.numpy()`.",
  "cause.type-mix": "A tensor has another data type than the operation expects.",
  "advice.type-mix": "Convert the inputs to the model's type with `.to(dtype)`, or use `torch.autocast`.",
  "cause.shape-mix": "A tensor has another shape than the operation expects.",
  "advice.shape-mix": "Make the input's size and the layer's agree, at the traceback's last line in your code.",
  "failure.correct": "Correct that error, and run it again.",

  "cause.old-cpu": "The program uses a CPU instruction that `{node}` lacks, most often AVX2 or AVX-512.",
  "advice.old-cpu":
    "Build it without `-march=native` (`GGML_NATIVE=OFF` for llama.cpp), or run on a node with a newer CPU.",
  "cause.whole-card-query":
    "The program asks NVML about the whole card, which is not allowed from a part of one, such as a MIG slice.",
  "advice.whole-card-query": "Ask for a whole GPU, or use a release of the program that supports MIG.",
  "cause.fast-download": "Hugging Face's fast downloader failed, as it often does behind a proxy or firewall.",
  "advice.fast-download": "Set `HF_HUB_DISABLE_XET=1` and `HF_HUB_ENABLE_HF_TRANSFER=0` in `env`.",
  "cause.locked-memory": "`{container}` may not lock as much memory as InfiniBand needs.",
  "advice.locked-memory":
    "Set `NCCL_IB_DISABLE=1` in `env` or, to keep InfiniBand, give the container the capability `IPC_LOCK`.",
  "cause.peer-access": "The GPUs of `{container}` cannot reach each other's memory directly.",
  "advice.peer-access": "Set `NCCL_P2P_DISABLE=1` in `env`.",
  "cause.open-files": "The program has more files open than it may, often through its data loader's workers.",
  "advice.open-files": "Lower `num_workers`, or raise the limit with `ulimit -n` before the program starts.",
  "cause.no-ollama": "The `ollama` command finds no Ollama server running.",
  "advice.no-ollama": "Start `ollama serve` first and wait until it answers, or point `OLLAMA_HOST` at one that runs.",
  "cause.unused-parameters":
    "Some of the model's parameters got no gradient, and `DistributedDataParallel` expects one for each.",
  "advice.unused-parameters": "Pass `find_unused_parameters=True`, or freeze the layers that the loss does not use.",
  "cause.renamed-argument": "The training library in `{image}` has no argument `{name}`.",
  "advice.renamed-argument":
    "Replace `{name}` with its name in this version, or pin `transformers` and `trl` to what the code was written for.",
  "cause.half-weights": "Training with `fp16` needs float32 weights, and these were loaded in float16.",
  "advice.half-weights": "Load the weights that you train as `torch.float32`, or train with `bf16` if the card has it.",

  "amdAccess.summary": "`{container}` cannot open an AMD GPU, most often because its user may not use `/dev/kfd`.",
  "amdAccess.groups":
    "Ask for `amd.com/gpu`, and put the ids of the node's `render` and `video` groups in `supplementalGroups`.",

  "noRight.named": "The program runs as the ServiceAccount `{account}`, which lacks the right `{right}`.",
  "noRight.some": "Kubernetes refused a request of the program, which runs as the ServiceAccount `{account}`.",
  "noRight.grant":
    "Have `{account}` bound to a {role} that allows `{right}`, or name an account that has one in `serviceAccountName`.",
  "noRight.grantSome":
    "Have `{account}` bound to a Role that allows the request, or name an account that has one in `serviceAccountName`.",
  "noRight.inRun": "Have the program work within its own pod, since a run has no Role for Kubernetes' API.",

  "gpuMemory.limit": "`{container}` ran out of GPU memory under its own limit, `{limit}`.",
  "gpuMemory.raise": "Raise `{name}`, or use a smaller batch or model.",
  "gpuMemory.slice": "`{container}` ran out of GPU memory, of which it has only one MIG slice, `{slice}`.",
  "gpuMemory.larger": "Use a smaller batch or model, or ask for a whole GPU or a larger slice than `{slice}`.",
  "gpuMemory.shared": "`{container}` ran out of GPU memory on a shared card, whose memory other pods can use too.",
  "gpuMemory.alone":
    "Use a smaller batch or model, or a card that is not shared: more time slices bring no more memory.",
  "gpuMemory.lower": "Lower `{name}`, or use a card with more memory.",

  "slices.mig":
    "`{container}` spreads its work over several GPUs, but it has MIG slices, of which a program can use only one.",
  "slices.time":
    "`{container}` spreads its work over several GPUs, but it has time slices, which can all be of one card.",
  "slices.one": "Set {options} to 1 and ask for one slice, or ask for whole GPUs.",

  "wrongProbe.command": "The `{probe}` of `{container}` runs `{name}`, which is not in its image.",
  "probeFix.command":
    "Install `{name}` in the image, or give the `{probe}` a check that does without it, such as `httpGet`.",
  "wrongProbe.path": "The `{probe}` of `{container}` asks for a path that it does not offer.",
  "probeFix.path": "Set the `{probe}`'s `path` to one that the program serves, such as `/health` for vLLM.",
  "wrongProbe.login": "The `{probe}` of `{container}` asks for a path that needs a login.",
  "probeFix.login": "Set the `{probe}`'s `path` to one that needs no key, such as `/health`, or use `tcpSocket`.",
  "wrongProbe.scheme": "The `{probe}` of `{container}` uses HTTPS, and the program answers in plain HTTP.",
  "probeFix.scheme": "Set `scheme: HTTP` in the `{probe}`.",
  "wrongProbe.port": "`{container}` listens on port {name}, and its `{probe}` tries another.",
  "probeFix.port": "Set the `{probe}`'s `port` to {name}.",
  "wrongProbe.host": "`{container}` listens only on `localhost`, where its `{probe}` cannot reach it.",
  "probeFix.host": "Have the program listen on `0.0.0.0`, with an option such as `--host`.",

  "named.bad-argument": "Correct the argument `{name}`, as this version's `--help` describes it.",
  "named.binary-conflict": "Reinstall `{name}` in the build that matches the image's framework and CUDA.",
  "named.version-conflict": "Pin `{name}` to the version that the code which uses it was written for.",
  "named.new-model":
    "Use a newer image, or upgrade the library that loads the model, such as `transformers`, to one that knows `{name}`.",
  "named.no-model": "Check the name `{name}`; a private one on Hugging Face needs a token in `HF_TOKEN`.",
  "named.no-command": "Correct `{name}` in the command, or put it in the image, executable and on the `PATH`.",
  "named.unreachable": "Check the address `{name}`; if pods here have no internet, bring the files in with the image.",
  "named.read-only": "Mount an `emptyDir` for `{name}`, since `readOnlyRootFilesystem` lets it write only to volumes.",

  "cause.kernel-too-large":
    "A Triton kernel needs more on-chip memory than this {card} has; `/dev/shm` is not at fault.",
  "advice.kernel-too-large": "Lower the kernel's `num_stages` or block sizes, or run on another model of card.",
  "cause.open-key": "SSH ignores the key `{name}`, because other users may read it.",
  "advice.open-key":
    "Mount `{name}` with `defaultMode: 0600` and without `fsGroup`, or use a copy of it with that mode.",
  "cause.ssh-refused": "`{container}` cannot log in over SSH, since the other side does not accept its key.",
  "advice.ssh-refused":
    "For MPI's workers, set `StrictModes no` in `sshd_config`, and point `sshAuthMountPath` at the user's own `.ssh`.",
  "cause.no-ray": "The program looks for a running Ray cluster, and finds none.",
  "advice.no-ray":
    "Set `RAY_ADDRESS` to the head's address, or call `ray.init()` without one to start Ray in this pod.",
  "cause.no-cuda-stub": "The program compiles code as it runs, and the linker finds no `libcuda.so`.",
  "advice.no-cuda-stub": "Use a `devel` image, and set `LIBRARY_PATH=/usr/local/cuda/lib64/stubs` in `env`.",
  "cause.jax-libraries": "JAX cannot load `{name}`, most often because another CUDA comes before its own.",
  "advice.jax-libraries":
    "Unset `LD_LIBRARY_PATH` before the program starts, or reinstall `jax[cuda12]`, which brings `{name}`.",
  "cause.no-config": "The program finds no usable `config.json` for the model `{name}`.",
  "advice.no-config":
    "Check that `{name}` is the model's own folder or name; one on the hub needs the network, and perhaps `HF_TOKEN`.",
  "cause.model-class": "`{name}` cannot load this kind of model.",
  "advice.model-class": "Replace `{name}` with the class that the model's page uses.",
  "cause.loss-scale": "The gradients keep overflowing in float16, so DeepSpeed gave up.",
  "advice.loss-scale": "Train with `bf16` in place of `fp16` if the card has it, or lower the learning rate.",
  "cause.device-map": "DeepSpeed's ZeRO-3 places the weights itself, and the program asks for a placement of its own.",
  "advice.device-map": "Remove `device_map` and `low_cpu_mem_usage` from `from_pretrained`.",
} as const;
