import type { operator as english } from "../en/operator.ts";

export const operator: Record<keyof typeof english, string> = {
  "cli.gpubot": "Un bot de Discord para grupos que comparten un clúster de GPU con Kubernetes",
  "cli.start": "ejecuta el bot",
  "cli.check": "prueba la configuración, las conexiones y los permisos sin arrancar",
  "cli.sandbox": "prueba el bot con un clúster local y una página de chat local",
  "cli.why": "dice por qué una carga de trabajo no avanza",
  "cli.config": "la configuración",
  "cli.role": "qué parte ejecutar",
  "cli.tour": "muestra un recorrido en la terminal, sin navegador",
  "cli.kubeconfig": "usa este clúster real en lugar del local",
  "cli.target": "como job/train; si falta, todo lo que está atascado",
  "cli.namespace": "su namespace",
  "cli.from":
    "lee la salida JSON o YAML de kubectl (archivos, una carpeta, o - para la entrada estándar) en lugar de un clúster",
  "cli.logs": "una carpeta de archivos NAMESPACE/POD/CONTAINER.log que acompaña al volcado",
  "cli.at": "cuándo se hizo el volcado, como 2026-03-02T14:00:00Z",
  "cli.json": "imprime JSON",
  "cli.notFound": "No hay ningún `{name}` en el namespace `{namespace}`.",
  "cli.oldNode":
    "Hace falta Node 24 o posterior, y este es {version}. Instala un Node más nuevo, o pon micromamba, mamba, conda o pixi en el PATH y gpubot descargará uno.",
  "cli.noToken": "DISCORD_TOKEN no está definida, así que se abre el sandbox en lugar del bot.",
  "cli.who": "lista cada GPU y quién la ocupa",
  "cli.ownNamespace": "tu namespace, si el kubeconfig no puede listar otros",
  "cli.notInDump": "No hay ningún `{name}` en el volcado.",
  "cli.elsewhere": "Hay un `{name}` en {namespaces}. Elige con `-n`.",
  "cli.thereIs": "Hay: {names}.",
  "cli.noWorkloads":
    "Allí no hay ningún pod ni carga de trabajo a la vista. Revisa `-n`, y que el volcado los incluya.",
  "cli.nothingStuck": "No hay nada atascado.",
  "cli.nothingStuckInView":
    "Nada de lo que está a la vista está atascado, pero no se ven los pods de algunos namespaces.",
  "cli.doctor": "revisa toda la pila de GPU, con un arreglo para cada falla; sale con 1 si hay alguna",
  "cli.doctorConfig": "la configuración, para revisar los grupos (por defecto: gpubot.yaml, si existe)",
  "cli.bundle": "escribe un solo archivo para soporte, sin secretos",
  "cli.output": "el archivo que se escribe, o - para la salida estándar (por defecto: gpubot-bundle-HORA.json)",

  "sandbox.starting":
    "Iniciando un plano de control real de Kubernetes, Valkey y el bot, con nodos de GPU simulados y un sustituto local de Discord…",
  "sandbox.startingReal":
    "Iniciando Valkey, el bot y un sustituto local de Discord. Las ejecuciones serán Jobs reales en tu clúster.",
  "sandbox.open": "**El sandbox está listo.** Abre esta dirección en un navegador:",
  "sandbox.stop": "Ctrl-C lo detiene y elimina todo.",
  "sandbox.toured": "El recorrido terminó: hubo run, status, why-pending, cancel, un corte y su recuperación.",
  "sandbox.tourIsSimulated":
    "El recorrido detiene el API server, así que solo funciona con el clúster local. Quita `--tour` o `--kubeconfig`.",
  "sandbox.missing":
    "El sandbox necesita {programs}, que no pude encontrar ni descargar. Mientras tanto, este es el diagnóstico de un clúster de ejemplo:",
  "sandbox.getOnLinux":
    "Para el sandbox completo, instala micromamba (https://mamba.readthedocs.io) o conda y ejecuta de nuevo `npm start`.",
  "sandbox.getOnMac": "Para el sandbox completo: `brew install micromamba && npm start`",
  "sandbox.getWsl":
    "Para el sandbox completo: `docker compose --profile sandbox up`. O `wsl --install` y después `npm start` dentro de WSL, con micromamba instalado allí.",
  "sandbox.getLinux":
    "No hay un plano de control para este sistema. Para el sandbox completo: `docker compose --profile sandbox up`",

  "settings.unreadable":
    "No se puede leer la configuración `{file}` ({detail}). Copia allí `deploy/gpubot.example.yaml` y complétalo, o indica otro archivo con `--config`.",
  "settings.syntax": "no es YAML válido ({detail}). Revisa la sangría, los dos puntos y las comillas.",
  "settings.tabs": "esta línea tiene sangría con tabulador ({detail}). Usa espacios.",
  "settings.missing": "falta.",
  "settings.didYouMean": "esa clave no existe. ¿Quisiste decir `{meant}`?",
  "settings.unknownKey": "esa clave no existe. Las claves aquí son {known}.",
  "settings.id":
    "Indica un id de Discord, solo dígitos, como `100000000000000001`. Para copiarlo, activa el modo desarrollador de Discord y haz clic derecho en el servidor, el canal o el rol.",
  "settings.name": "Indica un nombre de Kubernetes, con minúsculas, dígitos y guiones, como `grupo-a`.",
  "settings.groupName": "Indica un nombre de hasta 63 caracteres, como `grupo-a`.",
  "settings.namespaceNeeded":
    "Este nombre no sirve también de namespace. Usa minúsculas, dígitos y guiones, o agrega una clave como `namespace: grupo-a`.",
  "settings.language": "Indica `en`, `es`, `ru` o `ko`.",
  "settings.timezone": "Indica una zona horaria IANA, como `America/Argentina/Buenos_Aires`.",
  "settings.duration": "Indica un tiempo de al menos 100ms, con su unidad, como `10s` o `2m`.",
  "settings.path": "Indica una ruta, relativa a este archivo.",
  "settings.mapping": "Indica aquí pares `clave: valor`, como en `deploy/gpubot.example.yaml`.",
  "settings.groups": "Indica una lista de grupos. Cada uno empieza con `- name: grupo-a` y tiene un `channel`.",
  "settings.selector": "Indica etiquetas de nodo, como `team: vision`.",
  "settings.toleration":
    "Indica una lista de tolerations, cada una con `key`, con `value` u `operator: Exists`, y quizá un `effect` como `NoSchedule`.",
  "settings.repeated": "Ya se usa más arriba. Cada grupo, y el equipo docente, necesita un nombre y un canal propios.",
  "settings.url": "Indica una dirección que empiece con `https://` o `http://`.",
  "settings.quietHours": "Indica dos horas distintas, como `23:00-07:00`, o `none`.",
  "settings.count": "Indica un número entero, como `2`, o `none`.",
  "settings.size": "Indica un tamaño con su unidad, como `5GB`, o `none`.",
  "settings.images": 'Indica una lista de patrones, como `["nvidia/cuda", "ghcr.io/course/*"]`.',
  "settings.registry":
    "Indica una lista de hosts, como `[docker.io, ghcr.io]`, con `http://` delante del que no tenga TLS.",
  "settings.policy": "Indica `fair` o `first-come`.",
  "settings.weight": "Indica un número de al menos 0.01, como `2`.",
  "environment.token":
    "DISCORD_TOKEN debe contener el token del bot, de la página Bot de tu aplicación en https://discord.com/developers. Defínela en el entorno o en `.env`.",
  "environment.discordUrl": "DISCORD_API_URL debe ser una dirección como `https://discord.com/api`.",
  "environment.redisUrl":
    "REDIS_URL debe ser una dirección como `redis://:clave@host:6379`, o quedar sin definir para usar el Valkey integrado.",
  "environment.logLevel": "LOG_LEVEL debe ser `debug`, `info`, `warn` o `error`.",
  "kubeconfig.none":
    "No hay kubeconfig: KUBECONFIG no está definida y `{file}` no existe. Define KUBECONFIG con el archivo de tu clúster.",
  "kubeconfig.unreadable":
    "No se puede leer el kubeconfig `{file}` ({detail}). Corrige KUBECONFIG o la clave `kubeconfig` del grupo en la configuración.",
  "kubeconfig.noContext":
    "El kubeconfig `{file}` no tiene un contexto actual con servidor. Elige uno con `kubectl config use-context`.",
  "discord.badToken":
    "Discord rechaza DISCORD_TOKEN. Regenera el token en la página Bot de tu aplicación en https://discord.com/developers y define el nuevo.",
  "discord.closed":
    "Discord cerró el gateway definitivamente, con el código {code}. Revisa la aplicación en https://discord.com/developers.",
  "store.newer":
    "El almacén tiene el formato {found} y esta versión lee hasta el {known}. Quedó intacto. Actualiza gpubot.",
  "store.rolesNeedUrl": "`--role {role}` comparte un Valkey con los demás procesos: define REDIS_URL.",
  "store.noProgram":
    "REDIS_URL no está definida y no hay valkey-server ni redis-server para integrar. Define REDIS_URL o instala uno, por ejemplo con `apt install redis-server`.",
  "store.inUse": "Otro gpubot está usando la carpeta de datos `{folder}`. Detenlo o indica otra carpeta en `dataDir`.",
  "store.noFolder":
    "No se puede usar la carpeta de datos `{folder}` ({detail}). Indica en `dataDir` una carpeta donde pueda escribir.",
  "store.didNotStart": "El Valkey integrado no arrancó. `{file}` dice por qué.",

  "check.verdict":
    "{failures, plural, =0{Listo para arrancar.} one{Hay # falla por corregir.} other{Hay # fallas por corregir.}}",
  "check.settings": "`{file}` es válido, con {groups, plural, one{# grupo} other{# grupos}}.",
  "check.token": "Discord acepta el token.",
  "check.noDiscord": "No se puede conectar con Discord en `{url}` ({detail}). Revisa la red y DISCORD_API_URL.",
  "check.notInGuild": "El bot no está en el servidor `{guild}`. Corrige `guild` o invítalo: {link}",
  "check.guildUnchecked": "No se pudieron revisar los canales y los roles del servidor ({detail}).",
  "check.channel": "`{name}`: el bot puede escribir en el canal.",
  "check.noChannel": "`{name}`: el servidor no tiene el canal `{channel}`. Copia de nuevo el id en `channel`.",
  "check.noRole": "`{name}`: el servidor no tiene el rol `{role}`. Copia de nuevo el id en `role`.",
  "check.permissions": "`{name}`: dale al bot {missing} en los permisos del canal.",
  "check.noStaffChannel": "`staff.channel` no está definido, así que el equipo docente no se entera de los cortes.",
  "check.valkey": "Valkey responde en `{host}`.",
  "check.noValkey": "No se puede usar Valkey en `{host}` ({detail}). Inícialo o corrige REDIS_URL.",
  "check.eviction":
    "Valkey podría descartar ejecuciones, porque su política es `{policy}`. Define `maxmemory-policy noeviction`.",
  "check.persistence": "Valkey olvida las ejecuciones recientes al reiniciarse. Define `appendonly yes`.",
  "check.embedded": "El Valkey integrado guardará sus datos en `{folder}`.",
  "check.embeddedMissing":
    "REDIS_URL no está definida y no hay un Valkey instalado. Al arrancar se descargará uno si micromamba, mamba, conda o pixi está en el PATH.",
  "check.cluster": "El clúster responde en `{server}`.",
  "check.noCluster":
    "No se puede conectar con el clúster en `{server}` ({detail}). Revisa la VPN y el `server` del kubeconfig.",
  "check.unauthorized":
    "El clúster en `{server}` rechaza las credenciales que usa {groups}. Pon un token nuevo en el kubeconfig.",
  "check.partialView":
    "La cuenta que usa {groups} no puede, en todo el clúster, {rights}. Las ejecuciones funcionan, pero las respuestas dirán menos. `deploy/rbac.yaml` concede esos permisos.",
  "check.namespace": "`{group}`: el bot puede ejecutar Jobs en el namespace `{namespace}`.",
  "check.noNamespace":
    "`{group}`: el namespace no existe. Ejecuta `kubectl create namespace {namespace}` o corrige `namespace`.",
  "check.rights":
    "`{group}`: la cuenta no puede {rights}. Aplica `deploy/rbac.yaml` y ejecuta `kubectl create rolebinding gpubot -n {namespace} --clusterrole gpubot-run --serviceaccount gpubot:gpubot`",
  "check.noRegistries":
    "La regla `largestImage` no hace nada hasta que `registries` indique dónde preguntar, como en `[docker.io]`.",
  "check.prometheus": "Prometheus en `{host}` tiene los datos de DCGM.",
  "check.noPrometheus":
    "Prometheus en `{host}` no responde, así que no se detectan las GPU ociosas. Revisa la URL y las credenciales en `prometheus`.",
  "check.noDcgm":
    "Prometheus en `{host}` no tiene `DCGM_FI_DEV_GPU_UTIL`, así que no se detectan las GPU ociosas. Haz que lea dcgm-exporter.",

  "dump.unreadable": "No se puede leer el volcado ({detail}). Revisa la ruta de `--from`.",
  "dump.empty":
    "No hay objetos de Kubernetes en {files}. Haz un volcado con `kubectl get nodes,pods,jobs,deploy,rs,sts,ds,quota,limits,pvc,pv,events -A -o json`.",
  "dump.broken":
    "`{file}` no es JSON ni YAML válido ({detail}). Quizá quedó cortado: hazlo de nuevo con `kubectl get … -o json`.",
  "dump.badObject":
    "`{file}`: en `{name}`, el campo `{field}` no está como lo escribe Kubernetes ({detail}). Corrígelo o haz el volcado de nuevo.",
  "dump.tooLarge":
    "El volcado supera el límite de {most} MB. Omite los tipos que no importan, o consulta al clúster quitando `--from`.",
  "dump.yamlTooLarge": "`{file}` supera el límite de {most} MB para YAML. Haz el volcado con `-o json`.",
  "dump.badTime": "`--at {value}` no es una fecha. Ejemplo: `--at 2026-03-02T14:00:00Z`",
  "dump.needed": "`--at` y `--logs` acompañan a un volcado. Añade `--from`, o quítalos para preguntar al clúster.",
  "dump.noLogs": "`{folder}` no es una carpeta. `--logs` espera una con archivos NAMESPACE/POD/CONTAINER.log.",
  "dump.logTooLarge":
    "`{file}` supera el límite de {most} MB para un log. Guarda solo el final, con `kubectl logs --tail 2000`.",
  "settings.features": "Indica una lista con cualquiera de `dev`, `exec` y `apply`, como `[dev, exec]`.",
  "settings.presets":
    "Indica nombres cortos en minúsculas, cada uno con su imagen, como `cuda: nvidia/cuda:12.4.1-devel-ubuntu22.04`.",
  "settings.yesOrNo": "Indica `true` o `false`.",
  "settings.cores": "Indica un número de núcleos de al menos 0.1, como `8`.",
  "settings.podSecurity": "Indica `baseline` o `restricted`.",
  "settings.address": "Indica un puerto, o un host y un puerto, como `9090` o `0.0.0.0:9090`.",
  "settings.rounded":
    "Una hoja de cálculo redondeó este id, así que se perdieron sus dígitos. Cópialo de nuevo desde Discord.",
  "cli.init": "pide el token, muestra el enlace de invitación y escribe la configuración",
  "cli.rbac": "muestra la cuenta y los roles de las funciones en uso, para kubectl apply",
  "cli.rbacSetup": "agrega el rol que crea namespaces",
  "cli.rbacDoctor": "agrega el rol con el que doctor lee los complementos",
  "cli.noPolicy": "omite la política de admisión, que necesita Kubernetes 1.30",
  "cli.backup": "escribe todo lo guardado en un archivo, o con - en la salida estándar",
  "cli.restore": "carga una copia de seguridad en un almacén vacío",
  "check.gpus": "Ofrece {gpus} GPU en {nodes, plural, one{# nodo listo} other{# nodos listos}}.",
  "check.noGpus":
    "Ningún nodo listo ofrece una GPU. Salvo que un autoescalador los agregue a demanda, `gpubot doctor` dice por qué.",
  "check.tooMighty":
    "La cuenta puede leer todos los Secrets, algo que el bot nunca necesita. Dale mejor la cuenta de `gpubot rbac`.",
  "check.noSetupRole":
    "La cuenta no puede crear namespaces, así que `/gpu-admin setup` solo puede adoptarlos. Ejecuta `gpubot rbac | kubectl apply -f -`.",
  "check.optionalRights":
    "`{group}`: para {commands}, a la cuenta le falta {rights}. Ejecuta `gpubot rbac | kubectl apply -f -` y, si el grupo se creó desde Discord, repite `/gpu-admin group add`.",
  "check.noSetupRights":
    "Para crear grupos con `/gpu-admin setup`, concede {missing} al rol del bot. Nada más lo necesita.",
  "check.noThreads": "`{name}`: la shell de dev no tendrá hilo hasta que concedas al bot {missing}.",
  "check.openToAll":
    "`{name}` no tiene rol y todos pueden ver su canal, así que cualquiera cuenta como miembro. Haz privado el canal, o indica `role`.",
  "check.inCluster":
    "Dentro del clúster que vigila, el bot no puede avisar de la caída de ese clúster. Configura `heartbeat` para que un monitor externo note su silencio.",
  "monitor.cannotListen":
    "No se puede escuchar en `{address}` ({detail}). Dale a cada proceso su propio puerto, en `listen` o GPUBOT_LISTEN.",
  "backup.written": "Se escribió `{file}`. Contiene logs y los valores de `env`, así que mantenlo privado.",
  "backup.unwritable":
    "No se puede escribir `{file}` ({detail}). Indica un nombre nuevo, en una carpeta en la que pueda escribir.",
  "backup.noData": "No hay nada que copiar: REDIS_URL no está definida y `{folder}` no existe.",
  "backup.missing": "No existe el archivo `{file}`.",
  "backup.damaged":
    "Eso no es una copia completa de `gpubot backup`: está cortada, modificada o comprimida. No se restauró nada.",
  "backup.notEmpty":
    "El almacén tiene datos, o un bot lo está usando, así que no se restauró nada. Detén el bot y aparta su carpeta de datos, o apunta REDIS_URL a una base vacía.",
  "backup.restored":
    "{keys, plural, one{Se restauró # registro} other{Se restauraron # registros}}. Ya puedes iniciar el bot.",
};
