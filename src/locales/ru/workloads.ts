import { workloads as english } from "../en/workloads.ts";

export const workloads: Record<keyof typeof english, string> = {
  "evidence.pod": "Речь о поде {name}",
  "operator.says": "Оператор сообщает: `{text}`",
  "operator.missing": "Ни один оператор не создаёт поды для {name}.",
  "operator.absent": "Кластер принимает объекты {kind}, но пода с именем вроде `{controller}` в нём нет",
  "operator.down": "Оператор `{controller}` не готов: {name} в состоянии `{state}`",
  "operator.runs": "`{controller}` работает, но, возможно, не следит за типом {kind} или за namespace `{namespace}`",
  "operator.untouched": "Нет ни статуса, ни событий уже {age}",
  "operator.install": "Установите оператор `{controller}`. После этого поды появятся сами.",
  "operator.repair": "Прочитайте лог оператора `{controller}` и проверьте, что он следит за `{namespace}`.",
  "operator.suspended": "Работа {name} приостановлена, поэтому подов нет.",
  "operator.resume": "Возобновите её: `{setting}`.",
  "operator.overQuota": "Все поды ({count}) должны работать одновременно, а вместе они превышают квоту `{quota}`.",
  "operator.failed": "{name}: сбой, но ни один под не показывает причину.",
  "operator.failedWithoutPods": "{name}: сбой, и не осталось пода, в логе которого были бы подробности.",
  "operator.complains": "Оператор {name} сообщает о проблеме, которой не видно в подах.",
  "operator.correct": "Исправьте то, о чём сообщает оператор, и примените манифест снова.",
  "operator.keepsGpus": "Работа {name} завершена, но её поды всё ещё занимают {gpus} GPU.",
  "operator.starting": "Оператор ещё создаёт поды для {name}.",
  "operator.lacksPods": "У {name} не хватает подов, а оператор не сообщает почему.",
  "operator.lacking": "Не хватает подов для {sets}",
  "operator.readLog": "Прочитайте лог оператора.",
  "operator.cannotDelete":
    "Я не могу удалить {name}: этот тип мне неизвестен. Воспользуйтесь `kubectl delete` или укажите один из подов.",

  "complaint.cause.rights": "{name} работает от имени ServiceAccount `{account}`, у которого не хватает прав.",
  "complaint.advice.rights":
    "Попросите привязать к `{account}` Role с этим правом или укажите другой `serviceAccountName`.",
  "complaint.cause.runtime": "Для {name} нужен runtime `{runtime}`, а он не установлен.",
  "complaint.advice.runtime": "Замените `{runtime}` на установленный или попросите установить этот runtime.",
  "complaint.cause.invalid": "Оператор отклоняет манифест {name}.",
  "complaint.advice.invalid": "Исправьте указанное поле и примените манифест снова.",
  "complaint.cause.lock": "{name} ждёт блокировку или слот, занятые другими workflow.",
  "complaint.advice.lock": "Дождитесь их завершения или остановите ненужный.",
  "complaint.cause.deadline": "Работа {name} остановлена по истечении срока.",
  "complaint.advice.deadline": "Увеличьте `activeDeadlineSeconds`: в него входит и время ожидания.",
  "complaint.cause.metric": "Испытания {name} выполнились, но Katib не нашёл метрику в их выводе.",
  "complaint.advice.metric": "Выводите метрику в виде `{metric}=0.9` или настройте `metricsFormat` под свой вывод.",

  "invalid.summary": "Kubernetes отклоняет поды {name} как некорректные.",
  "invalid.shorten":
    "Создайте его заново с более коротким именем: производные имена и метки не могут быть длиннее {max} символов.",
  "invalid.gpuLimit": "Укажите GPU в `limits`, а в `requests` — то же число или ничего.",
  "invalid.correctField": "Исправьте `{field}` и примените манифест снова.",

  "quota.addedContainers":
    "Контейнеров {containers} нет в вашем манифесте: их добавляет оператор или вебхук, без requests и limits",
  "quota.patchAdded":
    "Задайте CPU и память для {containers} средствами оператора, например через `podSpecPatch` в Argo.",
  "quota.addDefaults": "Добавьте в namespace LimitRange со значениями requests и limits по умолчанию.",
};
