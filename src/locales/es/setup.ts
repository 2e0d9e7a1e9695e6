import { setup as english } from "../en/setup.ts";

export const setup: Record<keyof typeof english, string> = {
  "command.setup": "Crea los grupos de una lista (canal y namespace), con vista previa",
  "command.groupAdd": "Crea un grupo o le agrega miembros, con vista previa",
  "command.groupRemove": "Quita un grupo; pregunta antes de borrar nada",
  "command.groupList": "Todos los grupos, con su canal y su namespace",
  "command.audit": "Quién hizo qué",
  "option.roster": "Un .xlsx o CSV con una columna grupo y, si quieres, discord o email, gpus, idioma",
  "option.groupName": "El nombre del grupo",
  "option.members": "Sus miembros: menciones, ids, usuarios de Discord o, en Slack, correos",
  "option.groupGpus": "Su cuota de GPU",
  "option.language": "El idioma de su canal: en, es, ru o ko",
  "option.channel": "Un canal existente para usar, si no se llama como el grupo",
  "option.role": "Un rol de Discord existente para usar, si no se llama como el grupo",
  "option.namespace": "Su namespace (por defecto, a partir del nombre)",
  "option.user": "Solo este usuario: una mención o un id",
  "button.setUp": "Crear",
  "button.remove": "Quitar sin borrar nada",
  "button.removeAll": "Quitar y borrar",
  "refusal.noGroupsYet":
    "Todavía no hay grupos. Créalos con `/gpu-admin setup` o `/gpu-admin group add` en el canal del equipo docente, o ponlos en la configuración.",
  "invalid.user": "**user**: menciona a la persona, o indica su id.",
  "roster.row": "Fila {row}",
  "roster.notCsv":
    "La lista tiene que ser un `.xlsx` o un CSV. En tu hoja de cálculo elige Guardar como, luego Libro de Excel o CSV UTF-8, y adjunta ese archivo.",
  "roster.noHeader":
    "No encuentro una columna titulada `grupo` en las primeras 30 filas. Agrega un encabezado como `grupo,{people},gpus` y revisa que no quede una comilla sin cerrar.",
  "roster.empty": "La lista tiene encabezado pero ningún grupo. Agrega una fila por cada uno.",
  "roster.tooLong": "Una lista puede tener como máximo {groups} grupos y {rows} filas. Divídela.",
  "roster.kubeconfig":
    "El kubeconfig de un grupo solo se indica en el archivo de configuración, nunca por el chat. Quita esa columna.",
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
  "roster.badLanguage": "El idioma `{value}` no está disponible. Indica `en`, `es`, `ru` o `ko`.",
  "roster.badGpus": "`{value}` no es un número entero de GPU, de 0 a 999.",
  "roster.notUtf8":
    "La lista no está guardada como UTF-8, así que leería mal sus nombres. En tu hoja de cálculo elige Guardar como y luego **CSV UTF-8**, o adjunta el propio `.xlsx`.",
  "roster.brokenWorkbook":
    "No puedo abrir ese libro: está dañado, tiene contraseña o no es un `.xlsx`. Guárdalo de nuevo sin contraseña, o como CSV UTF-8.",
  "roster.largeWorkbook":
    "Ese libro supera los {max} descomprimido, o tiene una celda más allá de la fila 9999 o la columna ZZ. Copia solo la lista a uno nuevo.",
  "setup.problem": "**{name}**: {problem}",
  "setup.reserved":
    "`{name}` está reservado para el equipo docente, para todo el servidor o para el sistema, así que no puede ser de un grupo. Indica otro `{what}`.",
  "setup.noSuchId": "El servidor no tiene ningún canal de texto ni rol con el id `{value}`. Cópialo de nuevo.",
  "setup.channelHidden":
    "No puedo ver su canal `{channel}`. En los permisos de ese canal, agrégame y dame View Channel.",
  "setup.ambiguous": "El servidor tiene más de un `{name}`. Indica el id del correcto en `{what}`.",
  "setup.namespaceFixed": "Tiene el namespace `{namespace}`. Para moverlo, quita el grupo y agrégalo de nuevo.",
  "setup.terminating": "El namespace `{namespace}` todavía se está borrando. Intenta de nuevo en un minuto.",
  "setup.noClusterRights":
    "No puedo crear el namespace `{namespace}` ni darme permisos en él. Ejecuta `gpubot rbac --setup | kubectl apply -f -`, o créalo y vincula tú mis roles allí.",
  "setup.noDiscordRights":
    "Para crear roles y canales necesito {missing}. Concédeselo a mi rol en los ajustes del servidor.",
  "setup.blind":
    "Mi cuenta no puede listar namespaces, así que los grupos solo pueden venir del archivo de configuración. `gpubot rbac --setup` muestra los permisos necesarios.",
  "setup.inFile": "está en el archivo de configuración, así que no lo toco",
  "setup.publicChannel": "⚠️ todos pueden leer su canal",
  "setup.quotaKept": "⚠️ su cuota tiene otra cantidad de GPU, y no me corresponde cambiarla",
  "setup.unguarded": "⚠️ a su namespace le falta lo siguiente, y no puedo agregarlo: {things}",
  "setup.notHanded":
    "No creé el namespace `{namespace}`, así que no puedo cambiar nada en él. Para asignárselo al grupo, con sus Secrets, quien administra el clúster tiene que ejecutar `{command}`",
  "setup.policiesKept": "⚠️ su namespace tiene NetworkPolicies propias, que deciden quién puede acceder",
  "setup.hiddenChannels":
    "Solo veo los canales a los que tengo acceso. Si un grupo ya tiene un canal privado, primero dame View Channel en él y repite el comando; si no, le crearé otro.",
  "setup.maybeHidden": "⚠️ su rol ya existe, así que quizá tenga un canal que no veo",
  "setup.title": "Vista previa de los grupos",
  "setup.question":
    "Todavía no se cambió nada. Al confirmar, crearé o modificaré {count} de {total, plural, one{# grupo} other{# grupos}}.",
  "setup.nothingToDo": "Ya está todo configurado, así que no hay nada que cambiar.",
  "setup.sizes":
    "Cada namespace nuevo queda aislado de los demás grupos y recibe Pod Security `{level}`, límites por defecto y una cuota de {gpus} GPU, {cpu} CPU, {memory} de memoria y {pods} pods.",
  "setup.ignored": "Columnas que ignoro: {columns}.",
  "setup.group": "**{name}** en `{namespace}`",
  "setup.creates": "se crea: {things}",
  "setup.adopts": "se reutiliza: {things}",
  "setup.gpus": "cuota de {gpus} GPU",
  "setup.members": "{count, plural, one{# miembro nuevo} other{# miembros nuevos}}",
  "thing.namespace": "namespace",
  "thing.label": "etiqueta de Pod Security",
  "thing.network": "NetworkPolicy",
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
    "Me detuve en {name}: `{detail}`. Lo hecho se conserva. Corrige el problema y repite el comando para continuar desde ahí.",
  "setup.skipped": "Filas que omito porque no son un grupo: {rows}.",
  "setup.otherSheets": "Hojas que ignoro: {sheets}.",

  "shared.channel":
    "Los grupos `{other}` y `{name}` compartirían el canal `{value}`. Dale a cada uno su propio `channel`.",
  "shared.role": "Los grupos `{other}` y `{name}` compartirían el rol `{value}`. Dale a cada uno su propio `role`.",
  "shared.namespace":
    "Los grupos `{other}` y `{name}` compartirían el namespace `{value}`. Dale a cada uno su propio `namespace`.",
};
