import { doctor as english } from "../en/doctor.ts";

export const doctor: Record<keyof typeof english, string> = {
  "doctor.title": "Проверка кластера",
  "doctor.well": "✅ Проблем не найдено.",
  "doctor.verdict":
    "{faults, plural, one{# сбой} few{# сбоя} many{# сбоев} other{# сбоя}} и {warnings, plural, one{# предупреждение} few{# предупреждения} many{# предупреждений} other{# предупреждения}}.",
  "doctor.fix": "**Как исправить:** {text}",
  "doctor.needsCluster": "Проверьте VPN и kubeconfig или передайте дамп через `--from`.",
  "doctor.outOfView": "Мне видны не все объекты {kinds}, поэтому часть проверок пропущена.",
  "doctor.grantView":
    "Примените `deploy/rbac.yaml` и `deploy/rbac-doctor.yaml` или сделайте дамп командой `gpubot bundle`.",
  "doctor.kernels": "На GPU-узлах разные версии ядра, а драйвер собирается под каждую отдельно.",
  "doctor.kernelOn": "`{kernel}` на {nodes}",
  "doctor.oneKernel":
    "Загрузите их все с одним ядром, под которое собирается драйвер, и зафиксируйте версии его пакетов.",
  "doctor.noRuntimeClass": "Нужен RuntimeClass {names}, а его нет.",
  "doctor.toolkitNeeds": "{name} устанавливает среду выполнения, которую поды выбирают через него",
  "doctor.createRuntimeClass": "Создайте его с тем `handler`, который указан в конфигурации containerd.",
  "doctor.nodeClassNotReady": "{kind} `{name}` не в состоянии Ready, поэтому его NodePool не запускают узлы.",
  "doctor.mendNodeClass": "Исправьте то, о чём сообщают его conditions.",
  "doctor.timewebGroup":
    "Укажите в `nodeGroupID` существующую группу узлов, у которой выключены собственные автомасштабирование и автовосстановление.",
  "doctor.nodeClassMissing": "NodePool `{pool}` ссылается на {kind} `{name}`, которого не существует.",
  "doctor.impossiblePool": "NodePool `{pool}` требует {requirements}, а его провайдер такие узлы запустить не может.",
  "doctor.timewebOnly": "В Timeweb Cloud разрешите `amd64`, `linux` и зону `spb-3`.",
  "doctor.noGpuPool":
    "Ни в одном NodePool ({pools}) нет типа инстанса с GPU, поэтому Karpenter никогда не добавит GPU-узел.",
  "doctor.addGpuType":
    "Добавьте тип инстанса с GPU в требования одного из пулов. В Timeweb Cloud их имена начинаются с `gpu-`.",
  "doctor.fewWorkers":
    "Kubeflow требует {needed, plural, one{# рабочий узел} few{# рабочих узла} many{# рабочих узлов} other{# рабочего узла}}, а {count, plural, one{готов #} few{готовы #} many{готово #} other{готово #}}.",
  "doctor.addWorker":
    "Добавьте рабочий узел. Не добавляйте toleration для taint control plane, который упоминается в событиях.",
  "doctor.networkAgent": "Сетевой агент не готов на {nodes}, поэтому там недоступны все поды, включая вебхуки.",
  "doctor.mendNetwork": "Начните с него: вместе с этим могут пройти и другие сбои.",
  "doctor.profileLabel": "У namespace {namespaces} (Kubeflow Profile) нет метки `istio-injection=enabled`.",
  "doctor.labelProfile": "Поставьте метку, затем пересоздайте поды.",
  "doctor.noProxy":
    "{count, plural, one{# под работает} few{# пода работают} many{# подов работают} other{# пода работают}} без `istio-proxy`, вне service mesh.",
  "doctor.recreatePods": "Когда у namespace будет метка, а инжектор заработает, перезапустите эти нагрузки.",
  "doctor.profileDefaults": "ConfigMap `{name}` не даёт новым Profile метку `istio-injection: enabled`.",
  "doctor.addProfileDefault": "Добавьте в него эту метку.",
  "doctor.noPolicy":
    "В Kyverno нет ClusterPolicy `{name}`, которая сохраняет метку `istio-injection` на namespace каждого Profile.",
  "doctor.restorePolicy": "Примените эту политику заново.",
  "doctor.gateway": "Ingress-шлюз не в состоянии Ready, поэтому дашборд отвечает 503: {name}.",
  "doctor.mendGateway": "Устраните причину, указанную выше. Кроме того, шлюзу нужен доступ к `istiod`.",
  "doctor.stuckClaim": "{name} завис в Terminating.",
  "doctor.freeClaim":
    "Спросите владельца, нужны ли данные, затем удалите то, что всё ещё его использует. Данные пропадут вместе с ним.",
  "doctor.notebook": "Ноутбук {name} не стартует.",
  "doctor.sscMode": "Сервис платформы `{name}` в режиме `{mode}`, а не `auto`.",
  "doctor.setAuto": "Переведите его в режим `auto`.",
  "doctor.sscHealth": "Сервис платформы `{name}` не в состоянии Healthy.",
  "doctor.mendSsc":
    "Прочитайте его статус. Из шагов Kubeflow начните с наименьшего номера. Сразу после установки дайте ему несколько минут.",
  "doctor.nciNowhere": "Конфигурация узлов `{name}` применена к 0 из 0 узлов.",
  "doctor.nciKernel": "`{name}` устанавливает пакеты для ядра {kernels}, а на одном из GPU-узлов ядро другое.",
  "doctor.matchKernel": "Приведите пакеты ядра в этой конфигурации в соответствие с ядром узлов.",
  "doctor.cilium": "Cilium (`shturval-networking`) не настроен для работы вместе с Istio.",
  "doctor.setCilium": "Задайте {settings} в его custom values.",
  "doctor.redirect":
    "`redirect_url` у oauth2-proxy ведёт на `{host}`, а Ingress Kubeflow находится на {hosts}, поэтому вход не работает.",
  "doctor.setRedirect":
    "Укажите хост Ingress в `oauth2-proxy.oauth2Cfg.redirect_url` в custom values сервиса `kubeflow-step-1`.",
  "doctor.taintOnly":
    "На {nodes} стоит taint `{taint}` без парной метки, поэтому владельцы не могут выбрать эти узлы селектором.",
  "doctor.labelOnly": "На {nodes} стоит метка `{label}` без taint, поэтому туда могут попасть чьи угодно поды.",
  "doctor.noQuota": "В {namespaces} нет ResourceQuota, поэтому одна группа может занять все GPU.",
  "doctor.noGpuQuota": "Квота в {namespaces} не ограничивает GPU.",
  "doctor.addQuota":
    "Задайте `requests.{resource}`. Квота на `limits.{resource}` принимается, но ничего не ограничивает.",

  "brokenLink.label": "На {nodes} есть видеокарта NVIDIA, но нет метки `nvidia.com/gpu.present=true`.",
  "brokenLink.driver": "На {nodes} сбоит под с драйвером NVIDIA.",
  "brokenLink.toolkit": "NVIDIA Container Toolkit отсутствует или сбоит на {nodes}.",
  "brokenLink.plugin": "Device plugin отсутствует или сбоит на {nodes}.",
  "brokenLink.operator": "Один из подов GPU Operator сбоит на {nodes}.",
  "brokenLink.allocatable": "На {nodes} доступно (allocatable) меньше GPU, чем установлено видеокарт.",
  "mendLink.label":
    "Наладьте работу GPU Operator и node-feature-discovery: метку ставят они. Вручную ставьте её только на узел, где вы сами видели видеокарту.",
  "mendLink.driver": "Прочитайте его лог. Ему нужны заголовки именно того ядра, на котором работает узел.",
  "mendLink.toolkit": "Установите toolkit и перезапустите containerd. K3s ищет его только при старте.",
  "mendLink.plugin":
    "Пустите DaemonSet плагина на узел и прочитайте его лог. В K3s ему нужен `runtimeClassName: nvidia`.",
  "mendLink.operator": "Прочитайте лог этого пода.",
  "mendLink.allocatable":
    "Выполните там `nvidia-smi` и поищите ошибки Xid в `dmesg`, затем перезапустите device plugin.",

  "bundle.title": "Файл для поддержки",
  "bundle.holds":
    "В нём есть узлы, нагрузки, недавние события и сервисы платформы, но нет Secret, переменных, команд и custom values. При этом он содержит имена namespace, подов и образов, а также тексты ошибок. Его читают `gpubot doctor --from` и `why-pending --from`.",
  "bundle.written": "Записан файл `{file}`.",
  "bundle.unwritable": "Не удаётся записать `{file}` ({detail}). Укажите в `--output` файл, которого ещё нет.",
};
