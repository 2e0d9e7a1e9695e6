import { longRuns as english } from "../en/long-runs.ts";

export const longRuns: Record<keyof typeof english, string> = {
  "option.resume": "Al llegar al límite, vuelve a la fila y sigue desde su carpeta",
  "resume.needsStorage":
    "`resume` continúa desde una carpeta del volumen del grupo, y este grupo no tiene volumen. Pide al equipo docente que configure `storage`.",
  "resume.current":
    "Es el intento {number} de {max} como máximo. Cada uno sigue desde lo que el anterior guardó en `$GPUBOT_RUN_DIR`.",
  "resume.usedUp": "Se detuvo sin terminar tras {max} intentos y {took} en total. Lo que guardó sigue en su carpeta.",
  "attempt.time-limit":
    "🔁 El intento {number} llegó a su límite de tiempo a las {at}, y la ejecución volvió a la fila.",
  "extend.command": "Da más tiempo a una ejecución",
  "extend.option.time": "Cuánto tiempo más, como 30m o 2h",
  "extend.help": "`/gpu extend time:1h`: da más tiempo a tu ejecución",
  "extend.button": "Añadir {more}",
  "extend.done": "`{id}` tiene ahora un límite de {limit}.",
  "extend.doneUntil": "`{id}` tiene ahora un límite de {limit}, y puede seguir hasta las {at}.",
  "extend.nothing":
    "No tienes ninguna ejecución en espera ni en curso. Para alargar la de otra persona, indícala con `run`.",
  "extend.notARun": "Eso no lo lancé yo, así que no controlo su límite de tiempo. Cambia su `activeDeadlineSeconds`.",
  "extend.ended": "`{id}` ya terminó. Lánzala de nuevo con un `time` mayor.",
  "extend.stopping": "Ya es tarde: `{id}` tiene fijada su parada. Dale un `time` mayor cuando la lances de nuevo.",
  "extend.noCollector":
    "`{id}` se ejecuta sin mi contenedor auxiliar, así que su límite quedó fijo al empezar. Dale un `time` mayor cuando la lances de nuevo.",
  "extend.unreachable": "No puedo conectar con el clúster, así que el límite no cambió. Inténtalo cuando vuelva.",
  "extend.forbidden":
    "No tengo permiso para modificar pods en `{namespace}`, así que el límite no cambió. El equipo docente puede darlo con `gpubot rbac`.",
  "extend.atMost": "{why} Puedes añadir {more} como máximo.",
  "extend.noMore": "{why} No se puede añadir más tiempo.",
  "extend.longest": "Aquí una ejecución puede durar {max}.",
  "extend.quietHours": "Tiene que terminar antes del horario sin ejecuciones.",
  "extend.maintenance": "Tiene que terminar antes del mantenimiento previsto.",
  "extend.promised": "Se adelantó a su turno por ser corta, y otra ejecución espera su GPU.",
};
