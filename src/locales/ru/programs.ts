import { programs as english } from "../en/programs.ts";

export const programs: Record<keyof typeof english, string> = {
  "onCpu.gpu-runtime-missing": "`{container}` занимает GPU, но считает на CPU, потому что не получил драйвер NVIDIA.",
  "onCpu.driver-path-missing":
    "`{container}` занимает GPU, но считает на CPU, потому что ищет драйвер не там, где его хранит GKE.",
  "onCpu.driver-mismatch":
    "`{container}` занимает GPU, но считает на CPU, потому что драйвер узла слишком стар для его версии CUDA.",
  "onCpu.cpu-only-build":
    "`{container}` занимает GPU, но считает на CPU, потому что в образе стоит сборка фреймворка только для CPU.",
  "onCpu.library-missing":
    "`{container}` занимает GPU, но считает на CPU, потому что в образе не хватает библиотеки CUDA.",
  "onCpu.unknown": "`{container}` занимает GPU, но считает на CPU.",
  "cause.gpu-unused": "`{container}` видит свой GPU, но программа настроена считать на CPU.",
  "advice.gpu-unused": "Включите GPU параметром вроде `device`, `accelerator` или `--n-gpu-layers`.",
  "blind.summary": "`{container}` получил GPU, но программа его не видит.",
  "blind.checkRocm":
    "Возьмите образ со сборкой фреймворка для ROCm, а если ROCm не поддерживает эту карту, укажите ближайшую в `HSA_OVERRIDE_GFX_VERSION`.",
  "blind.check": "Убедитесь, что в образе стоит сборка фреймворка с CUDA и что ничто не меняет `CUDA_VISIBLE_DEVICES`.",
  "otherMaker.summary":
    "`{container}` получил `{resource}`, но программа ищет GPU другого производителя или не находит никакого.",
  "otherMaker.image": "Возьмите образ, собранный для этой карты, например образ с ROCm для AMD.",
  "hiddenGpu.summary": "`CUDA_VISIBLE_DEVICES` скрывает GPU, который получил `{container}`.",
  "hiddenGpu.remove":
    "Уберите `CUDA_VISIBLE_DEVICES` из `env`: контейнер видит только свои GPU, и их номера начинаются с 0.",
  "cpuBuild.summary": "В `{image}` стоит сборка фреймворка только для CPU, она не умеет работать с GPU.",
  "cpuBuild.install": "Установите в образ `{name}` вместо пакета только для CPU.",
  "cpuBuild.torch": "Установите в образ PyTorch с поддержкой CUDA или возьмите за основу образ `pytorch/pytorch`.",
  "cpuBuild.other": "Возьмите образ или пакет, собранный с CUDA.",

  "cause.gpu-lost": "`{container}` потерял доступ к GPU из-за сбоя на узле, ваша программа тут ни при чём.",
  "advice.gpu-lost": "Запустите снова: новый под опять получит GPU.",
  "repair.gpu-lost":
    "Так бывает после перезагрузки конфигурации systemd на `{node}`: создайте там ссылки `/dev/char` командой `nvidia-ctk system create-dev-char-symlinks --create-all` или перейдите на CDI.",
  "cause.gpu-fault": "На `{node}` не работает GPU или его драйвер, и от программы это не зависит.",
  "advice.gpu-fault": "Запустите снова, а если сбой повторится на том же узле, сообщите администраторам.",
  "repair.gpu-fault":
    "Закройте `{node}` для новых подов и проверьте карты через `nvidia-smi -q`, записи `Xid` в журнале ядра и не нужна ли перезагрузка.",

  "frameworkArch.summary": "Фреймворк в `{image}` собран без ядер для этой видеокарты ({card}).",
  "frameworkArch.newer": "Возьмите сборку для CUDA 12.8 или новее, например PyTorch 2.7 с `cu128`.",
  "frameworkArch.other":
    "Возьмите версию, собранную для этой видеокарты ({card}), или запустите на карте другой модели.",
  "cause.engine-arch": "Движок TensorRT собран для другой видеокарты или другой версии TensorRT.",
  "advice.engine-arch":
    "Соберите движок TensorRT заново на этой {card}, утилитой `trtexec` из того образа, где он будет работать.",
  "cause.flash-attention": "Для FlashAttention нужна видеокарта Ampere или новее, а эта ({card}) старше.",
  "advice.flash-attention":
    'Выберите другую реализацию внимания, например `attn_implementation="sdpa"`, или видеокарту новее.',
  "cause.bfloat16": "Программа требует bfloat16, а эта видеокарта ({card}) его не поддерживает.",
  "advice.bfloat16":
    "Перейдите на float16 (`--dtype=half` в vLLM, `fp16` в Transformers) или на карту с compute capability от 8.0.",
  "cause.number-format": "Для квантизации или числового формата модели нужна видеокарта новее этой ({card}).",
  "advice.number-format": "Возьмите модель в float16 или с другой квантизацией либо запустите на более новой карте.",
  "kvCache.summary": "KV-кеш не помещается в память, которая осталась на видеокарте ({card}) после весов модели.",
  "kvCache.length": "Задайте `--max-model-len` не больше {name} или возьмите карту с большим объёмом памяти.",
  "kvCache.smaller":
    "Сократите контекст (`--max-model-len`), увеличьте `--gpu-memory-utilization` или возьмите модель поменьше либо квантизованную.",
  "kvCache.fraction": "Увеличьте `--mem-fraction-static` либо возьмите модель поменьше или квантованную.",
  "cause.gpu-memory-taken": "На GPU свободно меньше памяти, чем хочет занять vLLM.",
  "advice.gpu-memory-taken":
    "Уменьшите `--gpu-memory-utilization` до свободной доли или возьмите карту, которую больше никто не использует.",

  "processes.summary": "`{container}` запускает по процессу на GPU, всего {processes}, а GPU у него только {gpus}.",
  "processes.match": "Задайте `{option}={gpus}` или увеличьте лимит GPU контейнера до {processes}.",
  "processes.matchForRun": "Укажите `{option}={gpus}` в `command` или запустите снова с `gpus:{processes}`.",
  "processes.tooFew": "Программа обращается к большему числу GPU, чем есть у `{container}` ({gpus}).",
  "processes.sameGpu": "Два процесса в `{container}` используют один и тот же GPU.",
  "processes.lower": "Задайте для `{option}` значение {gpus} или запросите больше GPU.",
  "processes.number":
    "Запускайте по одному процессу на GPU (`{option}={gpus}`) и нумеруйте устройства с 0, по `LOCAL_RANK`.",
  "processes.product": "Сделайте произведение {options} равным {gpus} или запросите {processes} GPU.",
  "cause.uneven-split": "Головы внимания модели ({name}) не делятся поровну между её GPU.",
  "advice.uneven-split":
    "Выберите `--tensor-parallel-size`, на который делится {name}, или используйте `--pipeline-parallel-size`.",
  "cause.batch-size": "`train_batch_size` в DeepSpeed не соответствует числу GPU.",
  "advice.batch-size": "Уберите `train_batch_size`, и DeepSpeed вычислит его по размеру батча на каждом GPU.",

  "shm.summary": "`{container}` заполнил `/dev/shm` — разделяемую память, которой пользуются загрузчики данных и NCCL.",
  "shm.default": "Том туда не смонтирован, поэтому там всего 64 МиБ",
  "shm.mount": "Смонтируйте в `/dev/shm` том `emptyDir` с `medium: Memory`.",
  "shm.raise": "Увеличьте `sizeLimit` тома в `/dev/shm` (сейчас {limit}) или уменьшите число воркеров загрузчика.",
  "shm.probably":
    "В `{container}` произошёл сбой NCCL, вероятно, потому что `/dev/shm` слишком мал для обмена между GPU.",

  "probeKill.startup": "Startup-проба не дождалась, пока `{container}` запустится, и Kubernetes его остановил.",
  "probeAdvice.startup": "Увеличьте `failureThreshold` у `startupProbe`, чтобы модель успевала загрузиться.",
  "probeKill.liveness": "`{container}` ещё не отвечал на liveness-пробу, и Kubernetes его остановил.",
  "probeAdvice.liveness":
    "Добавьте `startupProbe`, которая дождётся загрузки модели, или увеличьте `initialDelaySeconds` у `livenessProbe`.",
  "probeKill.busy": "`{container}` не ответил вовремя на liveness-пробу, и Kubernetes его остановил.",
  "probeAdvice.busy":
    "Увеличьте `timeoutSeconds` и `failureThreshold` у `livenessProbe`, а при долгом запуске добавьте `startupProbe`.",
  "probeKill.after": "Его остановили через {lasted} после запуска",

  "serviceLink.summary":
    "Из-за Service `{service}` Kubernetes записывает в `{variable}` URL, а программа ждёт там номер порта.",
  "serviceLink.some":
    "Для каждого Service Kubernetes записывает URL в `NAME_PORT`, и программа принимает один из них за номер порта.",
  "serviceLink.turnOff": "Задайте `enableServiceLinks: false` в спецификации пода или переименуйте Service.",
  "serviceLink.override": "Задайте в `env` номер порта для `{variable}` сами.",

  "cause.no-user": "`{container}` работает под пользователем, которого нет в `/etc/passwd` образа.",
  "advice.no-user": "Задайте в `env` переменные `USER=app` и `HOME=/tmp`.",
  "home.cannotWrite": "У `{container}` нет домашней папки, доступной для записи, поэтому он не может создать `{name}`.",
  "home.none": "У `{container}` нет домашней папки, доступной для записи.",
  "home.set": "Задайте в `env` `HOME={folder}`, чтобы кеши вроде `HF_HOME` попадали туда, где запись разрешена.",
  "home.mount": "Смонтируйте `emptyDir` и укажите его в `HOME`: из-за `readOnlyRootFilesystem` писать больше некуда.",
  "unwritable.denied-volume": "У пользователя в `{container}` нет прав на `{name}` в томе {volume}.",
  "unwritableAdvice.denied-volume":
    "Задайте `fsGroup` в `securityContext` пода или укажите в `runAsUser` владельца файлов.",
  "unwritable.denied-image": "У пользователя в `{container}` нет прав на `{name}`.",
  "unwritableAdvice.denied-image":
    "Пишите в `{folder}`, смонтируйте том в `{name}` или выдайте пользователю права на этот путь в образе.",
  "unwritable.read-only-volume": "`{container}` пишет в `{name}`, но том {volume} доступен только для чтения.",
  "unwritableAdvice.read-only-volume": "Пишите в `{folder}` или смонтируйте туда том с правом записи, без `readOnly`.",
  "unwritable.read-only-image": "`{container}` пишет вне своих томов, где файловая система доступна только для чтения.",
  "unwritableAdvice.read-only-image":
    "Смонтируйте по этому пути `emptyDir`: с `readOnlyRootFilesystem` писать можно только в тома.",
  "storage.writeInRun": "Пусть программа пишет в `/tmp`, а результаты — в `/output`.",
  "full.volume": "Том {volume} заполнен.",
  "full.probably": "У `{container}` закончилось место на диске, вероятно, здесь: {volume}.",
  "full.node": "У `{container}` закончилось место на диске узла `{node}`.",
  "full.growClaim":
    "Освободите место в {volume}, например удалив старые чекпойнты, или увеличьте `storage` у PersistentVolumeClaim.",
  "full.growVolume":
    "Пишите меньше в {volume} или возьмите том побольше: `emptyDir` ограничен своим `sizeLimit` и диском узла.",
  "full.mount": "Храните большие файлы и кеши вроде `HF_HOME` в томе, где хватает места.",
  "full.writeLess": "Пишите меньше: храните меньше чекпойнтов и удаляйте ненужные загрузки.",
  "noFile.anywhere": "`{container}` не нашёл нужный файл или папку: `{name}`.",
  "noFile.inVolume": "В томе {volume} нет того, что `{container}` ищет по пути `{name}`.",
  "noFile.fillVolume":
    "Положите `{name}` в этот том или исправьте путь; учтите, что том скрывает то, что лежит там в образе.",
  "noFile.mount": "Исправьте путь `{name}` или добавьте файл в образ либо в том.",
  "noFile.mounts": "Этот путь не относится ни к одному из его томов: {volume}",
  "noFile.attach":
    "Исправьте путь `{name}` или приложите файл через `file`: у запуска есть только образ и ваши вложения.",
  "cause.line-ends": "Не удаётся запустить интерпретатор скрипта — чаще всего из-за переводов строк Windows (CRLF).",
  "advice.line-ends":
    "Сохраните его с переводами строк Unix (LF, например через `dos2unix`) и проверьте, есть ли в образе то, что указано в строке `#!`.",
  "cause.no-model": "В хабе нет модели или датасета с таким именем, либо доступ к ним закрыт.",
  "advice.no-model": "Проверьте имя и ревизию; для закрытого репозитория на Hugging Face нужен токен в `HF_TOKEN`.",
  "cause.file-corrupt": "Файл, который читает программа, обрезан или имеет не тот формат.",
  "advice.file-corrupt":
    "Скачайте или запишите его заново; после `git clone` вместо файла может лежать указатель, пока не выполнен `git lfs pull`.",

  "cause.no-module": "Python не находит модуль `{name}` в `{image}`.",
  "advice.no-module": "Установите `{name}` в образ, а если это ваш код, добавьте его папку в `PYTHONPATH` через `env`.",
  "cause.no-package": "pip не находит `{name}` для версии Python в этом образе.",
  "advice.no-package":
    "Проверьте имя и версию в `{name}` и доступ пода к индексу пакетов или установите пакет в образ.",
  "library.named": "Библиотеки `{name}` нет в `{image}`, или программа ищет её не там.",
  "library.cuda": "В `{image}` нет библиотеки CUDA, которая нужна фреймворку.",
  "library.matchCuda":
    "Возьмите образ с теми версиями CUDA и cuDNN, под которые собран фреймворк, например его официальный образ для GPU.",
  "library.install":
    "Установите в образ системный пакет с `{name}` или добавьте её папку в `LD_LIBRARY_PATH` через `env`.",
  "library.withCuda":
    "Возьмите образ, где CUDA и cuDNN содержат `{name}`, например официальный образ фреймворка для GPU.",
  "cause.no-compiler": "Программа компилирует код во время работы, а в `{image}` нет нужных для этого инструментов.",
  "advice.no-compiler":
    "Возьмите образ `devel` с `nvcc` и `gcc` и добавьте `ninja` или заголовки Python, если они упомянуты в логе.",
  "cause.numpy-version": "Один из пакетов в `{image}` рассчитан на другую версию NumPy.",
  "advice.numpy-version": "Обновите этот пакет или установите в образ `numpy==1.26.4`.",
  "cause.binary-conflict":
    "Один из пакетов в `{image}` собран под другую версию фреймворка, CUDA или системной библиотеки.",
  "advice.binary-conflict": "Переустановите этот пакет в сборке, которая подходит к фреймворку и CUDA в образе.",
  "cause.new-model": "Программы в `{image}` не знают такой тип модели.",
  "advice.new-model":
    "Возьмите образ новее или обновите библиотеку, которая загружает модель, например `transformers`.",
  "cause.version-conflict": "Версии пакетов в `{image}` не подходят друг к другу или к вашему коду.",
  "advice.version-conflict": "Закрепите пакет, названный в ошибке, на той версии, под которую написан код.",
  "cause.weights-only": "Начиная с PyTorch 2.6 `torch.load` не открывает чекпойнт, в котором есть что-то кроме весов.",
  "advice.weights-only": "Передайте `weights_only=False`, но только если доверяете файлу: так он сможет выполнить код.",

  "token.none": "Доступ к модели или датасету ограничен, а у `{container}` нет токена Hugging Face.",
  "token.pass": "Примите лицензию и передайте токен этой учётной записи в `HF_TOKEN` из Secret.",
  "token.passInRun":
    "Примите лицензию и укажите в `env` как `HF_TOKEN` токен только для чтения; потом отзовите его, ведь он пройдёт через чат.",
  "token.refused": "Hugging Face не принимает токен, который есть у программы.",
  "token.renew": "Укажите в `HF_TOKEN` действующий токен учётной записи, у которой есть доступ к модели.",
  "cause.no-model-access": "Доступ к модели ограничен, и учётной записи токена он не выдан.",
  "advice.no-model-access":
    "Запросите доступ на странице модели и разрешите токену из `HF_TOKEN` читать репозитории с ограниченным доступом.",
  "credentials.summary": "У `{container}` нет действующего ключа или токена для сервиса, к которому он обращается.",
  "credentials.pass": "Передайте {variables} через `env` из Secret.",
  "credentials.passInRun":
    "Укажите в `env` {variables} с минимальными правами, а потом отзовите ключ, ведь он пройдёт через чат.",
  "credentials.key": "ключ этого сервиса",
  "credentials.noWandb": "Чтобы обойтись без Weights & Biases, задайте `WANDB_MODE=disabled` в `env`.",
  "unreachable.host": "`{container}` не может подключиться к `{name}`.",
  "unreachable.some": "`{container}` не может подключиться к нужному серверу.",
  "unreachable.check": "Проверьте адрес; если у подов здесь нет интернета, добавьте файлы в образ.",
  "unreachable.egress": "Проверьте DNS кластера, прокси и NetworkPolicy в пространстве имён.",
  "cause.rate-limited": "Сервер отказал программе из-за слишком частых запросов.",
  "advice.rate-limited":
    "Повторите позже, войдите с токеном (`HF_TOKEN` для Hugging Face) или сохраните загруженное на будущее.",
  "cause.certificate": "`{container}` не доверяет сертификату сервера; возможно, это сертификат прокси.",
  "advice.certificate":
    "Добавьте в образ сертификат удостоверяющего центра и укажите его в `SSL_CERT_FILE` и `REQUESTS_CA_BUNDLE`.",
  "cause.offline": "Загрузки отключены, а в кеше модели нет.",
  "advice.offline": "Укажите в `HF_HOME` кеш, где она есть, или уберите `HF_HUB_OFFLINE` и `local_files_only`.",

  "rendezvous.noService":
    "Воркеры ищут `{name}`, но у этого имени нет адреса, потому что Service `{service}` не существует.",
  "rendezvous.rename": "Укажите `{name}` как адрес мастера в `MASTER_ADDR` или в параметре запуска.",
  "rendezvous.create":
    "Создайте для этих подов headless Service `{service}` (`clusterIP: None`) и укажите его в их `subdomain`.",
  "rendezvous.noEndpoints": "Воркеры ищут `{name}`, но за Service `{service}` нет ни одного готового пода.",
  "rendezvous.select":
    "Приведите `selector` у `{service}` в соответствие с метками подов и задайте там `publishNotReadyAddresses: true`.",
  "rendezvous.silent": "`{container}` не смог подключиться к мастеру, через который воркеры находят друг друга.",
  "rendezvous.check":
    "Проверьте, что под мастера работает, `MASTER_ADDR` и порт указаны верно и их не закрывает NetworkPolicy.",
  "rendezvous.notLocalhost":
    "Укажите в `MASTER_ADDR` имя первого пода в headless Service: `localhost` для каждого пода — это он сам.",
  "rendezvous.incomplete": "Подключились не все воркеры, которых ждёт программа.",
  "rendezvous.count":
    "Приведите `--nnodes` или `WORLD_SIZE` в соответствие с числом подов и проверьте, что все они стартуют вместе.",
  "rendezvous.standalone":
    "Запуск — это один под, поэтому в `command` запускайте программу на одной машине, например через `torchrun --standalone`.",
  "cause.nccl-network": "Воркеры не могут установить соединения друг с другом.",
  "advice.nccl-network":
    "Задайте в `env` `NCCL_SOCKET_IFNAME=eth0` и `GLOO_SOCKET_IFNAME=eth0`, а при сбоях InfiniBand — `NCCL_IB_DISABLE=1`.",
  "cause.peer-lost": "`{container}` остановился, потому что другой воркер упал или отстал.",
  "advice.peer-lost":
    "Найдите воркер, который упал первым; если такого нет, проверьте, что все ранги выполняют одни и те же шаги.",
  "rayRequest.summary": "Задача или актор Ray запрашивает больше, чем есть на любом узле Ray, и поэтому не запустится.",
  "rayRequest.has": "У самого `{container}` {gpus, plural, =0{нет GPU} other{# GPU}}",
  "rayRequest.askLess": "Уменьшите `num_gpus` или `num_cpus` либо выделите столько каждому поду группы воркеров.",
  "rayRequest.askLessInRun": "Уменьшите `num_gpus` или `num_cpus` либо запустите снова, увеличив `gpus` или `cpu`.",

  "cause.port-in-use": "Два процесса пытаются занять один и тот же порт.",
  "advice.port-in-use": "Назначьте одному из них другой порт, например через `--master_port` или `--port`.",
  "cause.no-launcher": "Программа ждёт, что `{name}` задаст средство запуска, но переменная не задана.",
  "advice.no-launcher": "Запускайте её в `command` через `torchrun`, а не `python`.",
  "cause.remote-code": "У модели есть собственный код, и без вашего согласия он не выполняется.",
  "advice.remote-code": "Если доверяете авторам, передайте `trust_remote_code=True` или `--trust-remote-code`.",
  "cause.long-context": "Запрошенный контекст длиннее, чем поддерживает модель.",
  "advice.long-context": "Задайте `--max-model-len` не больше {name}.",
  "cause.bad-argument": "Программа в `{container}` не принимает переданные ей аргументы.",
  "advice.bad-argument": "Исправьте названный аргумент, сверившись с `--help` этой версии.",
  "cause.no-variable": "Скрипту нужна переменная `{name}`, но она не задана.",
  "advice.no-variable": "Задайте `{name}` в `env`.",
  "cause.no-terminal": "Программа задаёт вопрос, а в поде на него некому ответить.",
  "advice.no-terminal": "Передайте ответ аргументом или через `env` вместо `input()`.",
  "cause.lost-and-found": "Triton принимает папку тома `lost+found` за модель и поэтому завершается.",
  "advice.lost-and-found": "Держите модели в подпапке тома и укажите её в `--model-repository`.",
  "cause.model-config": "Triton не может загрузить модель `{name}` и поэтому завершается.",
  "advice.model-config": "Исправьте её `config.pbtxt` и держите файлы в папке с номером версии, например `{name}/1/`.",
  "cause.fork": "Программа делает fork после инициализации CUDA, а CUDA этого не допускает.",
  "advice.fork": "Используйте метод запуска `spawn` или не обращайтесь к CUDA в воркерах загрузчика данных.",

  "cause.label-range": "В данных есть метка вне диапазона классов модели; GPU тут ни при чём.",
  "advice.label-range": "Нумеруйте метки с 0 и сделайте `n_classes` на единицу больше наибольшей.",
  "cause.index-range": "Индекс, например номер токена, выходит за границы тензора; GPU тут ни при чём.",
  "advice.index-range": "Проверьте, что размер эмбеддинга не меньше словаря, а входы не длиннее, чем допускает модель.",
  "cause.illegal-access": "Ядро обратилось к памяти GPU, которая ему не принадлежит.",
  "advice.illegal-access":
    "Проверьте индексы и указатели: место покажет `compute-sanitizer` или `CUDA_LAUNCH_BLOCKING=1` в `env`.",
  "cause.kernel-assert": "Не прошла проверка внутри ядра — чаще всего из-за метки или индекса вне диапазона.",
  "advice.kernel-assert":
    "Запустите снова с `CUDA_LAUNCH_BLOCKING=1` в `env`, чтобы трассировка указала на нужную строку.",
  "cause.checkpoint-mismatch": "Слои в чекпойнте не совпадают со слоями модели.",
  "advice.checkpoint-mismatch":
    "Создавайте модель такой же, какой она была при сохранении, и уберите из ключей префикс `module.`, если он есть.",
  "cause.device-mix": "Программа смешивает тензоры, которые находятся на разных устройствах.",
  "advice.device-mix": "Перенесите модель и все входы через `.to(device)`, а перед `.numpy()` вызывайте `.cpu()`.",
  "cause.type-mix": "Тип данных тензора не тот, которого ждёт операция.",
  "advice.type-mix": "Приведите входы к типу модели через `.to(dtype)` или используйте `torch.autocast`.",
  "cause.shape-mix": "Форма тензора не та, которую ждёт операция.",
  "advice.shape-mix": "Согласуйте размеры входа и слоя в последней строке вашего кода, указанной в трассировке.",
  "failure.correct": "Исправьте эту ошибку и запустите снова.",

  "cause.old-cpu":
    "Программа использует инструкцию, которой нет у процессора `{node}`, чаще всего из AVX2 или AVX-512.",
  "advice.old-cpu":
    "Соберите её без `-march=native` (для llama.cpp — с `GGML_NATIVE=OFF`) или выберите узел с процессором новее.",
  "cause.whole-card-query":
    "Программа запрашивает у NVML данные всей карты, а из её части, например раздела MIG, это запрещено.",
  "advice.whole-card-query": "Запросите целый GPU или возьмите версию программы с поддержкой MIG.",
  "cause.fast-download": "Ускоренная загрузка с Hugging Face не удалась, что часто бывает за прокси или файрволом.",
  "advice.fast-download": "Задайте в `env` `HF_HUB_DISABLE_XET=1` и `HF_HUB_ENABLE_HF_TRANSFER=0`.",
  "cause.locked-memory": "Контейнеру `{container}` не разрешено закрепить столько памяти, сколько нужно InfiniBand.",
  "advice.locked-memory":
    "Задайте `NCCL_IB_DISABLE=1` в `env` или, если InfiniBand нужен, выдайте контейнеру привилегию `IPC_LOCK`.",
  "cause.peer-access": "У GPU контейнера `{container}` нет прямого доступа к памяти друг друга.",
  "advice.peer-access": "Задайте `NCCL_P2P_DISABLE=1` в `env`.",
  "cause.open-files": "Программа превысила лимит открытых файлов, часто из-за воркеров загрузчика данных.",
  "advice.open-files": "Уменьшите `num_workers` или поднимите лимит командой `ulimit -n` перед запуском программы.",
  "cause.no-ollama": "Команда `ollama` не находит запущенный сервер Ollama.",
  "advice.no-ollama":
    "Сначала запустите `ollama serve` и дождитесь ответа или укажите в `OLLAMA_HOST` работающий сервер.",
  "cause.unused-parameters":
    "Часть параметров модели не получила градиент, а `DistributedDataParallel` ждёт его для каждого.",
  "advice.unused-parameters":
    "Передайте `find_unused_parameters=True` или заморозьте слои, от которых не зависит функция потерь.",
  "cause.renamed-argument": "У библиотеки обучения в `{image}` нет аргумента `{name}`.",
  "advice.renamed-argument":
    "Замените `{name}` на его имя в этой версии или закрепите те версии `transformers` и `trl`, под которые написан код.",
  "cause.half-weights": "Для обучения с `fp16` нужны веса во float32, а они загружены во float16.",
  "advice.half-weights":
    "Загрузите обучаемые веса как `torch.float32` или обучайте с `bf16`, если карта его поддерживает.",

  "amdAccess.summary":
    "`{container}` не может открыть GPU AMD, чаще всего потому, что у его пользователя нет прав на `/dev/kfd`.",
  "amdAccess.groups":
    "Запросите `amd.com/gpu` и укажите в `supplementalGroups` номера групп `render` и `video` на узле.",

  "noRight.named": "Программа работает от имени ServiceAccount `{account}`, у которого нет права `{right}`.",
  "noRight.some": "Kubernetes отклонил запрос программы, которая работает от имени ServiceAccount `{account}`.",
  "noRight.grant":
    "Попросите привязать `{account}` к {role} с правом `{right}` или укажите в `serviceAccountName` аккаунт, у которого оно есть.",
  "noRight.grantSome":
    "Попросите привязать `{account}` к Role с нужным правом или укажите в `serviceAccountName` аккаунт, у которого оно есть.",
  "noRight.inRun": "Пусть программа работает в пределах своего пода: у запуска нет Role для API Kubernetes.",

  "gpuMemory.limit": "Контейнеру `{container}` не хватило памяти GPU при его собственном лимите `{limit}`.",
  "gpuMemory.raise": "Увеличьте `{name}` либо уменьшите батч или модель.",
  "gpuMemory.slice": "Контейнеру `{container}` не хватило памяти GPU: ему доступен лишь один раздел MIG, `{slice}`.",
  "gpuMemory.larger": "Уменьшите батч или модель либо запросите целый GPU или раздел больше, чем `{slice}`.",
  "gpuMemory.shared":
    "Контейнеру `{container}` не хватило памяти GPU на общей карте, которой могут пользоваться и другие поды.",
  "gpuMemory.alone": "Уменьшите батч или модель либо возьмите отдельную карту: дополнительные доли памяти не прибавят.",
  "gpuMemory.lower": "Уменьшите `{name}` или возьмите карту с большим объёмом памяти.",

  "slices.mig":
    "`{container}` распределяет работу на несколько GPU, но у него разделы MIG, а программе доступен только один.",
  "slices.time":
    "`{container}` распределяет работу на несколько GPU, но у него доли времени, и все они могут быть на одной карте.",
  "slices.one": "Задайте для {options} значение 1 и запросите одну часть карты либо запросите целые GPU.",

  "wrongProbe.command": "`{probe}` контейнера `{container}` запускает `{name}`, а в образе этого нет.",
  "probeFix.command": "Установите `{name}` в образ или задайте в `{probe}` другую проверку, например `httpGet`.",
  "wrongProbe.path": "`{probe}` контейнера `{container}` обращается к пути, которого у программы нет.",
  "probeFix.path": "Укажите в `path` у `{probe}` путь, на который программа отвечает, например `/health` для vLLM.",
  "wrongProbe.login": "`{probe}` контейнера `{container}` обращается к пути, который требует авторизации.",
  "probeFix.login":
    "Укажите в `path` у `{probe}` путь, не требующий ключа, например `/health`, или используйте `tcpSocket`.",
  "wrongProbe.scheme": "`{probe}` контейнера `{container}` использует HTTPS, а программа отвечает по HTTP.",
  "probeFix.scheme": "Задайте `scheme: HTTP` в `{probe}`.",
  "wrongProbe.port": "`{container}` слушает порт {name}, а его `{probe}` проверяет другой.",
  "probeFix.port": "Укажите {name} в `port` у `{probe}`.",
  "wrongProbe.host": "`{container}` слушает только `localhost`, куда его `{probe}` не достучится.",
  "probeFix.host": "Задайте программе адрес `0.0.0.0`, например параметром `--host`.",

  "named.bad-argument": "Исправьте аргумент `{name}`, сверившись с `--help` этой версии.",
  "named.binary-conflict": "Переустановите `{name}` в сборке, которая подходит к фреймворку и CUDA в образе.",
  "named.version-conflict": "Закрепите `{name}` на той версии, под которую написан использующий его код.",
  "named.new-model":
    "Возьмите образ новее или обновите загружающую модель библиотеку, например `transformers`, до версии с поддержкой `{name}`.",
  "named.no-model": "Проверьте имя `{name}`; для закрытого репозитория на Hugging Face нужен токен в `HF_TOKEN`.",
  "named.no-command": "Исправьте `{name}` в команде или добавьте его в образ, с правом на выполнение и в `PATH`.",
  "named.unreachable": "Проверьте адрес `{name}`; если у подов здесь нет интернета, добавьте файлы в образ.",
  "named.read-only": "Смонтируйте `emptyDir` для `{name}`: при `readOnlyRootFilesystem` писать можно только в тома.",

  "cause.kernel-too-large":
    "Ядру Triton нужно больше памяти на чипе, чем есть у этой {card}; `/dev/shm` здесь ни при чём.",
  "advice.kernel-too-large": "Уменьшите у ядра `num_stages` или размеры блоков либо возьмите карту другой модели.",
  "cause.open-key": "SSH не использует ключ `{name}`, потому что его могут читать другие пользователи.",
  "advice.open-key":
    "Монтируйте `{name}` с `defaultMode: 0600` и без `fsGroup` или используйте копию с такими правами.",
  "cause.ssh-refused": "`{container}` не может войти по SSH: другая сторона не принимает его ключ.",
  "advice.ssh-refused":
    "Для воркеров MPI задайте `StrictModes no` в `sshd_config` и укажите в `sshAuthMountPath` папку `.ssh` пользователя.",
  "cause.no-ray": "Программа ищет работающий кластер Ray и не находит его.",
  "advice.no-ray":
    "Укажите в `RAY_ADDRESS` адрес головного узла или вызовите `ray.init()` без адреса, чтобы запустить Ray в этом поде.",
  "cause.no-cuda-stub": "Программа компилирует код во время работы, а компоновщик не находит `libcuda.so`.",
  "advice.no-cuda-stub": "Возьмите образ `devel` и задайте `LIBRARY_PATH=/usr/local/cuda/lib64/stubs` в `env`.",
  "cause.jax-libraries":
    "JAX не может загрузить `{name}`, чаще всего потому, что вместо его собственной CUDA находится другая.",
  "advice.jax-libraries":
    "Сбросьте `LD_LIBRARY_PATH` перед запуском программы или переустановите `jax[cuda12]`, куда входит `{name}`.",
  "cause.no-config": "Программа не находит подходящий `config.json` для модели `{name}`.",
  "advice.no-config":
    "Проверьте, что `{name}` — папка или имя самой модели; для модели с хаба нужна сеть и, возможно, `HF_TOKEN`.",
  "cause.model-class": "`{name}` не умеет загружать модели такого типа.",
  "advice.model-class": "Замените `{name}` классом, который указан на странице модели.",
  "cause.loss-scale": "Градиенты постоянно переполняются во float16, и DeepSpeed остановил обучение.",
  "advice.loss-scale": "Обучайте с `bf16` вместо `fp16`, если карта его поддерживает, или снизьте скорость обучения.",
  "cause.device-map": "ZeRO-3 в DeepSpeed сам размещает веса, а программа задаёт собственное размещение.",
  "advice.device-map": "Уберите `device_map` и `low_cpu_mem_usage` из `from_pretrained`.",
};
