import type { slackSetup as english } from "../en/slack-setup.ts";

export const slackSetup: Record<keyof typeof english, string> = {
  "init.service": "¿Qué servicio de chat usará el bot?",
  "settings.oneService":
    "Cada instalación atiende a un solo servicio de chat. Deja `guild`, para Discord, o `slack`, pero no ambos.",
  "settings.orSlack": "Para Slack, define `slack.team` en su lugar.",
  "groups.stranded":
    "⚠️ Estos se crearon en el otro servicio de chat y no están en uso: {names}. Repite la lista o `/gpu-admin group add`: tendrán un canal aquí y conservarán su namespace.",
  "slack.team":
    "Indica el id del espacio de trabajo en `team`, como `team: T0123ABCD`. En el navegador, sigue a `app.slack.com/client/` en la dirección.",
  "slack.channelId":
    "Indica el id de un canal de Slack, como `C0123ABCDEF`. Para copiarlo, haz clic en el nombre del canal: está al final de Acerca de.",
  "slack.noRoles":
    "Slack no tiene roles: quien está en un canal pertenece a su grupo, o al equipo docente. Quita `role`.",
  "slack.apiUrl": "SLACK_API_URL debe ser una dirección como `https://slack.com/api`.",
  "slack.botToken":
    "SLACK_BOT_TOKEN debe contener el Bot User OAuth Token, que empieza con `xoxb-`. Está en OAuth & Permissions de tu app en https://api.slack.com/apps. Defínela en el entorno o en `.env`.",
  "slack.appToken":
    "SLACK_APP_TOKEN debe contener un token de nivel de app con el permiso `connections:write`, que empieza con `xapp-`. Créalo en Basic Information de tu app en https://api.slack.com/apps. Defínela en el entorno o en `.env`.",
  "slack.swappedTokens":
    "Los dos tokens de Slack están intercambiados. SLACK_BOT_TOKEN lleva el que empieza con `xoxb-`, y SLACK_APP_TOKEN el que empieza con `xapp-`.",
  "slack.refusedToken": "Slack rechaza {name} ({detail}). {fix}",
  "slack.unreachable":
    "Slack en `{url}` no responde como debería ({detail}). Revisa la red y SLACK_API_URL, o intenta de nuevo en un minuto.",
  "slack.tokensOk": "Slack acepta ambos tokens.",
  "slack.scopesOk": "La app tiene los permisos que necesita.",
  "slack.noScopes":
    "A la app de Slack le falta {missing}. En https://api.slack.com/apps, agrégalo a sus Bot Token Scopes en OAuth & Permissions, y reinstálala.",
  "slack.otherWorkspace":
    "SLACK_BOT_TOKEN es del espacio de trabajo **{name}** (`{found}`), pero `slack.team` es `{team}`. Corrígelo, o instala la app allí y usa su token.",
  "slack.publicStaff":
    "El canal del equipo docente `{channel}` es público, así que cualquiera podría unirse y administrar el bot. Hazlo privado, o pon el id de un canal privado en `staff.channel`.",
  "slack.notInChannel":
    "El bot no está en el canal `{channel}`, o este fue archivado o borrado. Envía `/invite @gpubot` allí, o indica otro `channel`.",
  "slack.openToAll":
    "`{name}`: el canal es público, así que cualquiera puede unirse y contar como miembro. Hazlo privado.",
  "slack.openToOutsiders":
    "`{name}`: el canal está compartido con otra organización. Sus integrantes no pueden usar el bot, pero leen todo lo que publica allí.",
  "slack.badMember":
    "`{value}` no es un correo ni un id de miembro de Slack. Indica el correo con el que entra a Slack, o cambia el nombre de la columna para que la ignore.",
  "slack.badChannel":
    "`{value}` no es un canal de Slack. Indica su nombre precedido de `#`, o su id, como `C0123ABCDEF`.",
  "slack.publicChannel": "⚠️ su canal es público, así que cualquiera puede unirse al grupo",
  "slack.sharedChannel": "⚠️ otra organización puede leer su canal",
  "slack.addsYou": "te invito a su canal",
  "slack.hiddenChannels":
    "Te invito a cada canal nuevo. Solo veo los canales privados en los que estoy: si un grupo ya tiene uno, envía `/invite @gpubot` allí y repite esto antes, o tendrá un segundo canal.",
  "slack.absent":
    "No pude invitar a estas personas, porque no están en el espacio de trabajo o son invitados que no pueden unirse a más canales: {members}. Repite el comando cuando se hayan unido con ese correo.",
  "slack.addMembers":
    "Quien está en el canal de un grupo es miembro de él. Agrega personas allí en Slack, o con una columna `email` o la opción `members`.",
  "slack.archives": "Con **Quitar y borrar**, archivo el canal que creé para él. Sus mensajes quedan en Slack.",
  "slack.adoptedStay": "Su canal y su namespace se conservan, porque no me corresponde borrarlos.",
  "slack.removed": "Se quitó **{name}**. Su canal y su namespace siguen ahí.",
  "slack.deleted": "Se quitó **{name}**, y se archivó o borró lo que creé para él.",
  "slack.init.setup": "¿Quieres que el bot cree los canales y namespaces de los grupos a partir de una lista? [S/n]",
  "slack.init.manifest":
    "En https://api.slack.com/apps, elige Create New App, luego From a manifest, y pega esto en YAML. No pide más de lo que requieren esas respuestas:",
  "slack.init.whereBotToken":
    "En Install App, instálala en tu espacio de trabajo y copia el Bot User OAuth Token (`xoxb-`).",
  "slack.init.whereAppToken":
    "En Basic Information, App-Level Tokens, genera un token con el permiso `connections:write` (`xapp-`).",
  "slack.init.inWorkspace": "Está en el espacio de trabajo **{name}**.",
  "slack.init.staffChannel":
    "¿Cuál es el canal del equipo docente? Quien está en él administra el bot y ve todos los grupos, así que debe ser privado y no compartido.",
  "slack.init.whenInvited":
    "Crea un canal privado, como #gpu-staff, y envía `/invite @gpubot` allí. Luego presiona Enter.",
  "slack.init.noChannel":
    "No se eligió un canal del equipo docente. Los tokens quedan guardados. Invita al bot a un canal privado y ejecuta `gpubot init` de nuevo.",
  "slack.init.thenGroups":
    "Antes de eso, pon tus grupos bajo `groups` en `{file}`, cada uno con su `name` y `channel`, y envía `/invite @gpubot` en cada canal.",
};
