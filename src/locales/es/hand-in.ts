import { handIn as english } from "../en/hand-in.ts";

export const handIn: Record<keyof typeof english, string> = {
  "handIn.title": "Tabla para entregar",
  "handIn.titleFor": "Tabla para entregar: {kernel}",
  "handIn.run": "Ejecución {run}",
  "handIn.real": "GPU real",
  "handIn.kernel": "Kernel",
  "handIn.figure": "Métrica",
  "handIn.notes": "Notas",
  "handIn.time": "Tiempo (ms)",
  "handIn.processTime": "Tiempo* (ms)",
  "handIn.throughput": "Rendimiento ({unit})",
  "handIn.l2Throughput": "Rendimiento L2 (GB/s)",
  "handIn.l1": "Fallos de L1 (%)",
  "handIn.discrepancy": "discrepancia (%)",
  "handIn.missing": "falta",
  "handIn.gaps": "Qué falta",
  "handIn.sources": "De dónde salen los valores",
  "handIn.note": "**{where}:** {note}",
  "handIn.formula":
    "La discrepancia es (simulador − real) ÷ real × 100. Los valores de los simuladores y de Nsight Compute corresponden al primer lanzamiento del kernel. Usa la misma entrada en los tres y simula una GPU parecida a la real.",

  "handIn.cycles": "Ciclos simulados ÷ reloj del núcleo, no lo que tardó el simulador.",
  "handIn.printed": "Tu programa imprimió {line} sin el perfilador.",
  "handIn.oneLaunch": "Verifica que mida un solo lanzamiento, sin copias.",
  "handIn.profiledToo": "Nsight Compute midió {ms, number, ::@###} ms.",
  "handIn.profiledTime":
    "Medido con Nsight Compute, con las cachés vacías, así que puede diferir de una ejecución normal.",
  "handIn.wholeProcess": "Es el proceso entero, con el arranque de CUDA y las copias, y no el tiempo del kernel.",
  "handIn.sameWork": "El trabajo que informó tu programa (rendimiento × tiempo) ÷ el tiempo simulado.",
  "handIn.simulatedL2": "Tráfico con la caché L2, según `L2_BW`.",
  "handIn.profiledL2": "Tráfico con la caché L2, medido con Nsight Compute.",
  "handIn.simulatedL1": "Fallos ÷ accesos de la caché L1 de datos en este lanzamiento.",
  "handIn.profiledL1": "100 − la tasa de aciertos de L1 de Nsight Compute.",
  "handIn.print": "Para usar tu propia medición, imprime una línea como {line}.",

  "handIn.noRun": "No hay ejecución. Lanza una con `/gpu run` y `profile:True`, y luego indícala en `run`.",
  "handIn.not-profiled": "Esta ejecución no se perfiló. Repítela con `profile:True`.",
  "handIn.no-profiler":
    "La imagen no incluye Nsight Compute (`ncu`). Repite la ejecución con una que lo tenga, como una imagen `devel` de CUDA.",
  "handIn.program-failed":
    "Tu programa falló, así que sus valores no son confiables. Revisa `/gpu logs`, corrígelo y repite la ejecución.",
  "handIn.results-unreadable":
    "No pude leer los resultados de Nsight Compute. Repite la ejecución y, si sigue igual, avisa al equipo docente.",
  "handIn.permission": "`profiler-permission`. {cause} Pásale esto al equipo docente: {fix}",
  "handIn.countersBusy":
    "Otra herramienta ocupaba los contadores de la GPU. Repite la ejecución y, si sigue igual, pide al equipo docente que pause las métricas de perfilado de DCGM.",
  "handIn.profilerError":
    "Nsight Compute informó {error}. Si la causa no es tu programa, muéstraselo al equipo docente.",
  "handIn.noLaunch":
    "Nsight Compute no detectó ningún kernel, así que los tiempos impresos no son confiables. Revisa `cudaGetLastError()` después del lanzamiento.",
  "handIn.noMetric": "Nsight Compute no dio este valor en esta GPU. Avisa al equipo docente.",
  "handIn.unprinted": "No encontré este valor para este kernel en la salida de tu programa.",
  "handIn.noFile": "Adjunta la salida del simulador en {option}.",
  "handIn.otherKernels":
    "La salida tiene otros kernels, pero ningún lanzamiento terminado de este. Verifica que sea del mismo programa, ejecutado hasta el final.",
  "handIn.noStatistics":
    "La salida no tiene estadísticas de ningún kernel. Deja que la simulación termine, en modo de rendimiento, y busca un error en sus últimas líneas.",
  "handIn.cutShort":
    "La simulación llegó a su límite en este kernel. Pon `-gpgpu_max_cycle`, `-gpgpu_max_insn` y `-gpgpu_max_cta` en 0, o usa una entrada más pequeña.",
  "handIn.overlapped":
    "El simulador contó este lanzamiento junto con otro. Usa un solo stream y llama a `cudaDeviceSynchronize()` después de cada lanzamiento.",
  "handIn.unknownWork":
    "Tu programa imprimió un rendimiento pero ningún tiempo, así que no sé cuánto trabajo hace el kernel.",
  "handIn.noL2":
    "La salida no tiene la línea `L2_BW`. Usa la versión 4 de GPGPU-Sim, o haz que la ejecución real imprima su tiempo y su rendimiento.",
  "handIn.noL1":
    "La salida no cuenta ningún acceso a la caché L1 de datos en este lanzamiento. Revisa `-gpgpu_cache:dl1` y `-gpgpu_gmem_skip_L1D`.",
  "handIn.incomparable": "El tiempo de un proceso entero no se puede comparar con el de un kernel simulado.",
  "handIn.realIsZero": "El valor real es 0, así que no se puede calcular un porcentaje.",

  "handIn.nothing":
    "No hay datos para armar la tabla. Lanza una ejecución con `/gpu run` y `profile:True`, o adjunta la salida de un simulador.",
  "handIn.wrongOption": "El archivo de {option} viene del otro simulador. Adjúntalo en {other}.",
  "handIn.notSimulator":
    "El archivo de {option} no es la salida de un simulador, o le falta el principio: no tiene la línea `clock freqs`. Guarda todo lo que imprime el simulador, con `> salida.txt`, y adjunta eso.",
  "handIn.whichKernel": "La tabla es de un solo kernel, y encontré {kernels}. Indica uno en `kernel`.",
  "handIn.noSuchKernel": "No encontré el kernel {kernel}, solo {kernels}.",
  "handIn.shared":
    "⚠️ Esta GPU se comparte entre pods, así que los tiempos de la GPU real pueden incluir trabajo de otros.",
};
