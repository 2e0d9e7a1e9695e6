import type { slackCommands as english } from "../en/slack-commands.ts";

export const slackCommands: Record<keyof typeof english, string> = {
  "slackGateway.noAppToken":
    "Falta SLACK_APP_TOKEN. En https://api.slack.com/apps, en Basic Information, crea un token de aplicación con el permiso `connections:write`.",
  "slackGateway.badAppToken":
    "Slack rechaza SLACK_APP_TOKEN ({code}). Empieza por `xapp-` y necesita el permiso `connections:write`. Crea uno en https://api.slack.com/apps, en Basic Information.",
  "slackGateway.badBotToken":
    "Slack rechaza SLACK_BOT_TOKEN ({code}). Empieza por `xoxb-`. Cópialo de nuevo en https://api.slack.com/apps, en OAuth & Permissions.",
  "slackPeople.outsider":
    "Solo atiendo a miembros de este espacio de trabajo, y tu cuenta es de otro. Pide al personal una cuenta aquí.",
  "slackPeople.notJoined":
    "Eso es para los miembros de {channel}, y tú no lo eres. Si estás en ese grupo, pide al personal que te añada.",
  "slackPeople.hidden":
    "No puedo ver quién está en {channel}. Añádeme a ese canal con `/invite` y vuelve a intentarlo.",
  "slackPeople.publicStaff":
    "El canal del personal es público: cualquiera podría unirse, así que no convierte a nadie en personal. Hazlo privado en sus ajustes.",
  "slackPeople.unknown":
    "Slack no me dijo si perteneces aquí ({code}), así que no hice nada. Inténtalo en un minuto. Si sigue así, el personal puede ejecutar `gpubot check`.",
  "typed.hint":
    "Escribe las opciones como `nombre:valor`. Una sin valor abre el formulario, donde puedes adjuntar un archivo: `/gpu dev file:`",
  "typed.commands": "Indica qué comando quieres: {names}.",
  "typed.misspeltCommand": "Ese comando no existe. ¿Quisiste decir `{meant}`?",
  "typed.noOptions": "`{command}` no admite opciones. Envíalo solo.",
  "typed.orQuote": 'Si forma parte de `{option}`, pon todo ese valor entre comillas: `{option}:"…"`.',
  "typed.unclear": "Si `{name}:` es una opción, escribe su valor justo después de los dos puntos.",
  "typed.colon": "Escribe esa opción como `{name}:valor`.",
  "typed.twice": "`{name}` aparece dos veces. Deja una, o pon entre comillas el valor que contenga `{name}:`.",
  "typed.unnamed":
    "Las primeras palabras serían `{name}`, que también aparece. Pon delante el nombre de su opción: {names}.",
  "typed.openQuote": "El valor de `{name}` empieza con una comilla que no se cierra. Ciérrala.",
  "typed.notInteger": "`{name}` admite un número entero y nada más, como `{name}:2`.",
  "typed.endedAt": "Tomé `{name}:` como una opción, así que `{option}` termina antes.",
  "typed.tookAs": "Tomé la primera palabra como `{option}`, no como la opción `{name}`.",
  "modal.submit": "Enviar",
  "modal.open": "Abrir el formulario",
  "modal.notOpened": "Slack no abrió el formulario. Pulsa el botón para reintentarlo.",
  "modal.attach": "Adjunta {name} aquí.",
  "modal.pick": "Elige o escribe el tuyo",
  "modal.pickAgain": "Ya no tengo este valor completo. Escríbelo o elígelo de nuevo.",
  "modal.required": "Rellena este campo.",
  "modal.full": "Esto ocupa los {max} caracteres que permite Slack, así que puede faltar el final. Acórtalo.",
  "modal.unfetched":
    "No pude descargar `{name}` de Slack. Adjúntalo de nuevo. Si sigue así, el personal debe comprobar que la aplicación tiene el permiso `files:read`.",
  "modal.loginPage":
    "Slack envió su página de inicio de sesión en vez de `{name}`. Pide al personal que dé a la aplicación el permiso `files:read` y la reinstale.",
  "slackReply.slow":
    "Estoy en ello, así que no lo envíes de nuevo. La respuesta aparecerá aquí o, pasados 30 minutos, en un mensaje directo.",
  "slackReply.filesSent": "Una respuesta privada no admite archivos, así que te envié {names} en un mensaje directo.",
  "slackReply.filesLost":
    "No pude enviarte {names} en un mensaje directo ({code}). Pídelo más tarde. Si sigue así, el personal puede ejecutar `gpubot check`.",
};
