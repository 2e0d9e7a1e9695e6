import { account as english } from "../en/account.ts";

export const account: Record<keyof typeof english, string> = {
  "kubeconfig.none":
    "Нет kubeconfig: переменная KUBECONFIG не задана, а файла `{file}` не существует. Укажите в KUBECONFIG файл для вашего кластера.",
  "kubeconfig.unreadable":
    "Не удаётся прочитать kubeconfig `{file}` ({detail}). Исправьте KUBECONFIG или ключ `kubeconfig` группы в настройках.",
  "kubeconfig.noCredentials":
    "Kubeconfig не даёт учётных данных ({detail}). Исправьте его плагин входа или файл ключа либо запишите в него токен.",
  "kubeconfig.noContext":
    "В kubeconfig `{file}` нет текущего контекста с сервером. Выберите его командой `kubectl config use-context`.",

  "check.cluster": "Кластер по адресу `{server}` отвечает.",
  "check.noCluster": "Нет связи с кластером по адресу `{server}` ({detail}). Проверьте VPN и `server` в kubeconfig.",
  "check.unauthorized":
    "Кластер по адресу `{server}` не принимает учётные данные для {groups}. Запишите новый токен в kubeconfig.",
  "check.expires": "Срок учётных данных для {groups} истекает: {when}.",
  "check.expiresSoon":
    "Срок учётных данных для {groups} скоро истекает: {when}. Обновите их. Для учётной записи бота бессрочный токен создаёт `sh deploy/make-kubeconfig.sh > gpubot.kubeconfig`.",
  "check.resultRights":
    "`{group}`: у учётной записи нет прав на {rights}, а они нужны боту, чтобы забирать результаты и останавливать запуск без их потери. Примените роли заново: `gpubot rbac | kubectl apply -f -`",
  "check.partialView":
    "У учётной записи для {groups} нет прав на уровне кластера: {rights}. Запуски работают, но ответы будут менее подробными. Эти права даёт `deploy/rbac.yaml`.",
  "check.namespace": "`{group}`: бот может запускать Job в namespace `{namespace}`.",
  "check.noNamespace":
    "`{group}`: такого namespace нет. Выполните `kubectl create namespace {namespace}` или исправьте `namespace`.",
  "check.rights":
    "`{group}`: у учётной записи нет прав на {rights}. Примените `deploy/rbac.yaml`, затем выполните `kubectl create rolebinding gpubot -n {namespace} --clusterrole gpubot-run --serviceaccount gpubot:gpubot`",
  "check.gpus": "Доступно GPU: {gpus}, готовых узлов с ними: {nodes}.",
  "check.noGpus":
    "Ни один готовый узел не предлагает GPU. Если их не добавляет по требованию автоскейлер, причину покажет `gpubot doctor`.",
  "check.tooMighty":
    "Учётная запись может читать все Secret, а боту это не нужно. Выдайте ему учётную запись из `gpubot rbac`.",
  "check.noSetupRole":
    "Учётная запись не может создавать namespace вместе с NetworkPolicy, поэтому `/gpu-admin setup` сможет только принять готовые. Выполните `gpubot rbac | kubectl apply -f -`.",
  "check.optionalRights":
    "`{group}`: для {commands} учётной записи не хватает прав {rights}. Выполните `gpubot rbac | kubectl apply -f -`, а для группы, созданной из чата, повторите `/gpu-admin group add`.",
};
