import type { secrets as english } from "../en/secrets.ts";

export const secrets: Record<keyof typeof english, string> = {
  "secret.command": "Tus tokens y contraseñas, solo para tus ejecuciones",
  "secret.help": "`/gpu secret`: guarda un token o una contraseña, que solo reciben tus ejecuciones",
  "secret.title": "Tus secretos",
  "secret.none": "No tienes ninguno guardado.",
  "secret.naming":
    "Un nombre como `HF_TOKEN` es una variable en tus ejecuciones. Uno como `ghcr.io` es tu contraseña para ese registro o servidor git, y no se envía a ningún otro.",
  "secret.onlyYours":
    "Nunca muestro un valor, y lo oculto en los logs. Para cambiar uno, agrégalo de nuevo con el mismo nombre.",
  "secret.asVariable": "variable",
  "secret.asPassword": "contraseña para {hosts}",
  "secret.lost": "⚠️ no se puede descifrar",
  "secret.saved": "Guardé `{name}`. Pueden usarlo tus ejecuciones que empiecen a partir de ahora.",
  "secret.replaced": "Cambié `{name}`. Una ejecución que ya empezó conserva el valor anterior.",
  "secret.removed":
    "Quité `{name}`. Una ejecución que ya empezó lo conserva, así que revócalo donde lo obtuviste si se filtró.",
  "secret.add": "Agregar",
  "secret.remove": "Quitar",
  "secret.addTitle": "Agregar o cambiar un secreto",
  "secret.removeTitle": "Quitar un secreto",
  "secret.field.name": "Nombre",
  "secret.field.value": "Valor",
  "secret.hint.name": "Una variable, como HF_TOKEN, o el registro o servidor git de la contraseña, como ghcr.io",
  "secret.hint.value": "Para un servidor: un token, o usuario:contraseña",
  "secret.badName":
    "Ese nombre no me sirve. Escribe una variable como `HF_TOKEN` o un servidor como `git.lab.example:8443`, y pon el secreto en el segundo campo.",
  "secret.reserved":
    "`{name}` determina cómo funciona el pod, así que un secreto no puede definirla. Elige otro nombre.",
  "secret.tooShort":
    "Un secreto de menos de {min} caracteres no se puede ocultar en los logs. Usa uno más largo, o `env` si es un simple ajuste.",
  "secret.tooLong": "Un secreto admite como máximo {max, number} caracteres. Divídelo en dos.",
  "secret.notText": "Ese valor tiene caracteres de control. Cópialo de nuevo como texto simple, o guárdalo en base64.",
  "secret.oneLine":
    "`{name}` es una contraseña, así que su valor ocupa una sola línea. Escribe un token, o `usuario:contraseña`.",
  "secret.tooMany": "Ya tienes {max} secretos, que es el límite. Quita uno primero.",
  "secret.unknown": "No tienes ningún secreto con ese nombre. `/gpu secret` muestra los tuyos.",
  "secret.unreadable": "No puedo descifrar lo que guardaste, porque el token o la clave del bot cambió desde entonces.",
  "secret.unreadableForRun":
    "No se pueden descifrar los secretos de quien la envió, porque el token o la clave del bot cambió desde que se guardaron.",
  "secret.saveAgain": "En `/gpu secret`, vuelve a agregar o quita {names}.",
  "secret.granted": "🔑 Recibe tus secretos: {names}.",
  "secret.question":
    "El código de `{id}` es de otro integrante y podría leer o reenviar tus secretos: {names}. ¿Quieres que tu copia los reciba?",
  "secret.runWithout": "Ejecutar sin ellos",
  "secret.runWith": "Ejecutar con mis secretos",
  "secret.noExec":
    "`{name}` contiene los secretos de quien la inició, así que solo esa persona puede entrar. Inicia la tuya con `/gpu dev` o `/gpu run`.",
  "secret.noFix":
    "`{id}` recibe los secretos de quien la envió, así que solo esa persona puede cambiarla. Pídele que presione el botón.",
  "secret.runsSecret":
    "el Secret de una ejecución es solo para ella. Tus propios Jobs reciben lo que guardes con `/gpu secret`.",
  "secret.ownVolume": "los nombres de volumen que empiezan por `gpubot-` son del bot. Elige otro.",
  "secret.forRegistry":
    "Revisa el nombre y, si la imagen es privada, agrega tu `usuario:token` en `/gpu secret` con el nombre `{registry}`.",
  "secret.mayNotCreate":
    "La ejecución necesita los secretos de quien la envió, y el bot no puede crear un Secret en `{namespace}`.",
  "secret.grantRight":
    "Ejecuta `gpubot rbac | kubectl apply -f -`. Mientras tanto, pueden ejecutar quienes no tengan nada en `/gpu secret`.",
  "secret.badKey": "GPUBOT_SECRET_KEY necesita al menos 32 caracteres. Genera una con `openssl rand -base64 32`.",
};
