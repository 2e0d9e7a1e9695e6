import type { transfers as english } from "../en/transfers.ts";

export const transfers: Record<keyof typeof english, string> = {
  "copy.help":
    "Copia un archivo o carpeta hacia o desde el volumen de tu grupo (:RUTA), o desde los resultados de una ejecución (RUN:RUTA)",
  "copy.done": "Copié {files, plural, one{# archivo} other{# archivos}} ({size}) a `{path}`.",
  "copy.oneSide":
    "Un lado debe estar en esta máquina y el otro llevar dos puntos: `:/data/RUTA` para el volumen de tu grupo, o `RUN:RUTA` para los resultados de una ejecución. Escribe un nombre local con dos puntos como `./a:b`.",
  "copy.noPipe": "Indica una ruta para cada lado. No copio desde la entrada estándar ni hacia la salida estándar.",
  "copy.notToRun":
    "Los resultados de una ejecución solo se pueden descargar. Copia a `:/data/`, que ven todas las ejecuciones de tu grupo.",
  "copy.notARun":
    "`{name}` no es una ejecución mía, así que no tiene resultados aquí. `gpu runs` muestra las ejecuciones.",
  "copy.onlyOutput":
    "De una ejecución solo puedo copiar lo que está en su `/output`, como `{id}:model.pt`. Haz que escriba el archivo ahí o en `/data`.",
  "copy.nothingAt": "El volumen de tu grupo no tiene nada en `{path}`. `gpu files` muestra lo que tiene.",
  "copy.noResults": "No tengo resultados de `{id}`: no escribió nada en `/output`, o ya no se conservan.",
  "copy.noResultsYet": "`{id}` aún no tiene esos resultados. `gpu wait {id}` espera a que termine.",
  "copy.notInResults": "`{path}` no está entre los resultados de `{id}`, que son {files}.",
  "copy.notKept":
    "No guardé {count, plural, one{# archivo} other{# archivos}} de estos resultados, por tamaño o cantidad. Solo el volumen de un grupo los conserva todos; el personal puede darte uno con `storage`.",
  "copy.notHere": "Esta máquina no tiene nada en `{path}`. Revisa la ruta.",
  "copy.notAFile": "`{path}` no es un archivo normal ni una carpeta. Indica otra ruta.",
  "copy.localFailed": "Eso falló en esta máquina: `{detail}`. Revisa la ruta, sus permisos y el espacio en disco.",
  "copy.clash":
    "Un archivo y una carpeta serían ambos `{path}`, así que no copié nada. Mueve el que está ahí o indica otro destino.",
  "copy.noRoom":
    "Eso no cabe en el volumen de tu grupo, que tiene {free} libres. Borra algo con `gpu files` o pide más al personal.",
  "copy.garbled":
    "Lo que llegó no coincide con su suma de verificación, así que no guardé nada. Repite el comando cuando nada esté escribiendo el archivo.",
  "copy.broken": "La conexión se cortó durante la copia. No quedó ningún archivo a medias. Repite el comando.",
  "copy.shrank":
    "`{path}` se acortó mientras lo leía, así que no copié nada. Repite el comando cuando nada lo esté escribiendo.",
  "copy.needsLength": "Envía el archivo como cuerpo de la solicitud, con un Content-Length.",
  "copy.kubeconfig":
    "`{name}` es un kubeconfig, que es una llave del clúster. No salió de esta máquina y nunca lo necesito. Muévelo a otro lugar y repite el comando.",
  "skipped.link": "Omitidos, por ser enlaces a algo que no se copia: {names}. Copia su destino por separado.",
  "skipped.special": "Omitidos, por no ser archivos normales ni carpetas: {names}.",
  "skipped.name": "Omitidos, porque no puedo usar sus nombres en esta máquina: {names}. Cámbiales el nombre.",
  "skipped.secret":
    "Omitidos, porque contienen un secreto de un colega o ya no puedo saberlo: {names}. Ese colega puede copiarlos, y `gpu files` descarga uno pequeño con el secreto oculto.",
  "skipped.credentials":
    "Omitidos, porque todo tu grupo podría leerlos: {names}. Guarda las contraseñas con `gpu secret` y pasa los ajustes con `--env`.",
  "folder.isHome":
    "`{path}` contiene tu carpeta personal, con sus claves y contraseñas, así que no envié nada. Indica la carpeta de tu proyecto.",
  "folder.empty": "`{name}` no tiene ningún archivo que enviar. Revisa la ruta y su `.gitignore`.",
  "folder.fileTooLarge":
    "`{name}` ocupa {size} y un comando admite {max} como máximo. Cópialo al volumen de tu grupo con `gpu cp ARCHIVO :/data/`.",
  "folder.tooLarge": "`{name}` tiene {size} por enviar y admito {max} como máximo. Sus archivos más grandes:",
  "folder.tooMany": "`{name}` tiene {count} archivos por enviar y admito {max} como máximo. La mayoría está en:",
  "folder.useVolume":
    "Pon lo que no haga falta en `.gitignore`, y usa `git rm --cached` si ya está en un commit. Copia los datos una vez con `gpu cp RUTA :/data/`, donde toda ejecución los encuentra.",
  "folder.askForVolume":
    "Pon lo que no haga falta en `.gitignore`, y usa `git rm --cached` si ya está en un commit. O usa `--repo`, o pide `storage` al personal: con él, una carpeta puede ocupar 100 MB.",
  "folder.inYaml": "El Job desempaqueta `{name}` desde el volumen de tu grupo, donde solo lo guardo por un tiempo.",
};
