import { programs as english } from "../en/programs.ts";

export const programs: Record<keyof typeof english, string> = {
  "onCpu.gpu-runtime-missing":
    "`{container}` ocupa una GPU pero calcula en la CPU, porque no recibió el driver de NVIDIA.",
  "onCpu.driver-path-missing":
    "`{container}` ocupa una GPU pero calcula en la CPU, porque no busca el driver donde lo guarda GKE.",
  "onCpu.driver-mismatch":
    "`{container}` ocupa una GPU pero calcula en la CPU, porque el driver del nodo es demasiado antiguo para su CUDA.",
  "onCpu.cpu-only-build":
    "`{container}` ocupa una GPU pero calcula en la CPU, porque su imagen trae el framework compilado solo para CPU.",
  "onCpu.library-missing":
    "`{container}` ocupa una GPU pero calcula en la CPU, porque a su imagen le falta una biblioteca de CUDA.",
  "onCpu.unknown": "`{container}` ocupa una GPU pero calcula en la CPU.",
  "cause.gpu-unused": "`{container}` ve su GPU, pero el programa está configurado para calcular en la CPU.",
  "advice.gpu-unused": "Indícale que use la GPU, con una opción como `device`, `accelerator` o `--n-gpu-layers`.",
  "blind.summary": "`{container}` recibió una GPU, pero su programa no la ve.",
  "blind.checkRocm":
    "Usa una imagen con la versión para ROCm del framework y, si ROCm no admite esta tarjeta, indica la más parecida en `HSA_OVERRIDE_GFX_VERSION`.",
  "blind.check":
    "Comprueba que la imagen traiga la versión del framework para CUDA y que nada cambie `CUDA_VISIBLE_DEVICES`.",
  "otherMaker.summary":
    "`{container}` recibió un `{resource}`, pero su programa busca una GPU de otro fabricante o no encuentra ninguna.",
  "otherMaker.image": "Usa una imagen hecha para esa tarjeta, como una de ROCm para AMD.",
  "hiddenGpu.summary": "`CUDA_VISIBLE_DEVICES` oculta la GPU que recibió `{container}`.",
  "hiddenGpu.remove":
    "Quita `CUDA_VISIBLE_DEVICES` de `env`: un contenedor solo ve sus propias GPU, numeradas desde 0.",
  "cpuBuild.summary": "`{image}` trae el framework compilado solo para CPU, así que no puede usar una GPU.",
  "cpuBuild.install": "Instala `{name}` en la imagen, en lugar del paquete solo para CPU.",
  "cpuBuild.torch": "Instala en la imagen PyTorch para CUDA, o parte de una imagen `pytorch/pytorch`.",
  "cpuBuild.other": "Usa una imagen o un paquete compilado con CUDA.",

  "cause.gpu-lost": "`{container}` perdió el acceso a su GPU por una falla del nodo, no de tu programa.",
  "advice.gpu-lost": "Vuelve a ejecutarlo: un pod nuevo recupera la GPU.",
  "repair.gpu-lost":
    "Puede deberse a una recarga de systemd en `{node}`: creen allí los enlaces de `/dev/char` con `nvidia-ctk system create-dev-char-symlinks --create-all`, o usen CDI.",
  "cause.gpu-fault": "La GPU o su driver no funcionan en `{node}`, sea cual sea el programa.",
  "advice.gpu-fault": "Vuelve a ejecutarlo y avisa al equipo docente si falla en el mismo nodo.",
  "repair.gpu-fault":
    "Aparten `{node}` con cordon y revisen sus tarjetas con `nvidia-smi -q`, los `Xid` del log del kernel y si tiene un reinicio pendiente.",

  "frameworkArch.summary": "El framework de `{image}` se compiló sin kernels para esta {card}.",
  "frameworkArch.newer": "Usa una versión para CUDA 12.8 o posterior, como PyTorch 2.7 con `cu128`.",
  "frameworkArch.other": "Usa una versión compilada para esta tarjeta ({card}), o ejecútalo en otro modelo de tarjeta.",
  "cause.engine-arch": "El motor de TensorRT se generó para otra tarjeta u otra versión de TensorRT.",
  "advice.engine-arch":
    "Vuelve a generar el motor de TensorRT en esta {card}, con el `trtexec` de la imagen que lo sirve.",
  "cause.flash-attention": "FlashAttention necesita una tarjeta Ampere o posterior, y esta {card} es anterior.",
  "advice.flash-attention":
    'Elige otra implementación de atención, como `attn_implementation="sdpa"`, o una tarjeta más nueva.',
  "cause.bfloat16": "El programa pide bfloat16, y esta {card} no lo admite.",
  "advice.bfloat16":
    "Usa float16 (`--dtype=half` en vLLM, `fp16` en Transformers) o una tarjeta con compute capability 8.0 o superior.",
  "cause.number-format":
    "La cuantización o el formato numérico del modelo necesita una tarjeta más nueva que esta {card}.",
  "advice.number-format": "Usa el modelo en float16 o con otra cuantización, o ejecútalo en una tarjeta más nueva.",
  "kvCache.summary": "La caché KV no cabe en la memoria que los pesos del modelo dejan libre en esta {card}.",
  "kvCache.length": "Baja `--max-model-len` a {name} o menos, o usa una tarjeta con más memoria.",
  "kvCache.smaller":
    "Acorta el contexto (`--max-model-len`), sube `--gpu-memory-utilization` o usa un modelo más pequeño o cuantizado.",
  "kvCache.fraction": "Sube `--mem-fraction-static`, o usa un modelo más pequeño o cuantizado.",
  "cause.gpu-memory-taken": "En la GPU queda menos memoria libre de la que vLLM quiere reservar.",
  "advice.gpu-memory-taken":
    "Baja `--gpu-memory-utilization` a la fracción que está libre, o usa una tarjeta que no esté compartida.",

  "processes.summary": "`{container}` lanza {processes} procesos, uno por GPU, pero solo tiene {gpus} GPU.",
  "processes.match": "Pon `{option}={gpus}`, o sube a {processes} el límite de GPU del contenedor.",
  "processes.matchForRun": "Pon `{option}={gpus}` en `command`, o vuelve a ejecutarlo con `gpus:{processes}`.",
  "processes.tooFew": "El programa usa más GPU de las que tiene `{container}`, que tiene {gpus}.",
  "processes.sameGpu": "Dos procesos de `{container}` usan la misma GPU.",
  "processes.lower": "Pon `{option}` en {gpus}, o pide más GPU.",
  "processes.number":
    "Lanza un proceso por GPU (`{option}={gpus}`) y numera los dispositivos desde 0, según `LOCAL_RANK`.",
  "processes.product": "Haz que el producto de {options} sea {gpus}, o pide {processes} GPU.",
  "cause.uneven-split": "Las {name} cabezas de atención del modelo no se pueden repartir por igual entre sus GPU.",
  "advice.uneven-split":
    "Elige un `--tensor-parallel-size` que sea divisor de {name}, o usa `--pipeline-parallel-size`.",
  "cause.batch-size": "El `train_batch_size` de DeepSpeed no cuadra con la cantidad de GPU.",
  "advice.batch-size": "Omite `train_batch_size`, para que DeepSpeed lo calcule a partir del batch de cada GPU.",

  "shm.summary": "`{container}` llenó `/dev/shm`, la memoria compartida que usan los data loaders y NCCL.",
  "shm.default": "No hay nada montado ahí, así que solo tiene 64 MiB",
  "shm.mount": "Monta un `emptyDir` con `medium: Memory` en `/dev/shm`.",
  "shm.raise": "Sube el `sizeLimit` del volumen de `/dev/shm`, que es de {limit}, o usa menos workers de carga.",
  "shm.probably":
    "NCCL falló en `{container}`, probablemente porque `/dev/shm` es demasiado pequeño para comunicar sus GPU.",

  "probeKill.startup":
    "La sonda de arranque se agotó antes de que `{container}` terminara de iniciar, y Kubernetes lo detuvo.",
  "probeAdvice.startup":
    "Sube el `failureThreshold` de `startupProbe`, para que espere lo que tarda en cargar el modelo.",
  "probeKill.liveness": "La sonda de liveness encontró que `{container}` aún no respondía, y Kubernetes lo detuvo.",
  "probeAdvice.liveness":
    "Añade un `startupProbe` que espere lo que tarda en cargar el modelo, o sube el `initialDelaySeconds` de `livenessProbe`.",
  "probeKill.busy": "`{container}` no respondió a tiempo a su sonda de liveness, y Kubernetes lo detuvo.",
  "probeAdvice.busy":
    "Sube `timeoutSeconds` y `failureThreshold` en `livenessProbe`, y añade un `startupProbe` si tarda en arrancar.",
  "probeKill.after": "Se detuvo {lasted} después de arrancar",

  "serviceLink.summary":
    "Por el Service `{service}`, Kubernetes pone una URL en `{variable}`, donde el programa espera un número de puerto.",
  "serviceLink.some":
    "Por cada Service, Kubernetes pone una URL en `NAME_PORT`, y el programa toma una de ellas por un número de puerto.",
  "serviceLink.turnOff": "Pon `enableServiceLinks: false` en la spec del pod, o cámbiale el nombre al Service.",
  "serviceLink.override": "Asigna tú un número de puerto a `{variable}`, en `env`.",

  "cause.no-user":
    "`{container}` se ejecuta con un id de usuario que no tiene nombre en el `/etc/passwd` de la imagen.",
  "advice.no-user": "Pon `USER=app` y `HOME=/tmp` en `env`.",
  "home.cannotWrite":
    "`{container}` no tiene una carpeta personal donde pueda escribir, así que no puede crear `{name}`.",
  "home.none": "`{container}` no tiene una carpeta personal donde pueda escribir.",
  "home.set": "Pon `HOME={folder}` en `env`, para que las cachés como `HF_HOME` queden donde sí puede escribir.",
  "home.mount":
    "Monta un `emptyDir` y apunta `HOME` a él, porque con `readOnlyRootFilesystem` no hay otro lugar donde escribir.",
  "unwritable.denied-volume": "El usuario de `{container}` no tiene permiso sobre `{name}`, en el volumen {volume}.",
  "unwritableAdvice.denied-volume":
    "Pon `fsGroup` en el `securityContext` del pod, o indica en `runAsUser` al dueño de los archivos.",
  "unwritable.denied-image": "El usuario de `{container}` no tiene permiso sobre `{name}`.",
  "unwritableAdvice.denied-image":
    "Escribe en `{folder}`, monta un volumen en `{name}` o asigna esa ruta a este usuario en la imagen.",
  "unwritable.read-only-volume": "`{container}` escribe en `{name}`, pero el volumen {volume} es de solo lectura.",
  "unwritableAdvice.read-only-volume": "Escribe en `{folder}`, o monta ahí un volumen con escritura, sin `readOnly`.",
  "unwritable.read-only-image":
    "`{container}` escribe fuera de sus volúmenes, donde su sistema de archivos es de solo lectura.",
  "unwritableAdvice.read-only-image":
    "Monta un `emptyDir` en esa ruta, porque con `readOnlyRootFilesystem` solo puede escribir en volúmenes.",
  "storage.writeInRun": "Haz que el programa escriba en `/tmp`, y sus resultados en `/output`.",
  "full.volume": "El volumen {volume} está lleno.",
  "full.probably": "`{container}` se quedó sin espacio en disco, probablemente en {volume}.",
  "full.node": "`{container}` se quedó sin espacio en el disco de `{node}`.",
  "full.growClaim":
    "Libera espacio en {volume}, por ejemplo borrando checkpoints viejos, o sube el `storage` del PersistentVolumeClaim.",
  "full.growVolume":
    "Escribe menos en {volume} o usa un volumen más grande: un `emptyDir` no pasa de su `sizeLimit` ni del disco del nodo.",
  "full.mount": "Guarda los archivos grandes, y las cachés como `HF_HOME`, en un volumen con espacio suficiente.",
  "full.writeLess": "Escribe menos: guarda menos checkpoints y borra las descargas que ya no hagan falta.",
  "noFile.anywhere": "`{container}` necesita un archivo o una carpeta que no existe: `{name}`.",
  "noFile.inVolume": "En el volumen {volume} falta lo que `{container}` busca en `{name}`.",
  "noFile.fillVolume":
    "Copia `{name}` a ese volumen o corrige la ruta, y ten en cuenta que un montaje oculta lo que la imagen tiene ahí.",
  "noFile.mount": "Corrige la ruta `{name}`, o incluye el archivo en la imagen o en un volumen.",
  "noFile.mounts": "Esa ruta no está en ninguno de sus volúmenes: {volume}",
  "noFile.attach":
    "Corrige la ruta `{name}` o adjúntalo con `file`: una ejecución solo tiene su imagen y lo que adjuntes.",
  "cause.line-ends":
    "No se puede ejecutar el intérprete del script, casi siempre porque el script tiene saltos de línea de Windows (CRLF).",
  "advice.line-ends":
    "Guárdalo con saltos de línea de Unix (LF, como hace `dos2unix`) y comprueba que la imagen tenga lo que indica su línea `#!`.",
  "cause.no-model": "En el hub no hay un modelo ni un dataset con ese nombre, o es privado.",
  "advice.no-model": "Revisa el nombre y la revisión; si es privado en Hugging Face, necesita un token en `HF_TOKEN`.",
  "cause.file-corrupt": "Un archivo que lee el programa está incompleto o no es lo que indica su nombre.",
  "advice.file-corrupt":
    "Vuelve a descargarlo o a generarlo; tras un `git clone` puede ser solo un puntero hasta que hagas `git lfs pull`.",

  "cause.no-module": "Python no encuentra el módulo `{name}` en `{image}`.",
  "advice.no-module": "Instala `{name}` en la imagen o, si es código tuyo, añade su carpeta a `PYTHONPATH` en `env`.",
  "cause.no-package": "pip no encuentra `{name}` para el Python de esta imagen.",
  "advice.no-package":
    "Revisa el nombre y la versión de `{name}`, y que el pod llegue al índice de paquetes, o instálalo en la imagen.",
  "library.named": "La biblioteca `{name}` no está en `{image}`, o no está donde la busca el programa.",
  "library.cuda": "A `{image}` le falta una biblioteca de CUDA que el framework necesita.",
  "library.matchCuda":
    "Usa una imagen con las versiones de CUDA y cuDNN que espera el framework, como su imagen oficial para GPU.",
  "library.install":
    "Instala en la imagen el paquete del sistema que incluye `{name}`, o añade su carpeta a `LD_LIBRARY_PATH` en `env`.",
  "library.withCuda":
    "Usa una imagen cuyos CUDA y cuDNN incluyan `{name}`, como la imagen oficial del framework para GPU.",
  "cause.no-compiler":
    "El programa compila código mientras se ejecuta, y `{image}` no trae las herramientas necesarias.",
  "advice.no-compiler":
    "Usa una imagen `devel`, que trae `nvcc` y `gcc`, y añade `ninja` o las cabeceras de Python si el log las menciona.",
  "cause.numpy-version": "Un paquete de `{image}` se compiló para otra versión de NumPy.",
  "advice.numpy-version": "Actualiza ese paquete, o instala `numpy==1.26.4` en la imagen.",
  "cause.binary-conflict":
    "Un paquete de `{image}` se compiló para otra versión del framework, de CUDA o de una biblioteca del sistema.",
  "advice.binary-conflict": "Reinstala ese paquete en la variante que corresponda al framework y al CUDA de la imagen.",
  "cause.new-model": "El software de `{image}` no reconoce este tipo de modelo.",
  "advice.new-model":
    "Usa una imagen más reciente, o actualiza la biblioteca que carga el modelo, como `transformers`.",
  "cause.version-conflict": "Las versiones de los paquetes de `{image}` no son compatibles entre sí o con tu código.",
  "advice.version-conflict": "Fija el paquete que menciona el error en la versión para la que se escribió el código.",
  "cause.weights-only": "Desde PyTorch 2.6, `torch.load` rechaza un checkpoint que contenga algo más que pesos.",
  "advice.weights-only":
    "Pasa `weights_only=False`, pero solo si confías en el archivo, porque así puede ejecutar código.",

  "token.none": "El modelo o dataset es restringido o privado, y `{container}` no tiene un token de Hugging Face.",
  "token.pass": "Acepta su licencia y pasa el token de esa cuenta como `HF_TOKEN`, desde un Secret.",
  "token.passInRun":
    "Acepta su licencia y pon un token de solo lectura en `env` como `HF_TOKEN`; revócalo después, porque pasa por el chat.",
  "token.refused": "Hugging Face no acepta el token que tiene el programa.",
  "token.renew": "Pon en `HF_TOKEN` un token válido, de una cuenta con acceso al modelo.",
  "cause.no-model-access": "El modelo es restringido, y la cuenta del token no tiene acceso.",
  "advice.no-model-access":
    "Pide acceso en la página del modelo, y permite que el token de `HF_TOKEN` lea repositorios restringidos.",
  "credentials.summary": "`{container}` no tiene una clave o un token válidos para un servicio que usa.",
  "credentials.pass": "Pasa {variables} en `env`, desde un Secret.",
  "credentials.passInRun":
    "Pon {variables} en `env`, con pocos permisos, y revoca la clave después, porque pasa por el chat.",
  "credentials.key": "la clave de ese servicio",
  "credentials.noWandb": "Para prescindir de Weights & Biases, pon `WANDB_MODE=disabled` en `env`.",
  "unreachable.host": "`{container}` no logra conectarse a `{name}`.",
  "unreachable.some": "`{container}` no logra conectarse a un servidor que necesita.",
  "unreachable.check": "Revisa la dirección; si aquí los pods no tienen internet, incluye los archivos en la imagen.",
  "unreachable.egress": "Revisen el DNS del clúster, su proxy y las NetworkPolicies del namespace.",
  "cause.rate-limited": "Un servidor rechazó al programa por hacer demasiadas solicitudes.",
  "advice.rate-limited":
    "Inténtalo más tarde, identifícate con un token (`HF_TOKEN` en Hugging Face) o guarda la descarga para la próxima vez.",
  "cause.certificate": "`{container}` no confía en el certificado de un servidor, que puede ser el de un proxy.",
  "advice.certificate":
    "Añade a la imagen el certificado de la autoridad, e indícalo en `SSL_CERT_FILE` y `REQUESTS_CA_BUNDLE`.",
  "cause.offline": "Las descargas están desactivadas, y el modelo no está en la caché.",
  "advice.offline": "Apunta `HF_HOME` a una caché que lo tenga, o quita `HF_HUB_OFFLINE` y `local_files_only`.",

  "rendezvous.noService":
    "Los workers buscan `{name}`, que no tiene dirección porque no existe el Service `{service}`.",
  "rendezvous.rename": "Usa `{name}` como dirección del master, en `MASTER_ADDR` o en la opción del lanzador.",
  "rendezvous.create":
    "Crea para estos pods el Service headless `{service}` (`clusterIP: None`) e indícalo como su `subdomain`.",
  "rendezvous.noEndpoints": "Los workers buscan `{name}`, pero el Service `{service}` no tiene ningún pod listo.",
  "rendezvous.select":
    "Haz que el `selector` de `{service}` coincida con las etiquetas de los pods, y ponle `publishNotReadyAddresses: true`.",
  "rendezvous.silent": "`{container}` no logró conectarse al master, donde se reúnen los workers.",
  "rendezvous.check":
    "Comprueba que el pod del master esté en marcha, que `MASTER_ADDR` y su puerto sean correctos y que ninguna NetworkPolicy los bloquee.",
  "rendezvous.notLocalhost":
    "Pon en `MASTER_ADDR` el nombre del primer pod en un Service headless: `localhost` es cada pod para sí mismo.",
  "rendezvous.incomplete": "No se han unido todos los workers que el programa espera.",
  "rendezvous.count":
    "Ajusta `--nnodes` o `WORLD_SIZE` a los pods que se ejecutan, y comprueba que arranquen todos juntos.",
  "rendezvous.standalone":
    "Una ejecución es un solo pod, así que lánzala en `command` para una sola máquina, como con `torchrun --standalone`.",
  "cause.nccl-network": "Los workers no logran abrir las conexiones entre ellos.",
  "advice.nccl-network":
    "Pon `NCCL_SOCKET_IFNAME=eth0` y `GLOO_SOCKET_IFNAME=eth0` en `env`, y `NCCL_IB_DISABLE=1` si falla InfiniBand.",
  "cause.peer-lost": "`{container}` se detuvo porque otro worker se cayó o se quedó atrás.",
  "advice.peer-lost":
    "Busca el worker que falló primero; si no falló ninguno, comprueba que todos los ranks hagan los mismos pasos.",
  "rayRequest.summary":
    "Una tarea o un actor de Ray pide más de lo que tiene cualquier nodo de Ray, así que nunca empieza.",
  "rayRequest.has": "El propio `{container}` {gpus, plural, =0{no tiene GPU} other{tiene # GPU}}",
  "rayRequest.askLess": "Baja su `num_gpus` o `num_cpus`, o dale esa cantidad a cada pod de un grupo de workers.",
  "rayRequest.askLessInRun": "Baja su `num_gpus` o `num_cpus`, o vuelve a ejecutarlo con más `gpus` o `cpu`.",

  "cause.port-in-use": "Dos procesos quieren usar el mismo puerto.",
  "advice.port-in-use": "Dale otro puerto a uno de ellos, con una opción como `--master_port` o `--port`.",
  "cause.no-launcher": "El programa espera que un lanzador defina `{name}`, y ninguno lo hizo.",
  "advice.no-launcher": "Lánzalo con `torchrun` en `command`, en lugar de `python`.",
  "cause.remote-code": "El modelo trae su propio código, que no se ejecuta sin tu permiso.",
  "advice.remote-code": "Si confías en sus autores, pasa `trust_remote_code=True` o `--trust-remote-code`.",
  "cause.long-context": "El contexto solicitado es más largo que el que admite el modelo.",
  "advice.long-context": "Baja `--max-model-len` a {name} o menos.",
  "cause.bad-argument": "El programa de `{container}` no acepta los argumentos que recibió.",
  "advice.bad-argument": "Corrige el argumento que menciona, según el `--help` de esta versión.",
  "cause.no-variable": "El script necesita la variable `{name}`, que no está definida.",
  "advice.no-variable": "Define `{name}` en `env`.",
  "cause.no-terminal": "El programa hace una pregunta, y en un pod nadie puede responder.",
  "advice.no-terminal": "Pasa la respuesta como argumento o en `env`, en lugar de usar `input()`.",
  "cause.lost-and-found": "Triton toma la carpeta `lost+found` del volumen por un modelo, y por eso se detiene.",
  "advice.lost-and-found": "Guarda los modelos en una subcarpeta del volumen e indícala en `--model-repository`.",
  "cause.model-config": "Triton no puede cargar el modelo `{name}`, y por eso se detiene.",
  "advice.model-config": "Corrige su `config.pbtxt` y guarda sus archivos en una carpeta numerada, como `{name}/1/`.",
  "cause.fork": "El programa hace un fork después de iniciar CUDA, y CUDA no lo permite.",
  "advice.fork": "Usa el método de inicio `spawn`, o no uses CUDA en los workers del data loader.",

  "cause.label-range": "Una etiqueta de los datos queda fuera de las clases del modelo; la GPU no tiene la culpa.",
  "advice.label-range": "Numera las etiquetas desde 0, y haz que `n_classes` sea la mayor más uno.",
  "cause.index-range": "Un índice, como el id de un token, se sale de un tensor; la GPU no tiene la culpa.",
  "advice.index-range":
    "Comprueba que el embedding sea tan grande como el vocabulario y que ninguna entrada supere el largo que admite el modelo.",
  "cause.illegal-access": "Un kernel accedió a memoria de la GPU que no le corresponde.",
  "advice.illegal-access":
    "Revisa sus índices y punteros: `compute-sanitizer`, o `CUDA_LAUNCH_BLOCKING=1` en `env`, muestra dónde ocurre.",
  "cause.kernel-assert":
    "Falló una comprobación dentro de un kernel, casi siempre por una etiqueta o un índice fuera de rango.",
  "advice.kernel-assert":
    "Vuelve a ejecutarlo con `CUDA_LAUNCH_BLOCKING=1` en `env`, para que el traceback muestre la línea.",
  "cause.checkpoint-mismatch": "Las capas del checkpoint no coinciden con las del modelo.",
  "advice.checkpoint-mismatch":
    "Construye el modelo igual que cuando se guardó, y quita el prefijo `module.` de las claves si lo tienen.",
  "cause.device-mix": "El programa mezcla tensores que están en dispositivos distintos.",
  "advice.device-mix":
    "Mueve el modelo y todas las entradas con `.to(device)`, y llama a `.cpu()` antes de `.numpy()`.",
  "cause.type-mix": "Un tensor tiene un tipo de dato distinto del que espera la operación.",
  "advice.type-mix": "Convierte las entradas al tipo del modelo con `.to(dtype)`, o usa `torch.autocast`.",
  "cause.shape-mix": "Un tensor tiene una forma distinta de la que espera la operación.",
  "advice.shape-mix":
    "Haz coincidir el tamaño de la entrada con el de la capa, en la última línea de tu código que aparece en el traceback.",
  "failure.correct": "Corrige ese error y vuelve a ejecutarlo.",

  "cause.old-cpu": "El programa usa una instrucción de CPU que `{node}` no tiene, casi siempre AVX2 o AVX-512.",
  "advice.old-cpu":
    "Compílalo sin `-march=native` (`GGML_NATIVE=OFF` en llama.cpp), o usa un nodo con una CPU más nueva.",
  "cause.whole-card-query":
    "El programa consulta a NVML por la tarjeta entera, algo que no se permite desde una parte, como una partición MIG.",
  "advice.whole-card-query": "Pide una GPU entera, o usa una versión del programa compatible con MIG.",
  "cause.fast-download": "Falló la descarga rápida de Hugging Face, algo habitual detrás de un proxy o un firewall.",
  "advice.fast-download": "Pon `HF_HUB_DISABLE_XET=1` y `HF_HUB_ENABLE_HF_TRANSFER=0` en `env`.",
  "cause.locked-memory": "`{container}` no puede bloquear tanta memoria como necesita InfiniBand.",
  "advice.locked-memory":
    "Pon `NCCL_IB_DISABLE=1` en `env` o, para seguir usando InfiniBand, dale al contenedor la capability `IPC_LOCK`.",
  "cause.peer-access": "Las GPU de `{container}` no pueden acceder directamente a la memoria de las otras.",
  "advice.peer-access": "Pon `NCCL_P2P_DISABLE=1` en `env`.",
  "cause.open-files": "El programa superó el límite de archivos abiertos, a menudo por los workers del data loader.",
  "advice.open-files": "Baja `num_workers`, o sube el límite con `ulimit -n` antes de lanzar el programa.",
  "cause.no-ollama": "El comando `ollama` no encuentra ningún servidor de Ollama en marcha.",
  "advice.no-ollama":
    "Lanza primero `ollama serve` y espera a que responda, o apunta `OLLAMA_HOST` a uno que esté en marcha.",
  "cause.unused-parameters":
    "Algunos parámetros del modelo no recibieron gradiente, y `DistributedDataParallel` lo espera para todos.",
  "advice.unused-parameters":
    "Pasa `find_unused_parameters=True`, o congela las capas que no intervienen en la pérdida.",
  "cause.renamed-argument": "La biblioteca de entrenamiento de `{image}` no tiene el argumento `{name}`.",
  "advice.renamed-argument":
    "Cambia `{name}` por su nombre en esta versión, o fija `transformers` y `trl` en las versiones que espera el código.",
  "cause.half-weights": "Entrenar con `fp16` requiere pesos en float32, y estos se cargaron en float16.",
  "advice.half-weights":
    "Carga como `torch.float32` los pesos que entrenas, o entrena con `bf16` si la tarjeta lo admite.",

  "amdAccess.summary":
    "`{container}` no logra abrir una GPU de AMD, casi siempre porque su usuario no tiene permiso sobre `/dev/kfd`.",
  "amdAccess.groups":
    "Pide `amd.com/gpu`, y pon en `supplementalGroups` los id de los grupos `render` y `video` del nodo.",

  "noRight.named": "El programa usa la ServiceAccount `{account}`, que no tiene el permiso `{right}`.",
  "noRight.some": "Kubernetes rechazó una solicitud del programa, que usa la ServiceAccount `{account}`.",
  "noRight.grant":
    "Pide que vinculen `{account}` a un {role} que permita `{right}`, o indica en `serviceAccountName` una cuenta que lo tenga.",
  "noRight.grantSome":
    "Pide que vinculen `{account}` a un Role que lo permita, o indica en `serviceAccountName` una cuenta que lo tenga.",
  "noRight.inRun":
    "Haz que el programa trabaje dentro de su pod, porque una ejecución no tiene un Role para la API de Kubernetes.",

  "gpuMemory.limit": "`{container}` se quedó sin memoria de GPU con su propio límite, `{limit}`.",
  "gpuMemory.raise": "Sube `{name}`, o usa un batch o un modelo más pequeño.",
  "gpuMemory.slice": "`{container}` se quedó sin memoria de GPU, de la que solo tiene una partición MIG, `{slice}`.",
  "gpuMemory.larger":
    "Usa un batch o un modelo más pequeño, o pide una GPU entera o una partición mayor que `{slice}`.",
  "gpuMemory.shared":
    "`{container}` se quedó sin memoria de GPU en una tarjeta compartida, cuya memoria también pueden usar otros pods.",
  "gpuMemory.alone":
    "Usa un batch o un modelo más pequeño, o una tarjeta sin compartir: pedir más fracciones no da más memoria.",
  "gpuMemory.lower": "Baja `{name}`, o usa una tarjeta con más memoria.",

  "slices.mig":
    "`{container}` reparte el trabajo entre varias GPU, pero tiene particiones MIG, y un programa solo puede usar una.",
  "slices.time":
    "`{container}` reparte el trabajo entre varias GPU, pero tiene fracciones de tiempo, que pueden ser de una misma tarjeta.",
  "slices.one": "Pon {options} en 1 y pide una sola parte, o pide GPU enteras.",

  "wrongProbe.command": "El `{probe}` de `{container}` ejecuta `{name}`, que no está en su imagen.",
  "probeFix.command":
    "Instala `{name}` en la imagen, o usa en `{probe}` una comprobación que no lo necesite, como `httpGet`.",
  "wrongProbe.path": "El `{probe}` de `{container}` consulta una ruta que el programa no ofrece.",
  "probeFix.path": "Pon en el `path` de `{probe}` una ruta que el programa atienda, como `/health` en vLLM.",
  "wrongProbe.login": "El `{probe}` de `{container}` consulta una ruta que exige autenticación.",
  "probeFix.login": "Pon en el `path` de `{probe}` una ruta que no pida clave, como `/health`, o usa `tcpSocket`.",
  "wrongProbe.scheme": "El `{probe}` de `{container}` usa HTTPS, y el programa responde por HTTP.",
  "probeFix.scheme": "Pon `scheme: HTTP` en `{probe}`.",
  "wrongProbe.port": "`{container}` escucha en el puerto {name}, y su `{probe}` consulta otro.",
  "probeFix.port": "Pon {name} en el `port` de `{probe}`.",
  "wrongProbe.host": "`{container}` solo escucha en `localhost`, adonde su `{probe}` no llega.",
  "probeFix.host": "Haz que el programa escuche en `0.0.0.0`, con una opción como `--host`.",

  "named.bad-argument": "Corrige el argumento `{name}`, según el `--help` de esta versión.",
  "named.binary-conflict": "Reinstala `{name}` en la variante que corresponda al framework y al CUDA de la imagen.",
  "named.version-conflict": "Fija `{name}` en la versión para la que se escribió el código que lo usa.",
  "named.new-model":
    "Usa una imagen más reciente, o actualiza la biblioteca que carga el modelo, como `transformers`, a una versión que admita `{name}`.",
  "named.no-model": "Revisa el nombre `{name}`; si es privado en Hugging Face, necesita un token en `HF_TOKEN`.",
  "named.no-command":
    "Corrige `{name}` en el comando, o inclúyelo en la imagen, con permiso de ejecución y en el `PATH`.",
  "named.unreachable":
    "Revisa la dirección `{name}`; si aquí los pods no tienen internet, incluye los archivos en la imagen.",
  "named.read-only":
    "Monta un `emptyDir` para `{name}`, porque con `readOnlyRootFilesystem` solo puede escribir en volúmenes.",

  "cause.kernel-too-large":
    "Un kernel de Triton necesita más memoria en el chip de la que tiene esta {card}; no se debe a `/dev/shm`.",
  "advice.kernel-too-large": "Baja el `num_stages` o el tamaño de bloque del kernel, o usa otro modelo de tarjeta.",
  "cause.open-key": "SSH ignora la clave `{name}` porque otros usuarios pueden leerla.",
  "advice.open-key": "Monta `{name}` con `defaultMode: 0600` y sin `fsGroup`, o usa una copia con esos permisos.",
  "cause.ssh-refused": "`{container}` no logra entrar por SSH, porque el otro extremo no acepta su clave.",
  "advice.ssh-refused":
    "En los workers de MPI, pon `StrictModes no` en `sshd_config` y apunta `sshAuthMountPath` al `.ssh` del usuario.",
  "cause.no-ray": "El programa busca un clúster de Ray en marcha y no encuentra ninguno.",
  "advice.no-ray":
    "Pon en `RAY_ADDRESS` la dirección del head, o llama a `ray.init()` sin dirección para iniciar Ray en este pod.",
  "cause.no-cuda-stub": "El programa compila código mientras se ejecuta, y el enlazador no encuentra `libcuda.so`.",
  "advice.no-cuda-stub": "Usa una imagen `devel` y pon `LIBRARY_PATH=/usr/local/cuda/lib64/stubs` en `env`.",
  "cause.jax-libraries": "JAX no logra cargar `{name}`, casi siempre porque otro CUDA tiene prioridad sobre el suyo.",
  "advice.jax-libraries":
    "Quita `LD_LIBRARY_PATH` antes de lanzar el programa, o reinstala `jax[cuda12]`, que incluye `{name}`.",
  "cause.no-config": "El programa no encuentra un `config.json` válido para el modelo `{name}`.",
  "advice.no-config":
    "Comprueba que `{name}` sea la carpeta o el nombre del modelo; si está en el hub, necesita red y quizá `HF_TOKEN`.",
  "cause.model-class": "`{name}` no puede cargar este tipo de modelo.",
  "advice.model-class": "Cambia `{name}` por la clase que se usa en la página del modelo.",
  "cause.loss-scale": "Los gradientes se desbordan una y otra vez en float16, y DeepSpeed detuvo el entrenamiento.",
  "advice.loss-scale": "Entrena con `bf16` en lugar de `fp16` si la tarjeta lo admite, o baja la tasa de aprendizaje.",
  "cause.device-map": "ZeRO-3 de DeepSpeed reparte los pesos por su cuenta, y el programa pide un reparto propio.",
  "advice.device-map": "Quita `device_map` y `low_cpu_mem_usage` de `from_pretrained`.",
};
