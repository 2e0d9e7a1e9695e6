import { staff as english } from "../en/staff.ts";

export const staff: Record<keyof typeof english, string> = {
  "groups.title": "{count, plural, one{# grupo} other{# grupos}}",
  "groups.fromFile": "del archivo de configuración",
  "groups.resting":
    "⚠️ **{name}**, creado aquí, no se usa: **{by}** tiene el mismo nombre, canal o namespace en el archivo de configuración, que tiene prioridad.",
  "groups.inFile": "`{name}` está en el archivo de configuración. Quítalo allí y reiníciame.",
  "groups.unknown": "No hay ningún grupo `{name}`. `/gpu-admin group list` los muestra todos.",
  "groups.removeQuestion":
    "¿Elimino **{name}**? `/gpu` dejará de funcionar en su canal, y olvidaré sus ejecuciones pasadas con sus logs, resultados y horas de GPU.",
  "groups.cancels": "En cualquier caso, {count, plural, one{se cancela # ejecución} other{se cancelan # ejecuciones}}.",
  "groups.deletes":
    "También puedo borrar lo que creé para él: {things}, con todo lo que contienen, incluidos mensajes y volúmenes. No se puede deshacer.",
  "groups.adoptedStay": "Su rol, su canal y su namespace se conservan, porque no me corresponde borrarlos.",
  "groups.stillRuns":
    "`{id}` todavía no se detuvo, así que el grupo sigue por ahora. Vuelve a presionar el botón en un momento.",
  "groups.removed": "Se quitó **{name}**. Su rol, su canal y su namespace siguen ahí.",
  "groups.deleted": "Se quitó **{name}**, y se borró lo que creé para él.",
  "groups.staysInFile":
    "Se eliminó la copia creada aquí. **{name}** está en el archivo de configuración y sigue funcionando: para eliminarlo, quítalo de allí y reiníciame.",

  "audit.title": "Quién hizo qué, de lo más reciente a lo más antiguo",
  "audit.none": "No hay registros que coincidan.",

  "evict.notice": "✋ {who} Se detuvo `{name}` para liberar su GPU, por decisión de {by}. Motivo: {reason}",
  "evict.told": "Le estoy informando el motivo a `{group}`.",
  "evict.waiting": "✋ {who} Se canceló `{name}` antes de que empezara, por decisión de {by}. Motivo: {reason}",
  "evict.pending":
    "✋ {who} Se canceló `{name}` por decisión de {by}, y se detendrá en cuanto el clúster responda. Motivo: {reason}",

  "maintenance.title": "Ventanas de mantenimiento",
  "maintenance.planned": "Mantenimiento programado",
  "maintenance.underWay": "Mantenimiento en curso",
  "maintenance.over": "El mantenimiento terminó",
  "maintenance.calledOff": "El mantenimiento se canceló",
  "maintenance.span": "Desde el {start} hasta el {end}",
  "maintenance.runs":
    "Las ejecuciones que por su límite de tiempo podrían coincidir con el mantenimiento esperan, y empiezan solas después. No detengo las que ya empezaron, pero pueden interrumpirse.",
  "maintenance.none": "No hay ninguna anunciada.",
  "maintenance.how": "Para anunciar una: `/gpu-admin maintenance start:22:00 duration:2h reason:drivers nuevos`",
  "maintenance.announced":
    "Estoy avisando en todos los canales. Durante el mantenimiento no anunciaré fallas del clúster, salvo las que continúen cuando termine.",
  "maintenance.ended": "Esa ventana finalizó.",
  "maintenance.tooMany": "Se pueden anunciar como máximo {max} ventanas a la vez. Primero finaliza alguna.",
  "maintenance.another":
    "Hay otra ventana programada ({span}). Las ejecuciones que coincidirían con ella siguen en espera; las demás empiezan solas.",
  "groups.removeCopy":
    "¿Quito la copia de **{name}** que se creó aquí? **{by}**, del archivo de configuración, ocupa su lugar y sigue funcionando.",
};
