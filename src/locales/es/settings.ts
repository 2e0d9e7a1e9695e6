import { settings as english } from "../en/settings.ts";

export const settings: Record<keyof typeof english, string> = {
  "settings.unreadable":
    "No se puede leer la configuración `{file}` ({detail}). Copia allí `deploy/gpubot.example.yaml` y complétalo, o indica otro archivo con `--config`.",
  "settings.syntax": "no es YAML válido ({detail}). Revisa la indentación, los dos puntos y las comillas.",
  "settings.tabs": "esta línea está indentada con tabulaciones ({detail}). Usa espacios.",
  "settings.missing": "falta.",
  "settings.didYouMean": "esa clave no existe. ¿Quisiste decir `{meant}`?",
  "settings.unknownKey": "esa clave no existe. Las claves válidas aquí son {known}.",
  "settings.id":
    "Indica un id de Discord, solo dígitos, como `100000000000000001`. Para copiarlo, activa el modo desarrollador de Discord y haz clic derecho en el servidor, el canal o el rol.",
  "settings.name": "Indica un nombre de Kubernetes, con minúsculas, dígitos y guiones, como `grupo-a`.",
  "settings.groupName": "Indica un nombre de hasta 63 caracteres, como `grupo-a`.",
  "settings.namespaceNeeded":
    "Este nombre no es válido como namespace. Usa minúsculas, dígitos y guiones, o agrega una clave como `namespace: grupo-a`.",
  "settings.language": "Indica `en`, `es`, `ru` o `ko`.",
  "settings.timezone": "Indica una zona horaria IANA, como `America/Argentina/Buenos_Aires`.",
  "settings.duration": "Indica un tiempo de al menos 100ms, con su unidad, como `10s` o `2m`.",
  "settings.path": "Indica una ruta, relativa a este archivo.",
  "settings.mapping": "Indica aquí pares `clave: valor`, como en `deploy/gpubot.example.yaml`.",
  "settings.groups": "Indica una lista de grupos. Cada uno empieza con `- name: grupo-a` y tiene un `channel`.",
  "settings.selector": "Indica etiquetas de nodo, como `team: vision`.",
  "settings.toleration":
    "Indica una lista de tolerations, cada una con `key`, con `value` u `operator: Exists` y, opcionalmente, un `effect` como `NoSchedule`.",
  "settings.url": "Indica una dirección que empiece con `https://` o `http://`.",
  "settings.quietHours": "Indica dos horas distintas, como `23:00-07:00`, o `none`.",
  "settings.count": "Indica un número entero, como `2`, o `none`.",
  "settings.size": "Indica un tamaño con su unidad, como `5GB`, o `none`.",
  "settings.images": 'Indica una lista de patrones, como `["nvidia/cuda", "ghcr.io/course/*"]`.',
  "settings.registry":
    "Indica una lista de hosts, como `[docker.io, ghcr.io]`, con `http://` delante del que no tenga TLS.",
  "settings.policy": "Indica `fair` o `first-come`.",
  "settings.weight": "Indica un número de al menos 0.01, como `2`.",
  "settings.features": "Indica una lista con cualquiera de `dev`, `exec` y `apply`, como `[dev, exec]`.",
  "settings.presets":
    "Indica nombres cortos en minúsculas, cada uno con su imagen, como `cuda: nvidia/cuda:12.4.1-devel-ubuntu22.04`.",
  "settings.yesOrNo": "Indica `true` o `false`.",
  "settings.cores": "Indica un número de núcleos de al menos 0.1, como `8`.",
  "settings.podSecurity": "Indica `baseline` o `restricted`.",
  "settings.address": "Indica un puerto, o un host y un puerto, como `9090` o `0.0.0.0:9090`.",
  "settings.rounded":
    "Una hoja de cálculo redondeó este id, así que se perdieron sus dígitos. Cópialo de nuevo desde Discord.",
  "settings.sameName": "Más arriba ya hay un grupo llamado `{name}`. Dale otro nombre a este.",
  "settings.staffChannel": "`{channel}` es el canal de los docentes. Dale a `{name}` un canal propio.",
  "settings.escapes":
    "Codifica los caracteres especiales del usuario y la contraseña: `%25` para %, `%23` para #, `%2F` para / y `%3F` para ?.",
  "settings.storage":
    "Indica `size`, con `class` si hace falta, como en `size: 100Gi`, o solo `claim` con el nombre de un claim que ya exista.",
  "settings.volumeSize": "Indica un tamaño con su unidad, como `100Gi`.",
  "settings.accessMode": "Indica `ReadWriteMany` o `ReadWriteOnce`.",
  "settings.image": "Indica una imagen, como `busybox:1.37`.",
  "settings.runTime": "Una ejecución puede durar 7 días como máximo. Indica `7d` o menos.",
};
