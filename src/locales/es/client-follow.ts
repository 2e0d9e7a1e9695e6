import type { clientFollow as english } from "../en/client-follow.ts";

export const clientFollow: Record<keyof typeof english, string> = {
  "follow.logs.about": "Muestra el registro de una ejecución",
  "follow.logs.flag": "Sigue mostrándolo hasta que termine la ejecución",
  "follow.wait.about": "Espera a que termine una ejecución o un barrido, y sale con su código",
  "follow.wait.json": "Muestra el estado final en JSON",
  "follow.noOutput": "`gpu logs` no admite `--output`. Para guardar un registro, usa `gpu logs RUN > FILE`.",
  "follow.nothing": "Tu grupo aún no tiene nada que seguir. Lanza una ejecución con `gpu run IMAGE`.",
  "follow.detached":
    "Te has desconectado, y `{id}` sigue.\nPara volver a seguirla: `{again}`\nPara cancelarla: `gpu cancel {id}`",
  "follow.reconnecting":
    "He perdido el contacto con el bot, lo que no detiene la ejecución. Seguiré desde aquí cuando responda.",
  "follow.gaveUp": "He dejado de intentarlo tras {time}. Puede que la ejecución siga: `gpu status` lo dirá.",
  "follow.noStart":
    "[…] Aquí pueden faltar líneas: un nodo solo guarda los últimos megabytes de un registro, desde el último arranque de su contenedor.",
  "follow.noEnd": "[…] Pueden faltar las últimas líneas: el nodo no entregó el final del registro.",
  "follow.unsure": "[…] Aquí pueden faltar o repetirse líneas: no encontré el punto exacto en el registro guardado.",
  "follow.attemptOver": "🔁 Aquí termina el intento {number}.",
  "follow.unreadable": "Ahora no puedo leer el registro de `{pod}`. Seguiré desde aquí cuando el clúster lo entregue.",
  "follow.unmaskable":
    "No muestro el registro de `{pod}`: no puedo descifrar sus secretos, así que no puedo ocultarlos. Mira `/gpu secret`.",
  "follow.deleted": "Se borró antes de terminar, así que no tiene código de salida.",
  "follow.sweep": "Cada ejecución de un barrido tiene su registro, como en `gpu logs -f {member}`.",
};
