import { staff as english } from "../en/staff.ts";

export const staff: Record<keyof typeof english, string> = {
  "groups.title": "{count, plural, one{# grupo} other{# grupos}}",
  "groups.fromFile": "del archivo de configuración",
  "groups.resting":
    "⚠️ **{name}**, creado aquí, no se usa: **{by}**, del archivo de configuración, tiene su nombre, canal o namespace, y el archivo manda.",
  "groups.inFile": "`{name}` está en el archivo de configuración. Quítalo allí y reiníciame.",
  "groups.unknown": "No hay ningún grupo `{name}`. `/gpu-admin group list` los muestra todos.",
  "groups.removeQuestion":
    "¿Elimino **{name}**? `/gpu` dejará de funcionar en su canal, y olvidaré sus ejecuciones pasadas con sus logs, resultados y horas de GPU.",
  "groups.cancels": "En cualquier caso, {count, plural, one{se cancela # ejecución} other{se cancelan # ejecuciones}}.",
  "groups.deletes":
    "También puedo borrar lo que creé para él: {things}, con todo lo que contienen, incluidos mensajes y volúmenes. No se puede deshacer.",
  "groups.adoptedStay": "Su rol, su canal y su namespace se conservan, porque no me corresponde borrarlos.",
  "groups.stillRuns":
    "`{id}` todavía no se detuvo, así que el grupo sigue por ahora. Vuelve a pulsar el botón en un momento.",
  "groups.removed": "Se quitó **{name}**. Su rol, su canal y su namespace siguen ahí.",
  "groups.deleted": "Se quitó **{name}**, y se borró lo que creé para él.",
  "groups.staysInFile":
    "Se eliminó la copia creada aquí. **{name}** está en el archivo de configuración y sigue funcionando: para eliminarlo, quítalo de allí y reiníciame.",

  "audit.title": "Quién hizo qué, de lo más reciente a lo más antiguo",
  "audit.none": "No hay nada así registrado.",

  "evict.notice": "✋ {who} {by} detuvo `{name}` para liberar su GPU. El motivo: {reason}",
  "evict.told": "Estoy diciendo el motivo a `{group}`.",
  "evict.waiting": "✋ {who} {by} canceló `{name}` antes de que empezara. El motivo: {reason}",
  "evict.pending":
    "✋ {who} {by} ha cancelado `{name}`. Se detendrá en cuanto el clúster responda. El motivo: {reason}",

  "maintenance.title": "Ventanas de mantenimiento",
  "maintenance.planned": "Hay un mantenimiento previsto",
  "maintenance.underWay": "Mantenimiento en curso",
  "maintenance.over": "El mantenimiento terminó",
  "maintenance.calledOff": "El mantenimiento se canceló",
  "maintenance.span": "Desde {start} hasta {end}",
  "maintenance.runs":
    "La ejecución cuyo límite de tiempo llegue hasta él espera, y empieza sola después. La que ya empezó no la detengo yo, pero puede verse interrumpida.",
  "maintenance.none": "No hay ninguna anunciada.",
  "maintenance.how": "Para anunciar una: `/gpu-admin maintenance start:22:00 duration:2h reason:drivers nuevos`",
  "maintenance.announced":
    "Estoy avisando a todos los canales. Durante la ventana no anuncio fallas del clúster; la que siga al terminar se anuncia entonces.",
  "maintenance.ended": "Esa ventana ha terminado.",
  "maintenance.tooMany": "Se pueden anunciar como máximo {max} ventanas a la vez. Terminen una primero.",
  "maintenance.another":
    "Sigue en pie otra ventana ({span}). Una ejecución que llegaría hasta ella sigue esperando; las demás empiezan solas.",
  "groups.removeCopy":
    "¿Quitar la copia de **{name}** que se creó aquí? **{by}**, del archivo de configuración, ocupa su lugar y sigue funcionando.",
};
