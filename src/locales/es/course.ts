import { course as english } from "../en/course.ts";

export const course: Record<keyof typeof english, string> = {
  "feature.off":
    "`/gpu {feature}` está desactivado para tu grupo. El equipo docente puede agregar `{feature}` a `features` en la configuración.",
  "feature.forbidden":
    "El clúster no me permite hacer eso en `{namespace}`. El equipo docente puede ver qué falta con `gpubot check`.",
  "command.test": "Prueba una GPU y muestra su modelo, memoria, driver y versión de CUDA",
  "command.dev": "Abre un pod con shell por tiempo limitado, para usarlo con /gpu exec",
  "command.exec": "Ejecuta un comando en tu shell o en un pod en marcha, y copia archivos",
  "command.report": "La tabla de la entrega: una ejecución perfilada junto a GPGPU-Sim y Accel-Sim",
  "option.file": "Un .cu, .py, .ipynb, .sh o .zip para compilar y ejecutar (1 MB como máximo)",
  "option.profile": "Lo ejecuta una segunda vez con Nsight Compute, para /gpu report",
  "option.preset": "Una imagen, o el nombre de una predefinida (por defecto, cuda)",
  "option.fileIn": "Un archivo o zip para copiar a la carpeta de trabajo",
  "option.execCommand": "Por ejemplo: nvcc -o add add.cu && ./add",
  "option.get": "Un archivo o carpeta para descargar al terminar",
  "option.execIn": "Dónde: una ejecución o algo creado con /gpu apply (por defecto, tu shell)",
  "option.wait": "Cuánto esperar a que termine (por defecto, 1m; como máximo, 10m)",
  "option.profiled": "Una ejecución enviada con profile (por defecto, la más reciente)",
  "option.gpgpuSim": "Un archivo con la salida de GPGPU-Sim",
  "option.accelSim": "Un archivo con la salida de Accel-Sim",
  "option.kernel": "El nombre del kernel, si hay varios",
  "button.results": "Resultados",
  "invalid.profile":
    "**profile**: necesito saber qué perfilar. Adjunta un archivo en `file` o indica un `command`. Ejemplo: `command:./matmul`",
  "fact.file": "Archivo",
  "purpose.test": "prueba de GPU",
  "purpose.dev": "shell",
  "card.compiler": "Mensajes del compilador",
  "card.shellOpen":
    "La shell está abierta. Usa `/gpu exec` en el hilo de esta tarjeta, o en cualquier parte de este canal con `run:{id}`.",
  "ended.notCompiled": "Falló: no compiló, así que no se ejecutó nada. Corrige el primer error y envíalo de nuevo.",
  "ended.idle": "La shell se cerró después de {took}, porque no se ejecutaba nada en ella.",
  "gpuTest.works": "La GPU responde",
  "gpuTest.gpu": "`{model}` · memoria {memory} · driver {driver}",
  "gpuTest.cuda": "Este driver admite hasta CUDA **{cuda}**. Elige imágenes de esa versión o de una anterior.",
  "results.title": "Resultados de {id}",
  "results.leftOut":
    "Quedó afuera: {files}. Puedo entregar hasta {bytes} y {max} archivos, así que comprime los más grandes o genera menos.",
  "results.cut": "No pude leer todos los archivos del nodo, así que puede faltar alguno.",
  "results.noShell":
    "Esta imagen no tiene shell, y sin ella no puedo recuperar los archivos de `/output`. Esto no afecta a tu programa.",
  "results.expired":
    "Ya no tengo esos archivos: los guardo {kept} como máximo. Siguen adjuntos al mensaje en el que los publiqué.",
  "results.ofAttempt": "Resultados de {id}, del intento {number}, que se interrumpió",
  "dev.title": "La shell de {id}",
  "dev.how":
    "Prueba `/gpu exec command:nvidia-smi`. Cada comando empieza de cero en `/work`, donde se conservan tus archivos. En un hilo, todo el grupo ve las respuestas.",
  "dev.files": "Con `file` subes un archivo y con `get` descargas uno.",
  "dev.closes":
    "Se cierra después de {idle} de inactividad o al llegar a su límite de tiempo, y sus archivos se pierden. Cuando termines, presiona Cancelar en su tarjeta para liberar la GPU.",
  "exec.title": "En {name}",
  "exec.copied": "Copiado: {files}.",
  "exec.ended": "Código de salida {exitCode}.",
  "exec.stillRuns":
    "No terminó en {waited}, así que dejé de esperar; puede que siga en marcha. Aumenta `time`, o usa `/gpu run` para los trabajos largos.",
  "exec.nothingAt": "No hay ningún archivo en `{path}`.",
  "exec.sayWhat":
    "Indica un comando en `command`, un archivo para subir en `file` o una ruta para descargar en `get`. Ejemplo: `command:nvidia-smi`",
  "exec.noShell":
    "Tu grupo no tiene ninguna shell abierta. Abre una con `/gpu dev`, o indica en `run` algo que esté en marcha.",
  "exec.notRunning":
    "`{name}` no está en marcha, así que no puedo ejecutar nada ahí. Consulta su estado con `/gpu status`.",
  "exec.notMine": "Solo puedo entrar en los pods que creé yo, y `{name}` no es uno de ellos. Usa `kubectl exec`.",
  "exec.failed": "No pude ejecutar eso en `{name}`: `{detail}`",
  "exec.notCopied": "No pude escribir el archivo en la carpeta de trabajo del pod, así que no ejecuté nada: `{detail}`",
  "report.notEnded": "`{id}` todavía no terminó. Repite el comando cuando te avise.",
  "report.notRun": "`{name}` no se envió con `/gpu run`. Envía el programa con ese comando y `profile:True`.",
  "status.loads": "CPU y memoria en uso",
  "status.load": "{name} · CPU {cpu} · memoria {memory}",
  "help.test": "`/gpu test`: verifica que una GPU responda y muestra su modelo",
  "help.file":
    "`/gpu run image:cuda file:vector_add.cu`: compila y ejecuta un `.cu`; también acepta `.py`, `.sh` y zip",
  "help.results": "Lo que tu programa escriba en `/output` se publica aquí cuando termina.",
  "help.report": "`/gpu report`: la tabla de la entrega, a partir de una ejecución enviada con `profile:True`",
  "help.dev": "`/gpu dev`: abre un pod con shell, donde puedes ejecutar comandos con `/gpu exec`",
  "help.exec": "`/gpu exec`: ejecuta un comando en un pod en marcha",
};
