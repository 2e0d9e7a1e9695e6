import { discord as english } from "../en/discord.ts";

export const discord: Record<keyof typeof english, string> = {
  "init.exists":
    "`{file}` ya existe y no lo reemplazo. Edítalo y ejecuta `gpubot check`, o indica otro con `--config`.",
  "init.whereToken":
    "En https://discord.com/developers/applications, crea una aplicación (New Application), abre Bot y presiona Reset Token.",
  "init.token": "Pega el token (no se muestra):",
  "init.badToken": "Discord rechaza ese token. Es el de la sección Bot, no el client secret ni la clave pública.",
  "init.language": "El idioma de los canales: en, es, ru o ko [{usual}]",
  "init.setup": "¿Quieres que el bot cree los roles, canales y namespaces de los grupos a partir de una lista? [S/n]",
  "init.features": "¿Pueden los estudiantes abrir shells y aplicar manifiestos (dev, exec, apply)? [s/N]",
  "init.again": "Elige una de las opciones, o presiona Enter para usar la predeterminada.",
  "init.invite": "Invita al bot a tu servidor. Este enlace pide solo los permisos necesarios para lo que elegiste:",
  "init.whenInvited": "Todavía no está en ningún servidor. Presiona Enter cuando lo hayas invitado.",
  "init.notInvited": "El token queda en `.env`. Invita al bot y vuelve a ejecutar `gpubot init`.",
  "init.inServer": "Está en el servidor **{name}**.",
  "init.whichServer": "¿Qué servidor? [1]",
  "init.staffChannel":
    "¿Qué canal es el del equipo docente? Quien pueda escribir en él administra el bot y ve todos los grupos.",
  "init.newChannel": "un canal privado nuevo, #{name}",
  "init.public": "(todos pueden verlo)",
  "init.number": "Número [1]",
  "init.noChannels":
    "No se eligió un canal para el equipo docente. Crea uno privado, dale View Channel al bot en él y vuelve a ejecutar `gpubot init`.",
  "init.written": "Se crearon `{file}` y `.env`. Ahora, con kubectl como administrador del clúster:",
  "init.thenRoster":
    "Después envía `/gpu-admin setup` en el canal del equipo docente, con un CSV que tenga una columna `grupo`. En `{file}` está el tamaño de la cuota de cada grupo.",
  "init.thenGroups":
    "Antes de eso, pon tus grupos bajo `groups` en `{file}`, cada uno con su `name`, `channel` y `role`.",
  "init.otherChannel": "un canal privado que no está en la lista",
  "init.whenAdmitted":
    "El bot solo ve un canal privado si se le da acceso. En los permisos de ese canal, agrega al bot y dale View Channel. Después presiona Enter.",

  "discord.badToken":
    "Discord rechaza DISCORD_TOKEN. Regenera el token en la página Bot de tu aplicación en https://discord.com/developers y define el nuevo.",
  "discord.closed":
    "Discord cerró el gateway definitivamente, con el código {code}. Revisa la aplicación en https://discord.com/developers.",

  "check.token": "Discord acepta el token.",
  "check.noDiscord": "No se puede conectar con Discord en `{url}` ({detail}). Revisa la red y DISCORD_API_URL.",
  "check.notInGuild": "El bot no está en el servidor `{guild}`. Corrige `guild` o invítalo: {link}",
  "check.guildUnchecked": "No se pudieron revisar los canales y los roles del servidor ({detail}).",
  "check.channel": "`{name}`: el bot puede escribir en el canal.",
  "check.noChannel": "`{name}`: el servidor no tiene el canal `{channel}`. Copia de nuevo el id en `channel`.",
  "check.noRole": "`{name}`: el servidor no tiene el rol `{role}`. Copia de nuevo el id en `role`.",
  "check.permissions": "`{name}`: dale al bot {missing} en los permisos del canal.",
  "check.noStaffChannel":
    "`staff.channel` no está definido, así que el equipo docente no recibirá los avisos de caídas.",
  "check.noSetupRights":
    "Para crear grupos con `/gpu-admin setup`, dale {missing} al rol del bot. Solo hace falta para eso.",
  "check.noThreads": "`{name}`: la shell de dev no tendrá hilo hasta que concedas al bot {missing}.",
  "check.openToAll":
    "`{name}` no tiene rol y todos pueden ver su canal, así que cualquiera cuenta como miembro. Haz privado el canal, o indica `role`.",
  "check.hiddenChannel":
    "`{name}`: el bot no puede ver el canal `{channel}`. En los permisos de ese canal, agrega al bot y dale View Channel.",
  "check.notText":
    "`{name}`: `{channel}` es un foro, una categoría o un canal de voz. Pon el id de un canal de texto en `channel`.",
  "check.roleAboveBot":
    "El bot no puede dar el rol `{name}`, que está por encima del suyo. En Ajustes del servidor, Roles, arrastra el rol del bot por encima de ese.",
  "check.noCommands":
    "`{name}`: quienes solo tienen {roles} no tienen `/gpu` en el canal. Concede Use Application Commands en los permisos del canal.",

  "reply.refused":
    "Procesé tu pedido, pero no pude mostrarte la respuesta. Si era para iniciar o cambiar algo, revisa `/gpu status` antes de enviarlo de nuevo. El equipo docente puede buscar `{request}` en mi log.",
  "reply.slow":
    "Sigo trabajando en esto, así que no lo envíes de nuevo. La respuesta aparecerá aquí o, si tarda más de 15 minutos, te mencionaré en el canal.",
  "reply.late":
    "{who} Tu respuesta está lista. Como superó el tiempo de espera de Discord, presiona el botón para leerla. Solo tú la verás.",
  "reply.show": "Ver la respuesta",
  "reply.notYours": "Esa respuesta es para quien la pidió.",
  "reply.filesLost":
    "Los archivos no llegaron a Discord. Pídelos de nuevo más tarde; los de una ejecución están en Resultados, en su tarjeta.",
};
