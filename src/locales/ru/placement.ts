import { placement as english } from "../en/placement.ts";

export const placement: Record<keyof typeof english, string> = {
  "preemption.summary":
    "Для него освобождается место на `{node}`: он ждёт, пока завершатся поды с более низким приоритетом.",
  "preemption.victim": "{name} получил команду остановиться, срок — до {until}",

  "busy.summary": "Подходящие ему GPU заняты: другие задачи занимают {gpus} GPU.",
  "busy.unseen": "Подходящие GPU заняты, в том числе, возможно, в namespace, которых я не вижу.",
  "busy.idleElsewhere": "На {nodes} есть свободный GPU, но этому поду он недоступен из-за {reason}",
  "busy.wait": "Подождите или попросите освободить GPU тех, кто занимает его без лимита времени.",
  "busy.neverPreempts": "У его приоритета задано `preemptionPolicy: Never`, поэтому он никого не вытесняет",
  "fragmented.summary": "Всего свободно {free} GPU, но ему нужно {requested} на одном узле, а столько нет нигде.",
  "fragmented.free": "На {nodes} свободно: {gpus}",
  "fragmented.closest": "Ближе всего к нужному числу {nodes}. На нём:",
  "fragmented.wait": "Подождите, пока освободится один из узлов, или запросите меньше GPU.",
  "daemon.summary":
    "{gpus, plural, one{# нужный} few{# нужных} many{# нужных} other{# нужных}} ему GPU занимают поды инфраструктуры, а не чьи-то задачи.",
  "daemon.holds": "{name} занимает {gpus} GPU на {nodes}",
  "daemon.comesBack": "Удаление такого пода ничего не освобождает: он сразу создаётся заново.",
  "daemon.dropLimit": "Уберите из него лимит GPU. Экспортер или плагин видит видеокарты и без лимита.",
  "terminating.summary": "Удалённый под завис в Terminating и всё ещё занимает GPU.",
  "terminating.pod": "{name} на `{node}` должен был исчезнуть к {since}",
  "terminating.finalizers": "У него есть финализаторы {finalizers}",
  "terminating.checkFirst":
    "Проверьте kubelet и среду выполнения на узле. Принудительное удаление не останавливает процессы, поэтому сначала посмотрите там `nvidia-smi`.",
  "rollout.summary": "{name} не может обновиться: то, что нужно новому поду, занимают его же старые реплики.",
  "rollout.old":
    "{count, plural, one{# старая реплика работает} few{# старые реплики работают} many{# старых реплик работают} other{# старой реплики работают}} на {nodes} ({sets})",
  "rollout.strategy":
    "`maxUnavailable` равен {max}, а готово реплик {ready} из {replicas}, поэтому ни одну нельзя остановить, пока не будет готова новая",

  "noGpus.summary": "Он запрашивает `{resource}`, а в кластере нет узлов с GPU.",
  "noGpus.evidence":
    "{count, plural, =0{Узлов нет} =1{На единственном узле нет признаков GPU} one{Ни на одном из # узла нет признаков GPU} few{Ни на одном из # узлов нет признаков GPU} many{Ни на одном из # узлов нет признаков GPU} other{Ни на одном из # узла нет признаков GPU}}, и я не вижу автоскейлера, который добавил бы GPU-узел",
  "noGpus.useCpu": "Запустите его без GPU, если он может без него обойтись.",
  "noGpus.add":
    "Добавьте GPU-узел. Если на каком-то узле видеокарта всё же есть, установите там драйвер и device plugin.",
  "gpuName.summary": "Он запрашивает `{resource}`, а узлы предлагают свои GPU под другим именем.",
  "gpuName.offered": "`{name}`: {count} на {nodes}",
  "gpuName.claims": "Драйвер {drivers} выдаёт их через ResourceClaim (DRA)",
  "gpuName.use": "Запрашивайте их так, как их предлагают узлы.",
  "unadvertised.summary": "На {count, plural, =1{узле} other{узлах}} {nodes} есть GPU, недоступные для Kubernetes.",
  "unadvertised.fewer": "{nodes}: доступно {allocatable} `{resource}`, а должно быть {expected}",
  "unadvertised.none": "{nodes}: нет ни одного `{resource}`, хотя `{sign}` указывает на видеокарту",
  "unadvertised.podFails": "Один из компонентов стека GPU на `{node}` в состоянии `{state}`: {name}",
  "unadvertised.noPlugin": "На `{node}` не работает ни один под device plugin",
  "unadvertised.noPresentLabel":
    "У узла нет метки `nvidia.com/gpu.present=true`, которая определяет, куда устанавливать драйвер и плагин. Обычно её ставит GPU Operator.",
  "unadvertised.kernel":
    "Его ядро — `{kernel}`, а на исправных GPU-узлах — {working}. Драйвер собирается под каждое ядро отдельно.",
  "unadvertised.repair": "Восстановите драйвер или device plugin на этом узле.",

  "device.summary": "Не удаётся выделить устройство по его заявке {claims}.",
  "device.missing": "Его заявке на устройство нужен объект {kind} `{name}`, которого не существует.",
  "device.correct": "Исправьте имя или создайте этот объект {kind}.",
  "device.busy": "Все устройства `{deviceClass}`, подходящие для его заявки, заняты другими заявками.",
  "device.holds":
    "{name} занимает {count, plural, one{# устройство} few{# устройства} many{# устройств} other{# устройства}}",
  "device.wait":
    "Дождитесь завершения одной из этих задач. Поды одного namespace могут делить устройство, если укажут одну и ту же заявку.",
  "device.tooFew":
    "Его заявка запрашивает `{deviceClass}` в количестве {requested}, а подходящих устройств ни один узел не публикует больше {max}.",
  "device.elsewhere": "Устройство по этой заявке уже выделено на другом узле, не на {nodes}",
  "device.noSlices": "Я не вижу ни одного ResourceSlice: похоже, ни один драйвер не публикует устройства",
  "device.driver": "Проверьте, что драйвер DRA работает на GPU-узлах и публикует свои ResourceSlice.",

  "tooLarge.summary": "Он не поместится ни на один узел, даже пустой.",
  "tooLarge.evidence": "Он запрашивает {requested}, а самый большой узел, `{node}`, предлагает {allocatable}",
  "tooLarge.containers": "Из чего это складывается: {containers}",
  "tooLarge.notShared":
    "Из чего это складывается: {containers}. Контейнеры, работающие одновременно, не делят GPU между собой",
  "short.summary": "На подходящих ему узлах осталось слишком мало {resources}.",
  "short.besideGpu": "Свободный GPU есть, но на его узле осталось слишком мало {resources}.",
  "short.evidence":
    "Он запрашивает {requested}, а на {nodes} осталось не больше {free}. Учитывается то, что поды запрашивают, а не то, что они используют.",
  "short.unseen": "Он запрашивает {requested}, а планировщик находит на {nodes} меньше",
  "short.largest": "Больше всех на `{node}` запрашивает {name}: {asked}",
  "short.askLess": "Запросите меньше или дождитесь завершения других подов.",
  "short.addNode": "Добавьте рабочий узел или перенесите другие задачи с GPU-узлов.",
  "podLimit.summary": "Ресурсов для него хватает, но на этих узлах уже работает максимально допустимое число подов.",
  "podLimit.evidence": "Подов на {nodes}: {max} из {max}",
  "podLimit.raise": "Перенесите другие поды с этих узлов или используйте узлы с более высоким `maxPods`.",

  "taint.summary": "Нужные ему узлы зарезервированы через taint, для которого у него нет toleration: {taints}.",
  "taint.evidence": "`{taint}` стоит на {nodes}",
  "taint.versusSelector":
    "Toleration лишь разрешает узел, а селектор его требует. Для выделенного пула нужно и то и другое.",
  "taint.controlPlane": "Этот taint защищает control plane. Не добавляйте для него toleration.",
  "taint.grant": "Если эти узлы предназначены для этой группы, укажите их в настройках как её `pool`.",
  "taint.decide": "Решите, можно ли дать этой задаче toleration для этого taint.",
  "taint.automatic":
    "Этот taint кластер поставил на узел, который ещё запускается или уже удаляется. Не добавляйте для него toleration.",
  "taint.findOwner": "Если taint не исчезает, проверьте компонент, который должен его снять.",
  "selector.summary": "Он требует узлы с {requirements}, а такой метки нет ни на одном узле, где он мог бы работать.",
  "selector.values": "Значение `{key}` на этих узлах: {values}",
  "selector.noLabel": "Ни на одном из этих узлов нет метки `{key}`",
  "selector.elsewhere": "Селектор совпадает на {nodes}, но там не хватает чего-то другого, что ему нужно",
  "selector.correct": "Исправьте или уберите селектор.",
  "selector.label": "Поставьте метку на те узлы, которые имелись в виду.",
  "selector.pool": "Поставьте метку на те узлы, которые имелись в виду, или исправьте `pool` группы в настройках.",
  "selector.fromRuntime": "Это требование задаёт RuntimeClass `{name}`",

  "port.summary": "Ему нужен порт {ports} самого узла, а этот порт занят другим подом.",
  "port.evidence": "На {nodes} порт `{port}` занимает {name}",
  "port.hostNetwork": "При `hostNetwork` каждый `containerPort` — это порт узла.",
  "port.drop": "Используйте Service вместо `hostPort` или `hostNetwork` либо выберите другой порт.",
  "affinity.summary": "`podAffinity` привязывает его к другому поду, а там, где для него есть место, того пода нет.",
  "affinity.antiSummary": "Правило `podAntiAffinity` не пускает его на узлы, где для него есть место.",
  "affinity.nobody": "Он должен работать рядом с подом с `{selector}`, а таких работающих подов нет",
  "affinity.near":
    "Он должен быть в одном домене `{topologyKey}` с подом с `{selector}`. Это {name} на `{node}`, что исключает {nodes}",
  "affinity.apart":
    "Ему нельзя быть в одном домене `{topologyKey}` с подом с `{selector}`. {name} находится на `{node}`, что исключает {nodes}",
  "affinity.repelled":
    "{name} на `{node}` не допускает таких подов в своём домене `{topologyKey}`, что исключает {nodes}",
  "affinity.relax": "Сделайте правило пожеланием, а не требованием, или перенесите другой под.",
  "spread.summary":
    "Его `topologySpreadConstraints` (`{topologyKey}`, `maxSkew` {maxSkew}) запрещают узлы, где для него есть место.",
  "spread.evidence": "В `{domain}` ({nodes}) его подов уже {count}, а в `{emptiest}` — {least}",
  "spread.noLabel": "На {nodes} нет метки `{topologyKey}`",
  "spread.tooFewDomains": "Доменов меньше, чем `minDomains`, а в домене с {nodes} его подов уже {count}",
  "spread.noGpuThere":
    "В `{domain}` нет GPU-узлов, но он считается пустым доменом, пока его не исключит селектор узлов",

  "nodeState.summary":
    "{count, plural, =1{Нужный ему узел {nodes} недоступен или испытывает} other{Нужные ему узлы {nodes} недоступны или испытывают}} нехватку ресурсов.",
  "nodeState.lost": "Его узел `{node}` перестал отвечать, поэтому сведения Kubernetes о поде устарели.",
  "nodeState.gone": "Он назначен на узел `{node}`, которого не существует.",
  "nodeState.condition": "`{node}` сообщает `{state}`: `{detail}`",
  "nodeState.conditionSince": "`{node}` сообщает `{state}` с {since}: `{detail}`",
  "nodeState.silent": "Его kubelet в последний раз продлил свой Lease в {since}",
  "nodeState.taint":
    "Кластер сам поставил `{taint}` на {nodes}. Не добавляйте toleration: taint исчезнет, когда узел придёт в норму.",
  "nodeState.repair": "Верните узел в работу или освободите на нём диск или память.",
  "cordon.summary":
    "{count, plural, =1{Нужный ему узел {nodes} закрыт} other{Нужные ему узлы {nodes} закрыты}} для новых подов (cordon). Обычно так делают на время техработ.",
  "cordon.lift": "Выполните `kubectl uncordon`, когда работы там закончатся.",

  "volume.missing": "Он монтирует PVC `{name}`, которого нет в его namespace.",
  "volume.create": "Создайте PersistentVolumeClaim или исправьте `claimName`.",
  "volume.terminating": "Его PVC `{name}` удаляется, поэтому новые поды не могут его использовать.",
  "volume.keptBy": "Удаление ждёт тех, кто его ещё использует: {owners}",
  "volume.finishDeleting": "Скопируйте нужные данные, уберите всё, что ещё использует claim, и создайте его заново.",
  "volume.inUse": "У его PVC `{name}` режим `ReadWriteOncePod`, и этот PVC занят другим подом.",
  "volume.unbound": "У его PVC `{name}` нет тома, поэтому узлы даже не рассматриваются.",
  "volume.provisioning": "Узел для него намечен, и он ждёт, пока создастся том для PVC `{name}`.",
  "volume.named": "В PVC указан том `{volume}`, который отсутствует или занят",
  "volume.noClass": "В PVC не указан StorageClass, и класс по умолчанию не подставился",
  "volume.class": "Провижинер его StorageClass `{name}` — `{provisioner}`",
  "volume.unknownClass": "StorageClass `{name}` не существует",
  "volume.classes": "В кластере есть {classes}",
  "volume.noneSuits": "Нет свободного тома размером {size} с {modes}",
  "volume.nameClass":
    "Создайте PVC заново с такими `storageClassName`, размером и режимом доступа, которые есть в кластере.",
  "volume.provisioner": "Если в PVC всё верно, проверьте, работает ли провижинер этого класса.",
  "volume.notUsable": "Один из его PVC нельзя использовать: {claims}.",
  "volume.describe": "Посмотрите, что сказано в событиях PVC.",
  "volume.elsewhere": "Том для {claims} недоступен с узлов, где он мог бы работать.",
  "volume.tied": "`{volume}` привязан к `{requirement}`",
  "volume.nodesAre": "У {nodes} это значение — {values}",
  "volume.copy": "Скопируйте данные в новый PVC, созданный там же, где GPU.",
  "volume.addNode": "Добавьте GPU-узел там же, где том.",
  "volume.unseenClass": "В PVC указан StorageClass `{name}`, а я не вижу класса с таким именем",

  "autoscaler.provisioning": "Для него уже создаётся узел из {pools}.",
  "autoscaler.limit": "Автоскейлер не добавляет узел, потому что в {pools} достигнут лимит.",
  "autoscaler.no-match": "Автоскейлер не может создать из {pools} подходящий ему узел.",
  "autoscaler.failed": "Автоскейлер должен добавить узел из {pools}, но у него не получается.",
  "autoscaler.pendingIsFine":
    "Не отправляйте его заново: несколько минут в Pending, пока поднимаются узел и драйвер, — это нормально.",
  "autoscaler.raise": "Увеличьте лимит пула. До тех пор придётся ждать завершения других задач.",
  "autoscaler.askOtherwise":
    "Запрашивайте то, что есть у одного узла пула: его число GPU, его метки, и добавьте toleration для его taint.",
  "autoscaler.allow": "Разрешите тип инстанса, на котором он поместится.",
  "autoscaler.repair": "Устраните ошибку, о которой сообщает автоскейлер, или разрешите больше зон и типов машин.",
  "karpenter.says": "Karpenter сообщает: `{text}`",
  "claimBefore.Launched": "У NodeClaim `{name}`, созданного в {since}, ещё нет машины",
  "claimBefore.Registered":
    "У NodeClaim `{name}`, созданного в {since}, есть машина, но она ещё не присоединилась к кластеру",
  "claimBefore.Initialized":
    "Узел NodeClaim `{name}`, созданного в {since}, присоединился, но ещё не готов к подам с GPU",
  "karpenter.limit": "NodePool `{pool}` использует {used} из {max} по своему `limits.{resource}`",
  "karpenter.classNotReady":
    "NodePool `{pool}` не рассматривается, потому что его {kind} `{name}` не в состоянии Ready",
  "karpenter.poolNotReady": "NodePool `{pool}` не рассматривается, потому что он не в состоянии Ready",
  "karpenter.noGpuType": "Ни в одном NodePool нет типа инстанса с GPU",
  "karpenter.allows": "NodePool `{pool}` разрешает {requirements}",
  "karpenter.taints": "NodePool `{pool}` ставит {taints}, а у пода нет подходящего toleration",
  "clusterAutoscaler.says": "cluster-autoscaler сообщает: `{text}`",
  "clusterAutoscaler.asked": "Он запросил узел в {since}",
  "clusterAutoscaler.full": "Группа узлов `{name}` достигла своего `maxSize`, равного {max}",
};
