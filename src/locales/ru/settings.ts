import { settings as english } from "../en/settings.ts";

export const settings: Record<keyof typeof english, string> = {
  "settings.unreadable":
    "Не удаётся прочитать настройки `{file}` ({detail}). Скопируйте туда `deploy/gpubot.example.yaml` и заполните его или укажите другой файл в `--config`.",
  "settings.syntax": "это некорректный YAML ({detail}). Проверьте отступы, двоеточия и кавычки.",
  "settings.tabs": "отступ в этой строке сделан табуляцией ({detail}). Используйте пробелы.",
  "settings.missing": "не задано.",
  "settings.didYouMean": "такого ключа нет. Может быть, имелось в виду `{meant}`?",
  "settings.unknownKey": "такого ключа нет. Здесь допустимы {known}.",
  "settings.id":
    "Укажите ID из Discord, только цифры, например `100000000000000001`. Чтобы скопировать его, включите в Discord режим разработчика и щёлкните правой кнопкой по серверу, каналу или роли.",
  "settings.name": "Укажите имя Kubernetes из строчных латинских букв, цифр и дефисов, например `grupo-a`.",
  "settings.groupName": "Укажите имя не длиннее 63 символов, например `grupo-a`.",
  "settings.namespaceNeeded":
    "Это имя не годится ещё и для namespace. Используйте строчные латинские буквы, цифры и дефисы или добавьте ключ вроде `namespace: grupo-a`.",
  "settings.language": "Укажите `en`, `es`, `ru` или `ko`.",
  "settings.timezone": "Укажите часовой пояс IANA, например `America/Argentina/Buenos_Aires`.",
  "settings.duration": "Укажите время не меньше 100ms с единицей измерения, например `10s` или `2m`.",
  "settings.path": "Укажите путь относительно этого файла.",
  "settings.mapping": "Укажите здесь пары `key: value`, как в `deploy/gpubot.example.yaml`.",
  "settings.groups": "Укажите список групп. Каждая начинается с `- name: grupo-a` и содержит `channel`.",
  "settings.selector": "Укажите метки узлов, например `team: vision`.",
  "settings.toleration":
    "Укажите список toleration: в каждом `key`, затем `value` или `operator: Exists` и при необходимости `effect`, например `NoSchedule`.",
  "settings.url": "Укажите адрес, который начинается с `https://` или `http://`.",
  "settings.quietHours": "Укажите два разных времени суток, например `23:00-07:00`, или `none`.",
  "settings.count": "Укажите целое число, например `2`, или `none`.",
  "settings.size": "Укажите размер с единицей измерения, например `5GB`, или `none`.",
  "settings.images": 'Укажите список шаблонов, например `["nvidia/cuda", "ghcr.io/course/*"]`.',
  "settings.registry":
    "Укажите список хостов, например `[docker.io, ghcr.io]`; перед хостом без TLS поставьте `http://`.",
  "settings.policy": "Укажите `fair` или `first-come`.",
  "settings.weight": "Укажите число не меньше 0.01, например `2`.",
  "settings.features": "Укажите список с любыми из значений `dev`, `exec` и `apply`, например `[dev, exec]`.",
  "settings.presets":
    "Укажите короткие имена строчными буквами и образ для каждого, например `cuda: nvidia/cuda:12.4.1-devel-ubuntu22.04`.",
  "settings.yesOrNo": "Укажите `true` или `false`.",
  "settings.cores": "Укажите число ядер не меньше 0.1, например `8`.",
  "settings.podSecurity": "Укажите `baseline` или `restricted`.",
  "settings.address": "Укажите порт или хост и порт, например `9090` или `0.0.0.0:9090`.",
  "settings.rounded": "Электронная таблица округлила этот id, и цифры потеряны. Скопируйте его из Discord заново.",
  "settings.sameName": "Выше уже есть группа `{name}`. Дайте этой другое название.",
  "settings.staffChannel": "`{channel}` — канал преподавателей. Дайте группе `{name}` собственный канал.",
  "settings.escapes":
    "Запишите знаки в имени пользователя и пароле кодами: `%25` вместо %, `%23` вместо #, `%2F` вместо / и `%3F` вместо ?.",
  "settings.storage":
    "Укажите либо `size` (при необходимости с `class`), например `size: 100Gi`, либо только `claim` с именем существующего PVC.",
  "settings.volumeSize": "Укажите размер с единицей измерения, например `100Gi`.",
  "settings.accessMode": "Укажите `ReadWriteMany` или `ReadWriteOnce`.",
  "settings.image": "Укажите образ, например `busybox:1.37`.",
  "settings.runTime": "Запуск может длиться не больше 7 дней. Укажите `7d` или меньше.",
};
