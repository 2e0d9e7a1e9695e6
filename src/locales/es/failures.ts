import { failures as english } from "../en/failures.ts";

export const failures: Record<keyof typeof english, string> = {
  "cause.image-not-found": "La imagen `{image}` no se encontró en su registro.",
  "advice.image-not-found": "Comprueba que el nombre y el tag estén bien escritos y que la imagen se haya subido.",
  "cause.image-auth": "`{registry}` no permite descargar `{image}`: es privada, o ese repositorio no existe.",
  "advice.image-auth":
    "Revisa el nombre y, si es correcto, haz pública la imagen o usa un pull secret del mismo namespace que el pod.",
  "cause.image-rate-limited": "`{registry}` está limitando las descargas, así que ahora no se puede bajar `{image}`.",
  "advice.image-rate-limited":
    "Espera a que se renueve el límite, o baja esa imagen con credenciales o desde un mirror.",
  "cause.image-invalid": "`{image}` no es una imagen o un nombre de imagen válido.",
  "advice.image-invalid":
    "Escríbelo como `registro/nombre:tag`, en minúsculas y sin espacios, `https://` ni variables sin reemplazar.",
  "cause.image-arch": "La imagen `{image}` se compiló para un procesador distinto del que tiene el nodo.",
  "advice.image-arch": "Compílala para el nodo, normalmente con `docker build --platform linux/amd64`.",
  "cause.registry-unreachable": "El nodo no puede conectar con el registro `{registry}` para bajar `{image}`.",
  "advice.registry-unreachable":
    "Revisa la dirección del registro, que debe ser accesible desde el nodo y no solo desde tu computadora.",
  "image.reachRegistry":
    "Revisen el DNS, el proxy y los certificados del nodo. Un registro HTTP sin TLS debe declararse en cada nodo (`registries.yaml` en K3s).",
  "image.secretMissing": "Indica el pull secret {secrets}, que no existe en `{namespace}`",
  "image.secretRefused": "Su pull secret {secrets} es de otro registro, o no se acepta",
  "image.noSecret": "No tiene `imagePullSecrets`",
  "image.setPullSecret": "Para imágenes privadas, indiquen el `pullSecret` del grupo en la configuración.",
  "image.pulling": "`{node}` todavía está bajando `{image}`.",
  "image.pullingSince": "La descarga empezó el {since}. Una imagen de CUDA ocupa varios gigabytes.",
  "image.letItPull": "Déjalo seguir: volver a enviarlo no lo acelera.",

  "cause.config-missing": "Necesita un ConfigMap, un Secret o una clave de ellos que su namespace no tiene.",
  "advice.config-missing": "Créalo en el mismo namespace que el pod, o corrige el nombre.",
  "cause.mount-failed": "Uno de sus volúmenes no se puede montar en `{node}`.",
  "advice.mount-failed": "Corrige el volumen indicado arriba.",
  "cause.runtime-handler-missing":
    "Al runtime de contenedores de `{node}` le falta el handler de la RuntimeClass `{runtime}`.",
  "advice.runtime-handler-missing":
    "Instalen el NVIDIA Container Toolkit en el nodo y reinicien containerd. K3s solo lo busca al arrancar.",
  "cause.network-not-ready": "`{node}` no puede conectar el pod a la red.",
  "advice.network-not-ready": "Revisen el plugin de red de ese nodo, y si le quedan direcciones.",
  "cause.run-as-root":
    "El pod exige `runAsNonRoot`, y la imagen se ejecutaría como root o no indica un usuario numérico.",
  "advice.run-as-root": "Añade `runAsUser: 1000` a `securityContext`, o compila la imagen con `USER 1000`.",
  "cause.gpu-admission-failed":
    "`{node}` aceptó el pod y después no pudo darle una GPU. Tu programa no llegó a ejecutarse.",
  "advice.gpu-admission-failed":
    "Aparten el nodo con cordon, revisen sus tarjetas con `nvidia-smi` y reinicien el device plugin.",
  "rejected.summary": "`{node}` rechazó el pod porque allí no cabe.",
  "rejected.noNodeName": "Ejecútalo de nuevo, sin `nodeName`: ese campo se salta el scheduler y sus comprobaciones.",

  "evicted.summary": "El clúster retiró su pod de `{node}`, sin que el programa fallara.",
  "evicted.disk":
    "Fue desalojado por escribir en el disco del nodo más de lo permitido. No fue un problema de memoria.",
  "evicted.writeLess":
    "Escribe los archivos grandes en un volumen, o sube el límite de `ephemeral-storage` o el `sizeLimit`.",
  "evicted.again": "Vuelve a ejecutarlo, pidiendo tanta memoria y disco como use el programa.",
  "evicted.writeLessInRun":
    "Escribe menos, y borra las descargas que ya no hagan falta. El equipo docente puede subir la regla `mostDisk`, si el nodo tiene sitio.",
  "deadline.summary": "Se detuvo al llegar a su límite de tiempo de {limit}.",
  "deadline.ofJob":
    "El Job tiene `activeDeadlineSeconds: {seconds}`. Eso cuenta también la espera, y elimina el pod con su log.",
  "deadline.ofPod": "El pod tiene `activeDeadlineSeconds: {seconds}`",
  "deadline.longer": "Sube `activeDeadlineSeconds`.",
  "deadline.longerRun": "Ejecútala de nuevo con un `time` mayor.",
  "podless.summary": "El Job falló, y sus pods desaparecieron con sus logs.",
  "podless.keepThem": "Ejecútalo de nuevo con `restartPolicy: Never`, que conserva el pod fallido y su log.",

  "oom.summary": "`{container}` se quedó sin memoria: la RAM del nodo, no la de la GPU.",
  "oom.limit": "Su límite de memoria es {limit}, e incluye los archivos de un `/dev/shm` en memoria",
  "oom.noLimit": "No tiene límite de memoria, así que se agotó la del propio nodo",
  "oom.more": "Sube `memory` en sus requests y limits, o carga menos datos a la vez.",
  "oom.moreForRun": "Ejecútala de nuevo con más `memory`, o carga menos datos a la vez.",
  "runtime.summary": "`{container}` no recibió el driver de NVIDIA, así que no tiene GPU ni `nvidia-smi`.",
  "runtime.noLimit": "El contenedor no pide ninguna GPU",
  "runtime.noClass": "El pod no tiene `runtimeClassName`",
  "runtime.notTheImage":
    "El driver y `nvidia-smi` los aporta el runtime de NVIDIA. Ninguna imagen de CUDA los trae, así que cambiar la `-base` por otra no lo soluciona.",
  "runtime.addLimit": "Añade `nvidia.com/gpu: 1` a los límites del contenedor.",
  "runtime.askForRun": "Ejecútala de nuevo con `gpus:1`.",
  "runtime.addClass": "Añade `runtimeClassName: nvidia` al pod.",
  "runtime.setClass": "Creen la RuntimeClass `nvidia`, o indiquen la correcta como `runtimeClass` en la configuración.",
  "runtime.checkNode":
    "Revisen el driver y el NVIDIA Container Toolkit de `{node}`, y que la imagen no defina una variable `NVIDIA_*` que los oculte.",
  "runtime.gkeFolder": "`{container}` no encuentra el driver, que GKE guarda en `/usr/local/nvidia/lib64`.",
  "runtime.gkePath": "Añade `/usr/local/nvidia/lib64` a `LD_LIBRARY_PATH`, y `/usr/local/nvidia/bin` a `PATH`.",
  "runtime.gkePathForRun":
    "Vuelve a ejecutarlo con `env:LD_LIBRARY_PATH=/usr/local/nvidia/lib64` o, si nada cambia, con una imagen de CUDA anterior.",
  "driver.summary": "El CUDA de `{image}` es más nuevo que lo que admite el driver del nodo.",
  "driver.supports": "`{node}` tiene el driver {driver}, válido hasta CUDA {cuda}",
  "driver.buildOn": "Usa una imagen con CUDA {cuda} o anterior.",
  "driver.buildOlder": "Usa una imagen con una versión de CUDA no más nueva que la que muestra `nvidia-smi`.",
  "driver.halfUpdated":
    "El driver de `{node}` y sus bibliotecas son de versiones distintas, como tras una actualización sin reinicio.",
  "driver.reboot": "Reinicien `{node}` y comprueben que la imagen no trae sus propias bibliotecas del driver.",
  "driver.update": "Actualicen el driver del nodo y reinícienlo.",
  "cause.gpu-arch-mismatch": "El programa de `{container}` se compiló para una GPU distinta de la que recibió.",
  "advice.gpu-arch-mismatch": "Compila en el clúster con `-arch=native`, o indica el número `sm_` de esta tarjeta.",
  "cause.gpu-out-of-memory":
    "`{container}` agotó la memoria de la propia GPU, que no aumenta al subir el límite de memoria.",
  "advice.gpu-out-of-memory": "Usa un batch o un modelo más pequeño, menos precisión, o una tarjeta con más memoria.",
  "card.model": "La tarjeta de `{node}`: `{details}`",
  "card.timeSliced": "Se comparte por turnos (time-slicing), así que otros pods comparten su memoria.",
  "shm.moreForRun":
    "Vuelve a ejecutarlo con más `memory`, que es también el tamaño de su `/dev/shm`, o con menos workers de carga.",
  "cause.profiler-permission": "Nsight Compute no puede leer los contadores de la GPU (`ERR_NVGPUCTRPERM`).",
  "advice.profiler-permission":
    "Carguen el driver del nodo con `NVreg_RestrictProfilingToAdminUsers=0`. Los contadores dejarán ver algo del trabajo de otros usuarios.",

  "entryPoint.summary": "El programa que debe ejecutar `{container}` no está en `{image}`, o no se puede ejecutar.",
  "entryPoint.check":
    "Revisa el nombre y la ruta del comando. Un script necesita permiso de ejecución y saltos de línea de Unix.",
  "entryPoint.args":
    "Se tomó una opción como si fuera el programa. Indica también `command`: `args` reemplaza todo el CMD de la imagen.",
  "entryPoint.nvcc": "Usa una imagen `devel`: solo esas traen `nvcc`.",
  "cause.program-failed":
    "El programa de `{container}` terminó con el código {exitCode}, y no veo ninguna falla del clúster.",
  "cause.init-failing":
    "El contenedor init `{container}` falla con el código {exitCode}, así que el programa nunca empieza.",
  "failure.keepsEnding":
    "`{container}` termina una y otra vez con el código {exitCode} y se reinicia. Para un programa que termina, usa un Job.",
  "failure.initRuns":
    "El contenedor init `{container}` está en marcha desde {since}, y el programa espera a que termine.",
  "failure.segfault": "139 es un fallo de segmentación: el programa accedió a memoria que no le corresponde",
  "failure.restarts": "Se reinició {restarts, plural, one{una vez} other{# veces}}",
  "failure.readLog": "Lee su log y corrige lo que indica.",
  "empty.summary":
    "`{container}` terminó bien y no imprimió nada, así que probablemente tu programa no llegó a ejecutarse.",
  "empty.why": "Sin un comando, una imagen de CUDA o Ubuntu abre un shell, que termina al instante.",
  "empty.setCommand":
    "Pon tu programa en `command`, y haz que imprima sus resultados en vez de solo escribirlos en un archivo.",

  "sidecar.blocks": "{done} terminó, pero {running} mantiene vivo el pod, así que el Job nunca se completa.",
  "sidecar.stillHolds": "Mientras tanto, el pod sigue ocupando sus GPU y su cuota.",
  "sidecar.optOut":
    'Elimina el Job cuando tengas sus resultados. La próxima vez etiqueta la plantilla del pod con `sidecar.istio.io/inject: "false"`, o haz que el proxy se ejecute como sidecar nativo.',
  "sidecar.native":
    "Borra el Job cuando tengas sus resultados, y la próxima vez declara el auxiliar como init container con `restartPolicy: Always`.",
  "sidecar.missing": "Está en marcha, pero sin `istio-proxy`, así que la malla no puede llegar a él.",
  "sidecar.noLabel": "Al namespace `{namespace}` le falta la etiqueta `istio-injection=enabled`",
  "sidecar.notInjected":
    "`{namespace}` pide `istio-injection`, así que el pod se creó antes, o mientras el inyector no funcionaba",
  "sidecar.label": "Etiqueten el namespace.",
  "sidecar.recreate": "Cuando tenga la etiqueta, vuelve a crear el pod: el proxy solo se añade al crear un pod.",
};
