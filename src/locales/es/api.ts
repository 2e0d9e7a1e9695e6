import type { api as english } from "../en/api.ts";

export const api: Record<keyof typeof english, string> = {
  "tokens.command": "Un token para la terminal o un script",
  "tokens.option.code": "El código que muestra gpu login",
  "tokens.option.list": "Lista tus tokens, sin crear ninguno",
  "tokens.help": "`/gpu token`: usa los mismos comandos desde una terminal o un script",
  "tokens.title": "Tus tokens",
  "tokens.made":
    "Este token actúa en tu nombre en {group}. Cópialo ahora, porque no puedo volver a mostrarlo, y no lo compartas.",
  "tokens.orLogIn": "En tu computadora, con `gpu login {url}` no hace falta pegar nada.",
  "tokens.confirmed": "`{device}`, desde `{address}`, inició sesión en tu nombre en {group}.",
  "tokens.notYours": "Si otra persona te dio el código, pulsa **Revocar**: podría usar tus secretos.",
  "tokens.dates": "creado {made} · vence {until}",
  "tokens.others": "`/gpu token list:True` muestra los demás que tienes ({count}).",
  "tokens.none": "No tienes ninguno en este grupo. `gpu login {url}` crea uno.",
  "tokens.revoke": "Revocar",
  "tokens.revoked": "El token `{id}` ya no funciona.",
  "tokens.gone": "Ese token ya venció o fue revocado.",
  "tokens.badCode":
    "Ningún inicio de sesión espera ese código. Un código sirve una vez, durante {time}. Revísalo, o ejecuta `gpu login` de nuevo.",
  "tokens.tooMany": "Tienes {max} tokens en este grupo, que es el límite. Revoca uno en `/gpu token list:True`.",
  "tokens.onlyInChat":
    "Un token no puede crear ni confirmar otro. Hazlo en el canal de tu grupo. Aquí, `gpu token --list` los lista.",
  "tokens.inGroup": "Un token es para un solo grupo. Envía esto en el canal de ese grupo.",
  "tokens.noApi":
    "Este bot aún no se puede usar desde una terminal. El equipo docente puede activarlo con el ajuste `api`.",
  "api.noToken": "Esto necesita un token. Ejecuta `gpu login`, o envía uno como `Authorization: Bearer TOKEN`.",
  "api.badToken": "Ese token venció, fue revocado o nunca existió. Ejecuta `gpu login` para obtener otro.",
  "api.pending": "El código de este inicio de sesión aún no se confirmó en el chat.",
  "api.left":
    "Este token es de {group}, y ya no estás en ese grupo. Ejecuta `gpu login` y confírmalo en el canal de tu grupo actual.",
  "api.chatAway":
    "No puedo comunicarme con el chat para comprobar que sigues en el grupo. Tus ejecuciones continúan. Intenta de nuevo en un minuto.",
  "api.tooLarge": "Esta solicitud supera {max}, así que la ignoré.",
  "api.tooManyOpen": "Tienes {max} solicitudes abiertas, que es el límite. Cierra algunas e intenta de nuevo.",
  "api.notJson": "El cuerpo debe ser un objeto JSON, enviado con `Content-Type: application/json`.",
  "api.badInput": "La solicitud no se ajusta a `/v1/openapi.json`: {problems}",
  "api.noRoute": "No existe esa ruta. `/v1/openapi.json` las lista.",
  "api.needsSocket": "Esta ruta es un WebSocket. Un proxy delante del bot debe reenviar el encabezado `Upgrade`.",
  "api.cannotServe": "No se puede servir la API en `{address}` ({detail}). Revisa `api.listen` y `api.tls`.",
  "settings.apiUrl":
    "Indica la dirección que usará la gente, como `https://gpu.lab.example`. `http` sin cifrar es solo para esta máquina.",
  "settings.apiTls":
    "Los tokens viajarían sin cifrar. Define `tls.cert` y `tls.key`, o escucha en un puerto sin host detrás de un proxy en esta máquina. Si solo tu proxy llega a esta dirección, pon `tls: none`.",
  "settings.apiFiles": "Indica las rutas de dos archivos PEM en `tls.cert` y `tls.key`, o escribe `none`.",
  "settings.apiHttps": "Con `tls`, la dirección empieza por `https://`.",
  "settings.apiPrefix":
    "Quita la ruta que sigue al host. Solo funciona si un proxy sirve HTTPS en lugar de `tls` y elimina esa ruta.",
  "check.api": "La API escuchará en `{address}`, para `{url}`.",
  "check.apiProxy": "La API escuchará en `{address}` sin TLS, así que un proxy tuyo tiene que servir `{url}`.",
  "check.apiClear":
    "Con `tls: none`, los tokens llegan a `{address}` sin cifrar. Deja que solo tu proxy llegue ahí, o define `tls.cert` y `tls.key`.",
  "check.apiLocal":
    "Solo esta máquina llega a `{address}`. Si no hay aquí un proxy que sirva `{url}`, pon `{open}` en `api.listen`.",
  "check.apiClash": "`api.listen` y `{other}` piden el mismo puerto, {port}. Cambia uno de los dos.",
  "check.apiFile":
    "No puedo leer `{file}` ({detail}). `{setting}` tiene que ser un archivo PEM sin contraseña, legible para el usuario que ejecuta el bot.",
  "check.apiKey":
    "`{key}` no es la clave del primer certificado de `{cert}`. Usa el par que se emitió junto, con su propio certificado antes de la cadena.",
  "check.apiName":
    "El certificado es para `{names}`, así que `gpu` lo rechazaría en `{host}`. Consigue uno para ese nombre, o corrige `api.url`.",
  "check.apiDates": "El certificado solo vale del {from} al {until}. Renuévalo, o corrige el reloj de esta máquina.",
  "check.apiExpires": "El certificado caduca el {until}. Renuévalo: el bot vuelve a leer sus archivos cada hora.",
  "check.apiCertificate": "El certificado corresponde a su clave y a `{host}`, y caduca el {until}.",
  "sandbox.login": "Para usarlo desde otra terminal, inicia sesión con esto y confirma el código en esa página:",
};
