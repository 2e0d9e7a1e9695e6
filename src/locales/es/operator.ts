import { operator as english } from "../en/operator.ts";

export const operator: Record<keyof typeof english, string> = {
  "cli.gpubot": "Un bot de Slack y Discord para grupos que comparten un clúster de GPU con Kubernetes",
  "cli.start": "ejecuta el bot",
  "cli.check": "verifica la configuración, las conexiones y los permisos sin iniciar el bot",
  "cli.why": "explica por qué una carga de trabajo no avanza",
  "cli.config": "el archivo de configuración",
  "cli.role": "qué parte ejecutar",
  "cli.target": "por ejemplo, job/train; si se omite, todo lo que esté bloqueado",
  "cli.namespace": "su namespace",
  "cli.from":
    "lee la salida JSON o YAML de kubectl (archivos, una carpeta, o - para la entrada estándar) en lugar de un clúster",
  "cli.logs": "una carpeta de archivos NAMESPACE/POD/CONTAINER.log que acompaña al volcado",
  "cli.at": "cuándo se hizo el volcado, como 2026-03-02T14:00:00Z",
  "cli.json": "imprime JSON",
  "cli.notFound": "No hay ningún `{name}` en el namespace `{namespace}`.",
  "cli.oldNode":
    "Hace falta Node 24 o posterior, y este es {version}. Instala un Node más nuevo, o pon micromamba, mamba, conda o pixi en el PATH y gpubot descargará uno.",
  "cli.who": "lista cada GPU y quién la ocupa",
  "cli.ownNamespace": "tu namespace, si el kubeconfig no puede listar otros",
  "cli.notInDump": "No hay ningún `{name}` en el volcado.",
  "cli.elsewhere": "Hay un `{name}` en {namespaces}. Elige con `-n`.",
  "cli.thereIs": "Hay: {names}.",
  "cli.noWorkloads": "No se ve ningún pod ni carga de trabajo allí. Revisa `-n` y que el volcado los incluya.",
  "cli.nothingStuck": "No hay nada bloqueado.",
  "cli.nothingStuckInView": "No veo nada bloqueado, pero no tengo acceso a los pods de algunos namespaces.",
  "cli.doctor":
    "revisa todo lo que necesitan las GPU y propone una solución para cada falla; si hay alguna, termina con código 1",
  "cli.doctorConfig": "la configuración, para revisar los grupos (por defecto: gpubot.yaml, si existe)",
  "cli.bundle": "genera un archivo para enviar a soporte, sin datos secretos",
  "cli.output": "el archivo de salida, o - para la salida estándar (por defecto: gpubot-bundle-HORA.json)",

  "environment.token":
    "DISCORD_TOKEN debe contener el token del bot, de la página Bot de tu aplicación en https://discord.com/developers. Defínela en el entorno o en `.env`.",
  "environment.discordUrl": "DISCORD_API_URL debe ser una dirección como `https://discord.com/api`.",
  "environment.redisUrl":
    "REDIS_URL debe ser una dirección como `redis://:clave@host:6379`, o quedar sin definir para usar el Valkey integrado.",
  "environment.logLevel": "LOG_LEVEL debe ser `debug`, `info`, `warn` o `error`.",

  "check.verdict":
    "{failures, plural, =0{Listo para iniciar.} one{Hay # falla por corregir.} other{Hay # fallas por corregir.}}",
  "check.settings": "`{file}` es válido, con {groups, plural, one{# grupo} other{# grupos}}.",
  "check.noRegistries":
    "La regla `largestImage` no tiene efecto hasta que `registries` indique qué registros consultar, por ejemplo `[docker.io]`.",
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
    "`{file}`: en `{name}`, el campo `{field}` no tiene el formato de Kubernetes ({detail}). Corrígelo o haz el volcado de nuevo.",
  "dump.tooLarge":
    "El volcado supera el límite de {max} MB. Omite los tipos que no importan, o consulta al clúster quitando `--from`.",
  "dump.yamlTooLarge": "`{file}` supera el límite de {max} MB para YAML. Haz el volcado con `-o json`.",
  "dump.badTime": "`--at {value}` no es una fecha. Ejemplo: `--at 2026-03-02T14:00:00Z`",
  "dump.needed":
    "`--at` y `--logs` solo se usan con un volcado. Agrega `--from`, o quítalos para consultar al clúster.",
  "dump.noLogs": "`{folder}` no es una carpeta. `--logs` espera una con archivos NAMESPACE/POD/CONTAINER.log.",
  "dump.logTooLarge":
    "`{file}` supera el límite de {max} MB para un log. Guarda solo el final, con `kubectl logs --tail 2000`.",
  "cli.init": "pide el token, las reglas de uso y el almacenamiento, y escribe la configuración",
  "cli.rbac": "muestra la cuenta y los roles de las funciones en uso, para kubectl apply",
  "cli.rbacSetup": "agrega el rol que crea namespaces",
  "cli.rbacDoctor": "agrega el rol con el que doctor lee los complementos",
  "cli.noPolicy": "omite la política de admisión, que necesita Kubernetes 1.30",
  "cli.backup": "exporta todos los datos a un archivo, o con - a la salida estándar",
  "cli.restore": "carga una copia de seguridad en una base de datos vacía",
  "check.inCluster":
    "Si el bot corre dentro del clúster que monitorea, no puede avisar cuando ese clúster se cae. Configura `heartbeat` para que un monitor externo detecte que dejó de responder.",
  "monitor.cannotListen":
    "No se puede escuchar en `{address}` ({detail}). Dale a cada proceso su propio puerto, en `listen` o GPUBOT_LISTEN.",
};
