import { incidents as english } from "../en/incidents.ts";

export const incidents: Record<keyof typeof english, string> = {
  "incidentTitle.api": "У меня нет связи с кластером",
  "incidentTitle.credentials": "Кластер не принимает мои учётные данные",
  "incidentTitle.login": "Не удаётся получить учётные данные для кластера",
  "incidentTitle.expiry": "Срок действия учётных данных скоро истечёт",
  "incidentTitle.control-plane": "Кластер не запускает новые задачи",
  "incidentTitle.nodes": "Узел недоступен",
  "incidentTitle.pressure": "Узлу не хватает ресурсов",
  "incidentTitle.gpus": "Сбой GPU",
  "incidentTitle.webhook": "Новые поды отклоняются",
  "incidentTitle.service": "Общий сервис недоступен",
  "incidentTitle.autoscaler": "Автоскейлер не может добавить узлы",
  "incidentTitle.namespace": "Пропал namespace группы",
  "incidentTitle.store": "У меня нет связи с хранилищем очереди (Valkey)",
  "incidentTitle.disk": "На моём диске заканчивается место",

  "recoveryTitle.api": "Связь вернулась: кластер снова отвечает",
  "recoveryTitle.credentials": "Кластер снова принимает мои учётные данные",
  "recoveryTitle.login": "Я снова получаю учётные данные",
  "recoveryTitle.expiry": "Учётные данные обновлены",
  "recoveryTitle.control-plane": "Control plane восстановлен: новые задачи снова стартуют",
  "recoveryTitle.nodes": "Сбой узлов закончился",
  "recoveryTitle.pressure": "Узлам снова хватает ресурсов",
  "recoveryTitle.gpus": "GPU снова доступны",
  "recoveryTitle.webhook": "Новые поды снова принимаются",
  "recoveryTitle.service": "Общий сервис снова доступен",
  "recoveryTitle.autoscaler": "Сбои автоскейлера прекратились",
  "recoveryTitle.namespace": "Namespace снова на месте",
  "recoveryTitle.store": "Хранилище очереди вернулось: запуски снова принимаются",
  "recoveryTitle.removed": "Инцидент завершён: неисправные узлы удалены",
  "recoveryTitle.groupsRemoved": "Инцидент завершён: групп без namespace больше нет",
  "recoveryTitle.disk": "На моём диске снова достаточно места",

  "fault.cluster-unreachable": "Он мне не отвечает. Сбой может быть как в кластере, так и в сети на пути к нему.",
  "fault.credentials-refused": "Токен, который я использую для {names}, истёк или отозван.",
  "fault.credentials-missing":
    "В kubeconfig, который я использую для {names}, не работает плагин входа или файл ключа.",
  "fault.credentials-expiring": "Учётные данные, которые я использую для {names}, истекают в {at}.",
  "fault.scheduler-down": "Планировщик остановился, поэтому подам не назначаются узлы.",
  "fault.controllers-down": "Менеджер контроллеров остановился, поэтому Job и Deployment не создают поды.",
  "fault.node-down":
    "{count, plural, one{# узел перестал} few{# узла перестали} many{# узлов перестали} other{# узла перестали}} отвечать: {names}.",
  "fault.node-pressure":
    "{count, plural, one{# узел закрыт} few{# узла закрыты} many{# узлов закрыты} other{# узла закрыты}} для новых подов из-за нехватки диска, памяти или проблем с сетью: {names}.",
  "fault.gpus-lost":
    "{count, plural, one{# узел потерял} few{# узла потеряли} many{# узлов потеряли} other{# узла потеряли}} GPU: {names}.",
  "fault.gpu-software":
    "Драйвер GPU, device plugin или оператор сбоит на {count, plural, one{# узле} few{# узлах} many{# узлах} other{# узла}}: {names}.",
  "fault.webhook-down": "Вебхук допуска {names} не отвечает, а без него поды не создаются.",
  "fault.dns-down": "У DNS кластера ({names}) нет готовых подов, поэтому программы не могут находить адреса по именам.",
  "fault.service-down":
    "У {count, plural, =1{сервиса} other{сервисов}} {names} нет готовых подов, поэтому соединения отклоняются.",
  "fault.autoscaler-failing": "Не удаётся запустить ни один узел из {names}.",
  "fault.namespace-missing": "Namespace {count, plural, =1{группы} other{групп}} {names} удалён или не был создан.",
  "fault.store-down": "Без него я не могу ставить запуски в очередь, начинать их и следить за ними.",
  "fault.disk-low":
    "Я храню очередь и её файлы в {names}. Когда этот диск заполнится, я не смогу принимать и начинать запуски.",

  "botWill.api": "Начатые запуски, скорее всего, продолжают работать. Новые сохраняются и потом стартуют сами.",
  "botWill.credentials":
    "Начатые запуски продолжают работать. Новые сохраняются и стартуют, когда администраторы обновят токен.",
  "botWill.login":
    "Начатые запуски продолжают работать. Новые сохраняются и стартуют, когда администраторы восстановят вход.",
  "botWill.expiry": "До тех пор ничего не меняется.",
  "botWill.control-plane": "Начатые запуски продолжают работать. Новые сохраняются и потом стартуют сами.",
  "botWill.nodes": "Ожидающие запуски сохраняют свои места и пойдут на оставшиеся узлы.",
  "botWill.pressure":
    "Выселенный оттуда запуск возвращается в начало очереди. Ожидающие запуски пойдут на другие узлы.",
  "botWill.gpus":
    "Запуск на этом узле может упасть с ошибкой CUDA. Ожидающие запуски сохраняют свои места и получат оставшиеся GPU.",
  "botWill.webhook": "Начатые запуски продолжают работать. Новые сохраняются и потом стартуют сами.",
  "botWill.service":
    "Запуски по-прежнему стартуют, но программа, которой нужен этот сервис, упадёт, а упавшие программы я заново не запускаю.",
  "botWill.autoscaler": "Ожидающие запуски сохраняют свои места и стартуют, когда появится узел или освободится GPU.",
  "botWill.namespace":
    "Всё, что там работало, исчезло вместе с ним. Новые запуски не принимаются, пока администраторы не создадут его заново.",
  "botWill.store":
    "Начатые запуски продолжают работать, их карточки обновятся позже. Новые запуски пока не принимаются.",
  "botWill.disk": "До тех пор ничего не меняется.",

  "staffShould.api": "С машины бота проверьте VPN, затем API-сервер и etcd.",
  "staffShould.credentials": "Запишите новый токен в этот kubeconfig. Я подхвачу его без перезапуска.",
  "staffShould.login":
    "Установите этот плагин и войдите через него от имени пользователя, запускающего gpubot, или запишите токен в kubeconfig. Перезапуск не нужен.",
  "staffShould.expiry": "Запишите новый токен в этот kubeconfig до этого срока. Я подхвачу его без перезапуска.",
  "staffShould.control-plane": "Перезапустите его (в K3s — службу `k3s`) и прочитайте его лог.",
  "staffShould.nodes": "Проверьте питание и сеть машины, затем лог её kubelet.",
  "staffShould.pressure": "Освободите там диск или память. Обычная причина — старые образы.",
  "staffShould.gpus": "Проверьте драйвер, device plugin и видеокарты узла. `/gpu-admin doctor` проверит всю цепочку.",
  "staffShould.webhook": "Восстановите поды вебхука или сетевой доступ к ним.",
  "staffShould.service": "Выясните, почему его поды не готовы.",
  "staffShould.autoscaler": "Исправьте то, о чём он сообщает, или разрешите больше зон и типов инстансов.",
  "staffShould.namespace":
    "Если группа создана из чата, повторите `/gpu-admin setup` или `group add`. Если она задана в настройках, создайте namespace заново, вместе с квотой и ролью бота.",
  "staffShould.store": "Запустите Valkey, проверьте его диск и `REDIS_URL`.",
  "staffShould.disk":
    "Освободите место на этом диске, ничего не удаляя из самой папки. Или остановите меня, перенесите папку на диск побольше и укажите её в `dataDir`.",

  "incident.since": "Это началось в {since}.",
  "incident.past": "Больше не затронуты: {names}.",
  "incident.gpusLeft":
    "{gpus, plural, =0{Не осталось ни одного GPU.} one{Остался # GPU.} few{Осталось # GPU.} many{Осталось # GPU.} other{Осталось # GPU.}}",
  "incident.runsHit":
    "**Ваши запуски, которые там были:** {runs}. Если узел скоро не вернётся, я поставлю их в начало очереди, и они начнутся заново; всего даётся {max, plural, one{# попытка} few{# попытки} many{# попыток} other{# попытки}}.",
  "incident.workloadsHit": "**Там же было созданное через kubectl:** {names}. Это я не перезапускаю.",
  "incident.nothingHit": "Ничего вашего там не работало.",
  "incident.doNotRetry":
    "**Пожалуйста, не повторяйте попытки**: вашей вины тут нет. Я напишу здесь, когда это закончится.",
  "incident.told": "Оповещены: {groups}.",
  "incident.toldNobody": "Ни одна группа не затронута, поэтому оповещений не было.",
  "incident.calm": "С {since} всё выглядит нормально. Я слежу, надолго ли это.",
  "incident.over": "Это закончилось в {at}.",
  "incident.whatHappened": "Что сообщалось начиная с {since}:",

  "recovery.unreachableFor": "Связи с ним не было {lasted}, начиная с {since}.",
  "recovery.lasted": "Это длилось {lasted}, начиная с {since}.",
  "recovery.mended": "{count, plural, =1{Снова в порядке} other{Снова в порядке все (#)}}: {names}.",
  "recovery.removed": "Удалено из кластера: {names}.",
  "recovery.groupsRemoved": "Удалённые группы: {names}.",
  "recovery.runs": "Ожидающие запуски теперь стартуют сами.",
  "history.title": "Инциденты",
  "history.open": "Продолжается с {since}.",
  "history.none": "За последний год инцидентов не было.",
};
