import { storage as english } from "../en/storage.ts";

export const storage: Record<keyof typeof english, string> = {
  "command.files": "Lista, descarga, sube o elimina archivos del volumen de tu grupo",
  "option.filesPath": "Una carpeta o un archivo de /data",
  "option.filesUpload": "Un archivo para subir ahí",
  "option.filesReplace": "Sobrescribir un archivo con ese nombre",
  "option.filesZip": "Descargar la carpeta entera",
  "option.filesDelete": "Eliminarlo, tras confirmar",
  "files.help":
    "`/gpu files`: si tu grupo tiene un volumen, lo que las ejecuciones guardan en `/data` se conserva. Con esto lo listas, descargas, subes o eliminas.",
  "files.title": "El volumen de tu grupo",
  "files.empty": "No contiene nada.",
  "files.total": "{count, plural, one{# elemento} other{# elementos}}, {size} en total.",
  "files.atLeast":
    "{count, plural, one{# elemento} other{# elementos}}, al menos {size}; era demasiado para medirlo todo.",
  "files.free": "Espacio libre en su disco: {size}.",
  "files.how": "Con `path` abres una carpeta o descargas un archivo de hasta {max}. Con `file` subes uno.",
  "files.fetched": "{count, plural, one{# archivo} other{# archivos}}",
  "files.uploaded": "Guardado como `{path}` ({size}). Las ejecuciones de tu grupo lo encuentran ahí.",
  "files.replaced": "Reemplacé `{path}` ({size}).",
  "files.confirm": "¿Eliminar `{path}` para todo tu grupo? No se puede deshacer.",
  "files.deleted": "Eliminé `{path}`.",
  "files.changed":
    "`{path}` cambió desde que pregunté, así que no eliminé nada. Repite el comando para ver qué hay ahora.",
  "files.inUse":
    "`{id}` todavía no terminó y necesita su carpeta en `{path}`. Espera a que termine, cancélala o elimina archivos sueltos.",
  "files.notEverything": "No vacío el volumen entero de una vez. Indica un archivo o una carpeta en `path`.",
  "files.oneThing": "Indica solo una de las opciones `file`, `zip` y `delete`.",
  "files.noStorage": "Tu grupo no tiene volumen. El equipo docente puede darle uno con `storage` en la configuración.",
  "files.badPath":
    "`{path}` no es una ruta dentro de `/data`. Indica una como `/data/runs`, sin `..` y de hasta {max} caracteres.",
  "files.linkOutside": "`{path}` pasa por un enlace que sale de `/data` o no lleva a nada, así que no lo sigo.",
  "files.nothingAt": "No hay nada en `{path}`. `/gpu files` sin `path` muestra lo que tiene tu grupo.",
  "files.exists":
    "`{path}` ya existe, así que lo dejé como está. Agrega `replace:True` para sobrescribirlo, o indica otro `path`.",
  "files.isFolder": "`{path}` es una carpeta, así que el archivo no puede llamarse así. Indica otro `path`.",
  "files.notFolder": "Hay un archivo donde iría la carpeta de `{path}`. Indica otro `path`.",
  "files.tooLarge":
    "`{path}` ocupa {size} y puedo enviar {max} como máximo. Las ejecuciones pueden leerlo donde está; para llevarlo a otro lado, haz que una ejecución lo suba o lo divida.",
  "files.unreadable":
    "No puedo leer `{path}`: no es un archivo o una carpeta común, o sus permisos lo impiden. Una ejecución puede cambiarlos con `chmod`.",
  "files.failed": "Algo falló en `{path}`: `{detail}`. Revisa la carpeta y vuelve a intentarlo.",
  "files.tooSlow":
    "La operación en `{path}` tardó más de {time}, así que la interrumpí. Revisa qué quedó y repite el comando.",
  "files.noHelper": "Accedo al volumen mediante un pod pequeño, y no pudo arrancar. Tus archivos siguen intactos.",
  "files.freeQuota": "Vuelve a intentarlo cuando termine algo de tu grupo, o libera cuota con `/gpu cleanup`.",
  "files.tryLater": "Vuelve a intentarlo en un minuto.",
  "files.setImage":
    "El equipo docente puede indicar en `storage.image` una imagen de BusyBox que el clúster pueda descargar.",
  "files.tellStaff": "Avisa al equipo docente con `/gpu problem`.",
  "contents.heading": "Lo que se pierde con el volumen `{claim}` ({size})",
  "contents.unseen": "⚠️ No vi su contenido, así que puede tener cualquier cosa.",
  "results.tooLarge": "Sin adjuntar, porque envío como máximo {bytes} y {max} archivos: {files}.",
  "results.kept": "Todo queda en el volumen de tu grupo: `/gpu files path:{path}`",
  "fact.folder": "Carpeta",
  "apply.no.groupVolume":
    "este nombre está reservado para el volumen de tu grupo. Los Jobs ya lo tienen en `/data`; dale otro nombre a este claim.",
  "data.noClaim": "El volumen de tu grupo, `{claim}`, todavía no existe.",
  "data.check": "`gpubot check` le indica al equipo docente qué le falta al volumen.",
  "data.gpuFree":
    "Hay una GPU libre en {nodes}, pero el volumen de tu grupo obliga a usar {home}. El equipo docente puede evitarlo con almacenamiento compartido.",
  "data.elsewhere":
    "Podría ejecutarse en {nodes}, pero el volumen de tu grupo está en {home}. El equipo docente puede evitarlo con almacenamiento compartido.",
  "data.tied": "El volumen `{claim}` está guardado ahí, y los demás nodos no llegan a él",
  "data.attached": "El volumen `{claim}` se monta en un solo nodo a la vez, y {owners} lo tiene ahí",
  "data.share": "Dale al grupo un volumen `ReadWriteMany`, por ejemplo en NFS, como explica `docs/storage.md`.",
  "data.full": "El volumen de tu grupo está lleno.",
  "data.probablyFull": "Se quedó sin espacio en disco, probablemente en el volumen de tu grupo.",
  "data.makeRoom":
    "Revisa con `/gpu files` qué ocupa el espacio, y elimina checkpoints viejos o `.cache`. El equipo docente puede agrandar el volumen.",
  "claim.unknownClass": "No existe la StorageClass `{name}`, así que no puedo crear el volumen.",
  "claim.noDefaultClass": "El clúster no tiene una StorageClass predeterminada, así que no puedo crear el volumen.",
  "claim.chooseClass": "Indica en `storage.class` una de las que hay: {classes}.",
  "claim.noClasses": "Instala un aprovisionador, o crea un claim e indícalo en `storage.claim`.",
  "claim.unseen":
    "La cuenta no puede listar los claims de `{namespace}`, así que no puedo comprobar el volumen `{claim}`.",
  "claim.missing":
    "No existe el claim `{claim}` en `{namespace}`, así que no puede arrancar ninguna ejecución. Créalo, o indica un `size` en `storage` en su lugar.",
  "claim.noRight":
    "La cuenta no puede crear el claim `{claim}` en `{namespace}`. Ejecuta `gpubot rbac | kubectl apply -f -`.",
  "claim.toBeMade": "Crearé el volumen `{claim}`, con {size} y {modes}.",
  "claim.ready": "El volumen `{claim}` tiene {size} y {modes}.",
  "claim.unbound":
    "El claim `{claim}` no tiene volumen o se está eliminando, así que no puede arrancar ninguna ejecución. Revisa `kubectl describe pvc {claim} -n {namespace}`.",
  "claim.differs":
    "El volumen `{claim}` tiene {size} de la clase `{class}`, a diferencia de la configuración. Solo agrando un volumen, si su clase lo permite; `docs/storage.md` explica cómo reemplazarlo.",
  "claim.tied": "No se puede llegar a su volumen desde {nodes}, así que sus ejecuciones nunca usan esas GPU.",
  "claim.oneNode":
    "Su volumen sirve a un solo nodo a la vez, así que sus ejecuciones pueden esperar aunque haya GPU libres en otros.",
  "option.groupCpu": "Su cuota de núcleos de CPU",
  "option.groupMemory": "Su cuota de memoria, como 32Gi",
  "option.groupStorage": "El tamaño de su volumen, como 100Gi, o none",
  "roster.badCpu": "`{value}` no es un número de núcleos de CPU. Indica uno de 0.1 a 10000, como `8`.",
  "roster.badMemory":
    "`{value}` no es una cantidad de memoria. Indica una con su unidad, como `32Gi`, de al menos 64Mi.",
  "roster.badStorage": "`{value}` no es un tamaño de volumen. Indica uno con su unidad, como `100Gi`, o `none`.",
  "setup.cpu": "CPU: {cpu}",
  "setup.memory": "memoria: {memory}",
  "setup.volume": "volumen: {size}",
  "setup.noVolume": "sin volumen (si ya tiene uno, se conserva sin montarlo)",
  "setup.sizesKept": "⚠️ su cuota tiene otra CPU o memoria, y no me corresponde cambiarla",
  "setup.volumeKept": "⚠️ su volumen sigue con {size}, porque no se puede llevar a ese tamaño",
  "setup.claimMissing": "⚠️ sus ejecuciones esperarán hasta que crees ahí el claim `{claim}`",
  "setup.oneNode": "⚠️ su volumen servirá a un solo nodo a la vez",
};
