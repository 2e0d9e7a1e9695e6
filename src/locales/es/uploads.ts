import { uploads as english } from "../en/uploads.ts";

export const uploads: Record<keyof typeof english, string> = {
  "upload.tooLarge":
    "`{name}` supera el máximo de {max}. Quita lo que no haga falta, como programas compilados, datos o salida repetida.",
  "upload.tooMany": "`{name}` contiene más de {max} archivos. Comprime solo lo necesario.",
  "upload.empty": "`{name}` está vacío. Guárdalo y adjúntalo de nuevo.",
  "upload.onlyZip": "No puedo descomprimir `{name}`. Usa un `.zip`.",
  "upload.brokenZip":
    "No puedo descomprimir `{name}`: está dañado, tiene contraseña o no es un zip. Comprime la carpeta de nuevo, sin contraseña.",
  "upload.badPath":
    "No puedo aceptar la ruta `{name}`: sale de la carpeta, es un enlace, está repetida o pasa de 255 bytes. Quítala o cámbiale el nombre.",
  "upload.kubeconfig":
    "⚠️ `{name}` es un kubeconfig, es decir, una credencial de acceso al clúster. No lo usé ni lo guardé, y nunca lo necesito. Como ya se subió al servicio de chat, pide al equipo docente que reemplace su token.",
  "upload.unfetched": "No pude descargar `{name}` del servicio de chat. Envía el comando de nuevo.",
  "upload.notUtf8":
    "`{name}` no está guardado como UTF-8, así que algunos caracteres se leerían mal. Guárdalo en tu editor con la codificación UTF-8 e intenta de nuevo.",
  "upload.zipNames":
    "Los nombres de archivo de `{name}` no están guardados como UTF-8, así que los leería mal. Renombra esos archivos sin tildes ni signos y vuelve a comprimirlos.",

  "source.noStart":
    "No sé cuál de estos archivos ejecutar: {files}. Reconozco un `run.sh`, un `main.py`, un único script o notebook, o archivos CUDA con un solo `main`. En otros casos, indica un `command`. Ejemplo: `make && ./matmul`",
  "source.badName":
    "nvcc no puede compilar un archivo llamado `{name}`. Cámbiale el nombre, sin signos de dólar, comas ni comillas.",
  "source.expired": "Ya no tengo `{name}`: guardo los archivos {kept} como máximo. Adjúntalo de nuevo.",
  "source.noRoom":
    "No tengo espacio para `{name}`: lo ocupan los archivos de las ejecuciones en espera o en marcha. Envíalo de nuevo cuando terminen algunas, o pide al equipo docente que aumente `retention.files`.",
};
