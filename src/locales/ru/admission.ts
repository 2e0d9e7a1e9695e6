import { admission as english } from "../en/admission.ts";

export const admission: Record<keyof typeof english, string> = {
  "quota.summary": "В квоте {quota} вашего namespace для него не осталось места.",
  "quota.neverSummary": "Он запрашивает больше, чем вся квота {quota} вашего namespace.",
  "quota.short": "`{line}`: нужно {requested}, а в квоте `{quota}` уже занято {used} из {hard}",
  "quota.over": "`{line}`: запрошено {requested}, а квота `{quota}` разрешает всего {hard}",
  "quota.usedBy": "Кто использует: {owners}",
  "quota.countsPending": "Учитываются и поды, которые ещё не стартовали: {owners}",
  "quota.countsJobs": "Завершённые Job тоже учитываются, пока их не удалят.",
  "quota.freeSome": "Дождитесь, пока что-то из этого завершится, или остановите то, что вам больше не нужно.",
  "quota.askLess": "Запросите меньше.",
  "quota.raise": "Увеличьте квоту {quota}.",
  "quota.needsRequests":
    "Квота `{quota}` требует указывать CPU и память для каждого контейнера, а у одного они не указаны.",
  "quota.unstated": "{containers}: не указано {lines}",
  "quota.stateThem": "Задайте запросы и лимиты CPU и памяти каждому контейнеру, включая init-контейнеры.",
  "quota.users": "Кто использует",
  "quota.unused": "Ни один под. Завершённые поды квоту не занимают.",
  "quota.notStarted": "ещё не стартовал",

  "limitRange.summary": "LimitRange этого namespace не пропускает его под.",
  "limitRange.min": "`{resource}`: запрошено {asked}, а LimitRange `{limitRange}` требует не меньше {bound}",
  "limitRange.max": "`{resource}`: запрошено {asked}, а LimitRange `{limitRange}` разрешает не больше {bound}",
  "limitRange.ratio":
    "`{resource}`: отношение лимита к запросу равно {asked}, а LimitRange `{limitRange}` разрешает {bound}",
  "limitRange.default":
    "`{resource}`: запрошено {asked}, а лимит не задан, поэтому LimitRange `{limitRange}` подставляет {bound}, что меньше запроса",
  "limitRange.containers": "Это касается {containers}",
  "limitRange.stateBoth": "Укажите и запрос, и лимит в этих пределах.",
  "limitRange.defaults": "Его запросы подставил LimitRange этого namespace, и они не помещаются.",
  "limitRange.filledIn":
    "У `{container}` не указано `{resource}`, поэтому LimitRange `{limitRange}` назначил ему {quantity} с лимитом {limit}",

  "missing.summary": "В его поле `{field}` указан объект {kind} `{name}`, которого не существует.",
  "missing.meant": "Может быть, имелось в виду `{meant}`?",
  "missing.correct": "Исправьте или уберите `{field}`.",
  "missing.create": "Создайте этот объект {kind}, если он нужен в кластере.",
  "missing.createAccount": "Создайте этот ServiceAccount.",

  "security.summary": "В namespace действует уровень Pod Security `{level}`, а его под этому уровню не соответствует.",
  "security.fields": "Поля с нарушениями: {fields}",
  "security.baseline": "Уберите то, что названо выше.",
  "security.restricted":
    "В `securityContext` задайте `runAsNonRoot: true`, `runAsUser`, `allowPrivilegeEscalation: false`, `capabilities.drop: [ALL]` и `seccompProfile.type: RuntimeDefault`. `/gpu run` делает это за вас.",

  "webhook.denied": "Правило допуска `{name}` в кластере не пропускает его под.",
  "webhook.comply": "Измените манифест, как требует это сообщение.",
  "webhook.unreachable": "Под нельзя создать, потому что вебхук `{name}` не отвечает.",
  "webhook.noEndpoint": "У его Service `{service}` нет готовых подов",
  "webhook.servedOn": "Его Service `{service}` работает на {nodes}",
  "webhook.networkDown": "Сетевой агент на `{node}` не готов: {agent}",
  "webhook.repair": "Восстановите поды вебхука или сетевой доступ к ним. После этого под создастся сам.",

  "line.summary":
    "Он {place, selectordinal, =1{первый} other{#-й}} в очереди{ahead, plural, =0{} one{, перед ним # запуск} few{, перед ним # запуска} many{, перед ним # запусков} other{, перед ним # запуска}}.",
  "line.probably": "Скорее всего, стартует в {at}",
  "line.by": "Стартует не позже {at}, если его никто не обгонит",
  "line.openEnded": "Обещать время не могу: у одного из тех, кто занимает GPU, нет лимита времени",
  "line.outsiders":
    "Впереди всей очереди {count, plural, one{# под в Pending, созданный} few{# пода в Pending, созданных} many{# подов в Pending, созданных} other{# пода в Pending, созданных}} через kubectl",
  "line.capped":
    "Правило `mostGpus` разрешает вашей группе занимать не больше {max} GPU одновременно, поэтому сначала должна завершиться одна из её же задач",
  "closed.quiet-hours": "Он захватил бы тихие часы, поэтому ждёт, пока они закончатся в {until}.",
  "closed.maintenance": "Он захватил бы объявленные техработы, поэтому ждёт, пока они закончатся в {until}.",
  "suspended.summary": "{name} приостановлен (`spec.suspend: true`) и поэтому не создаёт подов.",
  "suspended.resume": "Задайте для `spec.suspend` значение `false`.",
  "gated.summary": "Планировщик не рассматривает его, пока на нём стоит scheduling gate {gates}.",
  "gated.evidence": "Снимает gate только контроллер, которому тот принадлежит. Свободные GPU ничего не меняют.",
  "gated.controller": "Проверьте, работает ли контроллер, который отвечает за этот gate.",

  "scheduler.down": "Планировщик не размещает поды.",
  "scheduler.unknown": "В его `schedulerName` указано `{name}`, но планировщик с таким именем им не занимается.",
  "scheduler.unseen": "Уже {age} ни один планировщик ничего не сообщает о его поде",
  "scheduler.lease": "`kube-scheduler` в последний раз продлил свой Lease в {since}",
  "scheduler.restart": "Перезапустите `kube-scheduler` (в K3s — службу `k3s`) и прочитайте его лог.",
  "scheduler.install": "Запустите планировщик `{name}`, если он нужен в кластере.",
};
