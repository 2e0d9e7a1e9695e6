import { uploads as english } from "../en/uploads.ts";

export const uploads: Record<keyof typeof english, string> = {
  "upload.tooLarge":
    "`{name}` contiene más de los {max} que puedo aceptar aquí. Quita lo que no haga falta, como programas compilados, datos o salida repetida.",
  "upload.tooMany": "`{name}` contiene más de {max} archivos. Comprime solo lo necesario.",
  "upload.empty": "`{name}` está vacío. Guárdalo y adjúntalo de nuevo.",
  "upload.onlyZip": "No puedo descomprimir `{name}`. Usa un `.zip`.",
  "upload.brokenZip":
    "No puedo descomprimir `{name}`: está dañado, tiene contraseña o no es un zip. Comprime la carpeta de nuevo, sin contraseña.",
  "upload.badPath":
    "No puedo aceptar la ruta `{name}`: sale de la carpeta, es un enlace, está repetida o pasa de 255 bytes. Quítala o cámbiale el nombre.",
  "upload.kubeconfig":
    "⚠️ `{name}` es un kubeconfig, es decir, una llave del clúster. No lo usé ni lo guardé, y nunca necesito uno. Ya llegó a los servidores de Discord, así que pide al equipo docente que reemplace su token.",
  "upload.unfetched": "No pude descargar `{name}` de Discord. Envía el comando de nuevo.",
  "upload.notUtf8":
    "`{name}` no está guardado como UTF-8, así que leería mal sus letras. Guárdalo en tu editor con la codificación UTF-8 y vuelve a intentarlo.",
  "upload.zipNames":
    "Los nombres de archivo de `{name}` no están guardados como UTF-8, así que los leería mal. Renombra esos archivos sin tildes ni signos y vuelve a comprimirlos.",

  "source.noStart":
    "No sé qué ejecutar de {files}. Por mi cuenta inicio un `run.sh` o `main.py`, un único script, o archivos CUDA con un solo `main`. Si no, indica un `command`. Ejemplo: `make && ./matmul`",
  "source.badName":
    "nvcc no puede compilar un archivo llamado `{name}`. Cámbiale el nombre, sin signos de dólar, comas ni comillas.",
  "source.expired": "Ya no tengo `{name}`: guardo los archivos {kept} como máximo. Adjúntalo de nuevo.",
  "source.noRoom":
    "No tengo sitio para `{name}`: los archivos de las ejecuciones en espera o en marcha ocupan todo lo que puedo guardar. Envíalo de nuevo cuando terminen algunas, o pide al equipo docente que aumente `retention.files`.",
};
