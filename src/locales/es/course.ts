import { course as english } from "../en/course.ts";

export const course: Record<keyof typeof english, string> = {
  "feature.off":
    "`/gpu {feature}` está desactivado para tu grupo. El equipo docente puede agregar `{feature}` a `features` en la configuración.",
  "feature.forbidden":
    "El clúster no me permite hacer eso en `{namespace}`. El equipo docente puede ver qué falta con `gpubot check`.",
  "command.test": "Comprueba una GPU: modelo, memoria, driver y versión de CUDA",
  "command.dev": "Abre por un tiempo un pod con shell, para usar con /gpu exec",
  "command.exec": "Ejecuta un comando en tu shell o en un pod en marcha, y copia archivos",
  "command.report": "La tabla de la entrega: una ejecución perfilada junto a GPGPU-Sim y Accel-Sim",
  "option.file": "Un .cu, .py, .sh o .zip para compilar y ejecutar (1 MB como máximo)",
  "option.profile": "Ejecutarlo otra vez con Nsight Compute, para /gpu report",
  "option.preset": "Una imagen o una predefinida (por defecto, cuda)",
  "option.fileIn": "Un archivo o zip para poner en la carpeta de trabajo",
  "option.execCommand": "Por ejemplo: nvcc -o add add.cu && ./add",
  "option.get": "Un archivo o carpeta para traer después",
  "option.execIn": "Dónde: una ejecución o algo aplicado (por defecto, tu shell)",
  "option.wait": "Cuánto esperarlo (por defecto 1m, como máximo 10m)",
  "option.profiled": "Una ejecución enviada con profile (por defecto, la más reciente)",
  "option.gpgpuSim": "Lo que imprimió GPGPU-Sim, como archivo",
  "option.accelSim": "Lo que imprimió Accel-Sim, como archivo",
  "option.kernel": "El nombre del kernel, si hay varios",
  "button.results": "Resultados",
  "invalid.profile":
    "**profile**: necesito saber qué perfilar. Adjunta un archivo en `file` o indica un `command`. Ejemplo: `command:./matmul`",
  "fact.file": "Archivo",
  "purpose.test": "prueba de GPU",
  "purpose.dev": "shell",
  "card.compiler": "Lo que dice el compilador",
  "card.shellOpen":
    "La shell está abierta. Usa `/gpu exec` en el hilo de esta tarjeta, o en cualquier parte de este canal con `run:{id}`.",
  "ended.notCompiled": "Falló: no compiló, así que no se ejecutó nada. Corrige el primer error y envíalo de nuevo.",
  "ended.idle": "La shell se cerró después de {took}, porque no se ejecutaba nada en ella.",
  "gpuTest.works": "La GPU responde",
  "gpuTest.gpu": "`{model}` · memoria {memory} · driver {driver}",
  "gpuTest.cuda": "El CUDA más nuevo que admite este driver es **{cuda}**. Elige imágenes de esa versión o anteriores.",
  "results.title": "Resultados de {id}",
  "results.leftOut":
    "No se incluyó: {files}. Traigo como máximo {bytes} y {max} archivos, así que comprime los grandes o escribe menos.",
  "results.cut": "No pude leer todos los archivos del nodo, así que puede faltar alguno.",
  "results.noShell":
    "Mi ayudante necesita una shell y no puede iniciarse en esta imagen, así que los archivos de `/output` no vuelven. Al programa no le afecta.",
  "results.expired":
    "Esos archivos ya no están: los guardo {kept} como máximo. El mensaje en el que los publiqué todavía los tiene.",
  "results.ofAttempt": "Resultados de {id}, de su intento perdido {number}",
  "dev.title": "La shell de {id}",
  "dev.how":
    "Prueba `/gpu exec command:nvidia-smi`. Cada comando empieza de cero en `/work`, donde se conservan tus archivos. En un hilo, todo el grupo ve las respuestas.",
  "dev.files": "`file` copia un archivo adentro, y `get` trae uno de vuelta.",
  "dev.closes":
    "Se cierra tras {idle} sin nada en ejecución, o al llegar a su límite de tiempo, y sus archivos se pierden. Cuando termines, pulsa Cancelar en su tarjeta para liberar la GPU.",
  "exec.title": "En {name}",
  "exec.copied": "Copiado: {files}.",
  "exec.ended": "Código de salida {exitCode}.",
  "exec.stillRuns":
    "No había terminado tras {waited}, así que dejé de escuchar; puede que siga en marcha. Espera más con `time`, o usa `/gpu run` para trabajos largos.",
  "exec.nothingAt": "No hay ningún archivo en `{path}`.",
  "exec.sayWhat":
    "Indica un `command`, un archivo para copiar en `file`, o una ruta para traer en `get`. Ejemplo: `command:nvidia-smi`",
  "exec.noShell":
    "Tu grupo no tiene ninguna shell abierta. Abre una con `/gpu dev`, o indica en `run` algo que esté en marcha.",
  "exec.notRunning": "`{name}` no está en marcha, así que no hay dónde entrar. `/gpu status` muestra cómo está.",
  "exec.notMine": "Yo no creé `{name}`, y solo entro en los pods que creé. Usa `kubectl exec`.",
  "exec.failed": "No pude ejecutar eso en `{name}`: `{detail}`",
  "exec.notCopied": "No pude escribir el archivo en la carpeta de trabajo del pod, así que no ejecuté nada: `{detail}`",
  "report.notEnded": "`{id}` todavía no terminó. Vuelve a pedirlo cuando te avise.",
  "report.notRun": "`{name}` no es una ejecución mía. Envía el programa con `/gpu run` y `profile:True`.",
  "status.loads": "CPU y memoria en uso",
  "status.load": "{name} · CPU {cpu} · memoria {memory}",
  "help.test": "`/gpu test`: comprueba que una GPU responde, y cuál es",
  "help.file": "`/gpu run image:cuda file:vector_add.cu`: compila y ejecuta un `.cu`, o un `.py`, `.sh` o zip",
  "help.results": "Lo que tu programa escriba en `/output` se publica aquí cuando termina.",
  "help.report": "`/gpu report`: la tabla de la entrega, a partir de una ejecución enviada con `profile:True`",
  "help.dev": "`/gpu dev`: un pod con shell, en el que `/gpu exec` ejecuta tus comandos",
  "help.exec": "`/gpu exec`: un comando en un pod en marcha",
};
