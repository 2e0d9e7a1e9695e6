import type { setup as english } from "../en/setup.ts";

export const setup: Record<keyof typeof english, string> = {
  "command.setup": "Crea los grupos de una lista: rol, canal y namespace, tras una vista previa",
  "command.groupAdd": "Crea un grupo, o le agrega miembros, tras una vista previa",
  "command.groupRemove": "Quita un grupo; pregunta antes de borrar nada",
  "command.groupList": "Todos los grupos, con su canal y su namespace",
  "command.audit": "Quién hizo qué",
  "option.roster": "Un CSV con una columna grupo y, si quieres, discord, gpus, idioma",
  "option.groupName": "El nombre del grupo",
  "option.members": "Quién recibe su rol: menciones, nombres de usuario o ids",
  "option.groupGpus": "Su cuota de GPU",
  "option.language": "El de su canal: en, es, ru o ko",
  "option.channel": "Un canal para adoptar, si no se llama como el grupo",
  "option.role": "Un rol para adoptar, si no se llama como el grupo",
  "option.namespace": "Su namespace (por defecto, a partir del nombre)",
  "option.user": "Solo este usuario: una mención o un id",
  "button.setUp": "Crear",
  "button.remove": "Quitar sin borrar nada",
  "button.removeAll": "Quitar y borrar",
  "refusal.noGroupsYet":
    "Todavía no hay grupos. Créalos con `/gpu-admin setup` o `/gpu-admin group add` en el canal del equipo docente, o ponlos en la configuración.",
  "invalid.user": "**user**: menciona a la persona, o indica su id.",
  "roster.row": "Fila {row}",
  "roster.notCsv": "Eso no es un archivo de texto. En tu hoja de cálculo elige Guardar como, luego CSV, y adjunta ese.",
  "roster.noHeader":
    "No encuentro una columna titulada `grupo` en las primeras 30 filas. Agrega un encabezado como `grupo,discord,gpus` y revisa que no quede una comilla sin cerrar.",
  "roster.empty": "La lista tiene encabezado pero ningún grupo. Agrega una fila por cada uno.",
  "roster.tooLong": "Una lista puede tener como máximo {groups} grupos y {rows} filas. Divídela.",
  "roster.kubeconfig":
    "El kubeconfig de un grupo solo se indica en el archivo de configuración, nunca por Discord. Quita esa columna.",
  "roster.spills": "Tiene más celdas que el encabezado. Pon entre comillas la celda que contenga el separador.",
  "roster.differs": "Una fila anterior le da a `{name}` otro valor de `{field}`. Deja uno solo.",
  "roster.badName":
    "Un grupo necesita en cada fila un nombre de 1 a 63 caracteres, con alguna letra o cifra; las celdas combinadas lo omiten. Aquí dice: “{value}”",
  "roster.rounded":
    "`{value}` es un id que una hoja de cálculo redondeó, así que se perdieron sus dígitos. Da formato de texto a la columna y vuelve a copiar los ids desde Discord.",
  "roster.badId":
    "`{value}` no es un id de Discord, que tiene de 15 a 20 cifras y nada más. Cópialo desde Discord a una columna con formato de texto.",
  "roster.badMember":
    "`{value}` no es un nombre de usuario ni un id de Discord. Indica el nombre de usuario, no el visible, o cambia el título de la columna para que la ignore.",
  "roster.badNamespace":
    "`{value}` no sirve como nombre de namespace. Usa hasta 63 caracteres entre a-z, 0-9 y guiones, como `grupo-a`.",
  "roster.badLanguage": "No hablo `{value}`. Indica `en`, `es`, `ru` o `ko`.",
  "roster.badGpus": "`{value}` no es un número entero de GPU, de 0 a 999.",
  "setup.problem": "**{name}**: {problem}",
  "setup.taken":
    "`{what}` pertenece a `{owner}`. Dale a este grupo otro nombre, o su propio `namespace`, `channel` y `role`.",
  "setup.reserved":
    "`{name}` es del equipo docente, de todos o del sistema, así que ningún grupo puede tenerlo. Indica otro `{what}`.",
  "setup.noSuchId": "El servidor no tiene ningún canal de texto ni rol con el id `{value}`. Cópialo de nuevo.",
  "setup.ambiguous": "El servidor tiene más de un `{name}`. Indica el id del correcto en `{what}`.",
  "setup.namespaceFixed": "Tiene el namespace `{namespace}`. Para moverlo, quita el grupo y agrégalo de nuevo.",
  "setup.terminating": "El namespace `{namespace}` todavía se está borrando. Inténtalo de nuevo en un minuto.",
  "setup.noClusterRights":
    "No puedo crear el namespace `{namespace}` ni darme permisos en él. Ejecuta `gpubot rbac --setup | kubectl apply -f -`, o créalo y vincula tú mis roles allí.",
  "setup.noDiscordRights":
    "Para crear roles y canales necesito {missing}. Concédeselo a mi rol en los ajustes del servidor.",
  "setup.blind":
    "Mi cuenta no puede listar namespaces, así que los grupos solo pueden venir del archivo de configuración. `gpubot rbac --setup` muestra los permisos necesarios.",
  "setup.inFile": "está en el archivo de configuración, así que no lo toco",
  "setup.publicChannel": "⚠️ todos pueden leer su canal",
  "setup.quotaKept": "⚠️ su cuota tiene otras GPU, y no me corresponde cambiarla",
  "setup.unguarded": "⚠️ a su namespace le falta la cuota o la etiqueta de Pod Security, y no puedo agregarlas",
  "setup.title": "Vista previa de los grupos",
  "setup.question":
    "Todavía no cambió nada. Esto crearía o cambiaría {count} de {total, plural, one{# grupo} other{# grupos}}.",
  "setup.nothingToDo": "Todo está ya en su lugar, así que no hay nada que cambiar.",
  "setup.sizes":
    "Un namespace nuevo recibe Pod Security `{level}`, límites por defecto y una cuota de {gpus} GPU, {cpu} CPU, {memory} de memoria y {pods} pods.",
  "setup.ignored": "Columnas que ignoro: {columns}.",
  "setup.group": "**{name}** en `{namespace}`",
  "setup.creates": "se crea: {things}",
  "setup.adopts": "se adopta: {things}",
  "setup.gpus": "cuota de {gpus} GPU",
  "setup.members": "{count, plural, one{# miembro nuevo} other{# miembros nuevos}}",
  "thing.namespace": "namespace",
  "thing.label": "etiqueta de Pod Security",
  "thing.quota": "cuota",
  "thing.limits": "LimitRange",
  "thing.rights": "mis RoleBindings",
  "thing.role": "rol",
  "thing.channel": "canal",
  "thing.access": "acceso del rol al canal",
  "setup.topic": "Ejecuta trabajos en el clúster de GPU desde aquí. Empieza con /gpu help",
  "setup.done": "{count, plural, one{# grupo está listo} other{# grupos están listos}}: {channels}",
  "setup.absent":
    "No están en el servidor, así que aún no tienen rol: {members}. Repite el comando cuando se hayan unido. Si una hoja de cálculo redondeó un id, termina en ceros.",
  "setup.assignRoles":
    "Los estudiantes ven su canal cuando tienen su rol. Asígnalo en los ajustes del servidor, o con una columna `discord` o la opción `members`.",
  "setup.stopped":
    "Me detuve en {name}: `{detail}`. Lo hecho se conserva. Corrígelo y repite el comando, y sigo desde ahí.",
  "groups.title": "{count, plural, one{# grupo} other{# grupos}}",
  "groups.fromFile": "del archivo de configuración",
  "groups.resting":
    "⚠️ **{name}**, creado aquí, no se usa: **{by}**, del archivo de configuración, tiene su nombre, canal o namespace, y el archivo manda.",
  "groups.inFile": "`{name}` está en el archivo de configuración. Quítalo allí y reiníciame.",
  "groups.unknown": "No hay ningún grupo `{name}`. `/gpu-admin group list` los muestra todos.",
  "groups.removeQuestion": "¿Quitar **{name}**? `/gpu` dejará de funcionar en su canal.",
  "groups.cancels": "En cualquier caso, {count, plural, one{se cancela # ejecución} other{se cancelan # ejecuciones}}.",
  "groups.deletes":
    "También puedo borrar lo que creé para él: {things}, con todo lo que contienen, incluidos mensajes y volúmenes. No se puede deshacer.",
  "groups.adoptedStay": "Su rol, su canal y su namespace se conservan, porque no me corresponde borrarlos.",
  "groups.stillRuns":
    "`{id}` todavía no se detuvo, así que el grupo sigue por ahora. Vuelve a pulsar el botón en un momento.",
  "groups.removed": "Se quitó **{name}**. Su rol, su canal y su namespace siguen ahí.",
  "groups.deleted": "Se quitó **{name}**, y se borró lo que creé para él.",
  "audit.title": "Quién hizo qué, de lo más reciente a lo más antiguo",
  "audit.none": "No hay nada así registrado.",
  "init.exists":
    "`{file}` ya existe y no lo reemplazo. Edítalo y ejecuta `gpubot check`, o indica otro con `--config`.",
  "init.whereToken":
    "En https://discord.com/developers/applications, crea una aplicación (New Application), abre Bot y pulsa Reset Token.",
  "init.token": "Pega el token (no se muestra):",
  "init.badToken": "Discord rechaza ese token. Es el de la sección Bot, no el client secret ni la clave pública.",
  "init.language": "El idioma de los canales: en, es, ru o ko [{usual}]",
  "init.setup": "¿Quieres que el bot cree los roles, canales y namespaces de los grupos a partir de una lista? [S/n]",
  "init.features": "¿Pueden los estudiantes abrir shells y aplicar manifiestos (dev, exec, apply)? [s/N]",
  "init.again": "Indica una de las respuestas mostradas, o pulsa Enter para la predeterminada.",
  "init.invite": "Invita al bot a tu servidor. Este enlace solo pide lo que esas respuestas necesitan:",
  "init.whenInvited": "Todavía no está en ningún servidor. Pulsa Enter cuando lo hayas invitado.",
  "init.notInvited": "El token queda en `.env`. Invita al bot y vuelve a ejecutar `gpubot init`.",
  "init.inServer": "Está en el servidor **{name}**.",
  "init.whichServer": "¿Qué servidor? [1]",
  "init.staffChannel":
    "¿Qué canal es el del equipo docente? Quien pueda escribir en él administra el bot y ve todos los grupos.",
  "init.newChannel": "un canal privado nuevo, #{name}",
  "init.public": "(todos pueden verlo)",
  "init.number": "Su número [1]",
  "init.noChannels":
    "El servidor no tiene canales de texto. Crea uno privado para el equipo docente y vuelve a ejecutar `gpubot init`.",
  "init.written": "Se escribieron `{file}` y `.env`. Ahora, con kubectl como administrador del clúster:",
  "init.thenRoster":
    "Después envía `/gpu-admin setup` en el canal del equipo docente, con un CSV que tenga una columna `grupo`. En `{file}` está el tamaño de la cuota de cada grupo.",
  "init.thenGroups":
    "Antes de eso, pon tus grupos bajo `groups` en `{file}`, cada uno con su `name`, `channel` y `role`.",
};
