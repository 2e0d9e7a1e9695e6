import type { course as english } from "../en/course.ts";

export const course: Record<keyof typeof english, string> = {
  "upload.tooLarge":
    "`{name}` contiene más de los {most} que puedo aceptar aquí. Quita los programas compilados y los datos, y haz que tu programa descargue los archivos grandes.",
  "upload.tooMany": "`{name}` contiene más de {most} archivos. Comprime solo lo necesario.",
  "upload.empty": "`{name}` está vacío. Guárdalo y adjúntalo de nuevo.",
  "upload.onlyZip": "No puedo descomprimir `{name}`. Usa un `.zip`.",
  "upload.brokenZip":
    "No puedo descomprimir `{name}`: está dañado, tiene contraseña o no es un zip. Comprime la carpeta de nuevo, sin contraseña.",
  "upload.badPath":
    "No puedo aceptar la ruta `{name}`: sale de la carpeta, es un enlace, está repetida o pasa de 255 bytes. Quítala o cámbiale el nombre.",
  "upload.kubeconfig":
    "⚠️ `{name}` es un kubeconfig, es decir, una llave del clúster. No lo usé ni lo guardé, y nunca necesito uno. Ya llegó a los servidores de Discord, así que pide al equipo docente que reemplace su token.",
  "upload.unfetched": "No pude descargar `{name}` de Discord. Envía el comando de nuevo.",
  "feature.off":
    "`/gpu {feature}` está desactivado para tu grupo. El equipo docente puede agregar `{feature}` a `features` en la configuración.",
  "feature.forbidden":
    "El clúster no me permite hacer eso en `{namespace}`. El equipo docente puede ver qué falta con `gpubot check`.",
};
