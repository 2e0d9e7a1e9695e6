import type { shells as english } from "../en/shells.ts";

export const shells: Record<keyof typeof english, string> = {
  "shell.command": "Abre una terminal en una ejecución o en tu shell de desarrollo, que se inicia si no tienes una",
  "shell.starting": "Iniciando la shell de desarrollo `{name}`.",
  "shell.settingUp": "Esperando los archivos y paquetes de la shell. Ctrl-C deja de esperar.",
  "shell.staysOpen": "`{name}` sigue abierta hasta que pase un rato inactiva. `gpu cancel {name}` la cierra ahora.",
  "shell.flagsUnused":
    "Ya tienes `{name}` abierta, así que entro en ella e ignoro las opciones. `gpu dev` inicia otra shell con ellas.",
  "shell.flagsWithRun":
    "Las opciones describen una shell nueva, así que no se combinan con RUN. Quita una de las dos cosas.",
  "shell.tooLong":
    "Ese comando es demasiado largo. Ponlo en un archivo y envíalo como entrada: `gpu shell < script.sh`.",
  "shell.dropped":
    "Se perdió la conexión con `{name}` y esta shell terminó. Si la ejecución continúa, sus archivos siguen ahí y puedes volver con `gpu shell {name}`.",
  "shell.killed":
    "Se terminó a la fuerza, como ocurre cuando una ejecución se cancela o se queda sin tiempo o memoria. Consulta su estado con `gpu status {name}`.",
  "forward.command": "Trae un puerto de una ejecución a este equipo. PORT puede ser LOCAL:REMOTO",
  "forward.badPort":
    "`{value}` no es un puerto. Indica un número de 1 a 65535, como `8888`, o uno local y otro remoto, como `9999:8888`.",
  "forward.taken": "Otro programa de este equipo usa el puerto {port}. Ciérralo o deja que elija uno libre: `{other}`",
  "forward.cannotListen":
    "No puedo escuchar en el puerto {port} de este equipo ({detail}). Deja que elija uno libre: `{other}`",
  "forward.ready": "Hasta que presiones Ctrl-C, el puerto {port} de `{name}` está en:",
  "forward.nobody":
    "Nada escucha en el puerto {port} de `{name}`. Inicia ahí tu servidor, por ejemplo desde `gpu shell {name}`, y vuelve a intentarlo. El reenvío sigue abierto.",
  "forward.failed": "No pude llegar al puerto {port} de `{name}`: `{detail}`",
  "forward.forbidden":
    "El clúster no me deja reenviar puertos en `{namespace}`, porque a mi rol le falta `pods/portforward`. El personal puede añadirlo con `gpubot rbac | kubectl apply -f -` o actualizando el chart.",
  "forward.closed":
    "Este token no tiene ningún reenvío abierto con ese id. Abre uno en `/v1/runs/RUN/forward` y mantenlo abierto.",
  "forward.dropped": "Se perdió la conexión. Sigo intentándolo, y la dirección no cambia.",
  "forward.back": "La conexión se ha restablecido.",
};
