import { house as english } from "../en/house.ts";

export const house: Record<keyof typeof english, string> = {
  "rule.longestTime": "**time**: правило `longestTime` разрешает не больше {max} на запуск.",
  "rule.mostGpus": "**gpus**: правило `mostGpus` разрешает вашей группе занимать не больше {max} GPU одновременно.",
  "rule.mostWaiting":
    "Правило `mostWaiting` разрешает каждому участнику держать в очереди {max, plural, one{# запуск} few{# запуска} many{# запусков} other{# запуска}}. Дождитесь начала одного из ваших или отмените один.",
  "rule.allowedImages": "**image**: правило `allowedImages` разрешает только {patterns}.",
  "rule.largestImage":
    "**image**: скачать нужно {size}, а правило `largestImage` разрешает {max}. Образы `runtime` и `base` меньше, чем `devel`.",

  "cleanup.nothing": "У вашей группы нет остатков. Job её запусков я убираю самостоятельно.",
  "cleanup.ended": "завершён",
  "cleanup.live": "**не завершён**, создан больше суток назад",
  "cleanup.more": "Есть ещё {count}. Потом повторите команду.",
  "cleanup.question":
    "Удалить {count, plural, =1{этот объект} one{# объект} few{эти # объекта} many{эти # объектов} other{# объекта}} вместе с подами и их логами? Это необратимо. Чтобы сохранить объект, поставьте на него метку `{label}=true` и повторите команду.",
  "cleanup.done":
    "{count, plural, =0{Их уже нет.} one{Удалён # объект.} few{Удалено # объекта.} many{Удалено # объектов.} other{Удалено # объекта.}}",
  "sweep.warning":
    "🧹 В {at} я удалю {names}: по правилу `sweepAfter` всё, что старше {after}, убирается. Чтобы сохранить объект, поставьте на него метку `{label}=true`.",
  "idle.nudge":
    "💤 {who} GPU, который занимает {name}, простаивает уже {idle}, а тем временем {waiting, plural, one{ждёт # чужой запуск} few{ждут # чужих запуска} many{ждут # чужих запусков} other{ждут # чужого запуска}}. Если GPU вам больше не нужен, освободите его через `/gpu cancel`.",

  "usage.title": "Использование GPU с {from} по {to}",
  "usage.line":
    "{hours, plural, one{# GPU-час} few{# GPU-часа} many{# GPU-часов} other{# GPU-часа}}, {runs, plural, one{# запуск} few{# запуска} many{# запусков} other{# запуска}}, среднее ожидание {wait}",
  "usage.legend": "Синий: GPU-часы, включая запущенное через kubectl. Жёлтый: среднее ожидание запуска.",
};
