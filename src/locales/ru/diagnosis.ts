import { diagnosis as english } from "../en/diagnosis.ts";

export const diagnosis: Record<keyof typeof english, string> = {
  "outlook.passes": "⏳ Ожидание поможет.",
  "outlook.stays": "⛔ Ожидание не поможет.",
  "outlook.openEnded":
    "⏳ Ожидание поможет, только когда одна из этих задач остановится, а лимита времени нет ни у одной.",
  "outlook.needsStaff": "⛔ Само это не пройдёт: нужны администраторы.",
  "remedy.you": "**Вам:** {text}",
  "remedy.staff": "**Администраторам:** {text}",
  "remedy.askAtMost": "Запросите не больше {amounts}.",
  "remedy.nothingToDo": "Делать ничего не нужно: он запустится сам.",
  "remedy.checked": "✅ Проверено на копии кластера.",
  "brief.wait": "⏳ Он стартует сам, отправлять его повторно не нужно.",
  "brief.openEnded": "⏳ Он ждёт задачу без лимита времени: если это затянется, попросите владельца остановить её.",
  "brief.ifItLasts": "Если это не пройдёт, сообщите администраторам: `/gpu problem run:{name}`.",
  "brief.needsStaff": "⛔ Исправить это могут только администраторы, сообщите им: `/gpu problem run:{name}`.",
  "brief.fix": "**Как исправить:** {text}",
  "brief.sooner": "**Чтобы начать раньше:** {text}",
  "name.hidden": "чужой объект",
  "name.inNamespace": "{name} в `{namespace}`",
  "evidence.quote": "Kubernetes сообщает: `{text}`",
  "evidence.holderUntil":
    "`{namespace}` занимает {gpus} GPU с {since}; {gpus, plural, =1{он} other{один из них}} освободится не позже {until}",
  "evidence.holderNoLimit": "`{namespace}` занимает {gpus} GPU с {since}, без лимита времени",
  "evidence.moreHolders":
    "Ещё {count, plural, one{# namespace занимает} few{# namespace занимают} many{# namespace занимают} other{# namespace занимают}} {gpus} GPU",
  "evidence.log": "`{container}` вывел: `{text}`",

  "healthy.summary": "Всё в порядке: {name} работает или завершился как положено.",
  "healthy.oldEvents": "Предупреждения в его событиях старые. Kubernetes хранит их и после того, как проблема прошла.",
  "healthy.scaledDown": "Всё в порядке: {name} настроен на 0 реплик, поэтому подов у него нет.",
  "healthy.notDue": "Всё в порядке: {name} ждёт своего времени по расписанию `{schedule}`.",

  "unknown.summary": "Мне не удалось определить причину.",
  "unknown.hasNode": "Узел у него есть, так что дело не в квоте, свободных GPU, taint или селекторах.",
  "unknown.ruledOut":
    "Исключены: квота, его размер, занятые GPU, taint, селекторы, другие поды и тома. На одном из узлов для него сейчас есть место.",
  "unknown.ask": "Если это не пройдёт, посмотрите события его пода, а также логи планировщика и kubelet.",
  "unknown.clear": "Не вижу, что могло бы ему мешать, так что он вот-вот запустится.",
  "unknown.mayBeOld": "Это сообщение могло устареть. Kubernetes сам повторит попытку в течение нескольких минут.",
  "unknown.starting": "Он получил узел `{node}` и стартует.",

  "unseen.summary": "Ответ может быть неполным, потому что мне не видны: {kinds}.",
  "unseen.otherPods": "поды других namespace",
  "unmodelled.scheduler":
    "У него указан собственный планировщик. Я сужу по правилам стандартного, а они могут отличаться.",
  "unmodelled.devices":
    "В его заявке на устройство есть селекторы, альтернативы или общие разделы, которые я не разбираю.",
  "unmodelled.provisioning":
    "Ему нужен том, который ещё предстоит создать, и я не могу сказать, хватит ли для него места в хранилище.",

  "fix.less": "Запросите {amount}.",
  "fix.oneContainer": "Запросите {amount} в `{container}`, а в остальных контейнерах этот ресурс не запрашивайте.",
  "fix.limit": "Задайте для `{container}` одинаковые запрос и лимит: {amount}.",
  "fix.state": "Задайте для {containers} значения {lines}; для начала хватит небольших.",
  "fix.set": "Задайте `{setting}`.",
  "fix.remove": "Уберите `{field}`.",
  "fix.rename": "Запросите `{other}` вместо `{resource}`.",
  "fix.tolerate": "Добавьте toleration для `{taint}`.",
  "fix.tolerateIfYours": "Если эти узлы предназначены для такой задачи, добавьте toleration для `{taint}`.",
  "fix.select": "Укажите в селекторе `{meant}` вместо `{old}`.",
  "fix.unselect": "Уберите требование `{old}`, если подойдут и другие узлы.",
  "fix.spread": "Сделайте распределение пожеланием, а не требованием: `whenUnsatisfiable: ScheduleAnyway`.",
  "fix.strategy":
    "Задайте `maxUnavailable: 1` и `maxSurge: 0`, чтобы сначала уходила старая реплика. `Recreate` тоже подойдёт, но остановит их все разом.",
  "fix.resume": "Возобновите {name}, задав `suspend: false`.",
  "fix.deleteOwn": "Удалите {name} (у него нет лимита времени), если он больше никому в вашей группе не нужен.",
  "fix.deleteOthers": "Спросите, можно ли удалить {name}: у него нет лимита времени.",
  "fix.forceDelete": "Принудительно удалите {name}, когда его процесса уже не будет на `{node}`.",
  "fix.daemon": "Уберите лимит `{resource}`, который задаёт {name}.",
  "fix.uncordon": "Откройте `{node}` (uncordon), если работы на нём закончены.",
  "fix.quota": "Увеличьте квоту `{quota}` до {lines}.",
  "fix.throughOwner": "Вносите изменение в его владельца, `{owner}`: правку в любом другом месте он откатит.",
  "fix.remakes": "Это поле нельзя изменить на месте, поэтому объект удаляется и создаётся заново.",
  "fix.thenWaits": "Тогда он начнётся, когда подойдёт его очередь.",
};
