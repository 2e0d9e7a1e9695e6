import { failures as english } from "../en/failures.ts";

export const failures: Record<keyof typeof english, string> = {
  "cause.image-not-found": "Образ `{image}` не найден в реестре.",
  "advice.image-not-found": "Проверьте, нет ли опечатки в имени и теге и загружен ли образ в реестр.",
  "cause.image-auth": "`{registry}` отказывается выдать `{image}`: образ приватный или такого репозитория нет.",
  "advice.image-auth":
    "Проверьте имя, а если оно верно, сделайте образ публичным или используйте pull secret из namespace пода.",
  "cause.image-rate-limited": "`{registry}` ограничивает число скачиваний, поэтому сейчас скачать `{image}` нельзя.",
  "advice.image-rate-limited":
    "Подождите, пока лимит сбросится, или скачивайте этот образ с учётными данными либо с зеркала.",
  "cause.image-invalid": "`{image}` — некорректный образ или некорректное имя образа.",
  "advice.image-invalid":
    "Запишите его как `registry/name:tag`, строчными буквами, без пробелов, `https://` и заглушек из шаблона.",
  "cause.image-arch": "Образ `{image}` собран не для того процессора, что на узле.",
  "advice.image-arch": "Соберите его для узла, обычно это `docker build --platform linux/amd64`.",
  "cause.registry-unreachable": "Узел не может связаться с реестром `{registry}`, чтобы скачать `{image}`.",
  "advice.registry-unreachable":
    "Проверьте адрес реестра: он должен быть доступен с узла, а не только с вашего компьютера.",
  "image.reachRegistry":
    "Проверьте DNS, прокси и сертификаты на узле. Реестр на обычном HTTP нужно объявить на каждом узле (в K3s — в `registries.yaml`).",
  "image.secretMissing": "У него указан pull-секрет {secrets}, которого нет в `{namespace}`",
  "image.secretRefused": "Его pull-секрет {secrets} предназначен для другого реестра или не принимается",
  "image.noSecret": "У него нет `imagePullSecrets`",
  "image.setPullSecret": "Для приватных образов укажите `pullSecret` группы в настройках.",
  "image.pulling": "`{node}` ещё скачивает `{image}`.",
  "image.pullingSince": "Скачивание началось в {since}. Образ CUDA занимает несколько гигабайт.",
  "image.letItPull": "Просто подождите: повторная отправка загрузку не ускорит.",

  "cause.config-missing": "Ему нужен ConfigMap, Secret или ключ в одном из них, а в его namespace такого нет.",
  "advice.config-missing": "Создайте недостающее в том же namespace, что и под, или исправьте имя.",
  "cause.mount-failed": "Один из его томов не удаётся смонтировать на `{node}`.",
  "advice.mount-failed": "Исправьте том, названный выше.",
  "cause.runtime-handler-missing":
    "У среды выполнения контейнеров на `{node}` нет обработчика для RuntimeClass `{runtime}`.",
  "advice.runtime-handler-missing":
    "Установите на узле NVIDIA Container Toolkit и перезапустите containerd. K3s ищет его только при старте.",
  "cause.network-not-ready": "`{node}` не может подключить его под к сети.",
  "advice.network-not-ready": "Проверьте сетевой плагин на этом узле и остались ли у него свободные адреса.",
  "cause.run-as-root": "Под требует `runAsNonRoot`, а образ запускается от root или не задаёт пользователя числом.",
  "advice.run-as-root": "Добавьте `runAsUser: 1000` в `securityContext` или соберите образ с `USER 1000`.",
  "cause.gpu-admission-failed": "`{node}` принял под, но не смог выдать ему GPU. Ваша программа не выполнялась.",
  "advice.gpu-admission-failed":
    "Закройте узел (cordon), затем проверьте его видеокарты через `nvidia-smi` и перезапустите device plugin.",
  "rejected.summary": "`{node}` отклонил под, потому что тот там не помещается.",
  "rejected.noNodeName": "Запустите снова без `nodeName`: это поле обходит планировщик и его проверки.",

  "evicted.summary": "Кластер убрал его под с `{node}`, хотя сама программа не падала.",
  "evicted.disk": "Он выселен, потому что записал на диск узла больше, чем разрешено. Дело не в памяти.",
  "evicted.writeLess": "Пишите большие файлы в том либо увеличьте лимит `ephemeral-storage` или `sizeLimit`.",
  "evicted.again": "Запустите снова, запросив столько памяти и диска, сколько нужно программе.",
  "evicted.writeLessInRun":
    "Записывайте меньше и удаляйте ненужные загрузки. Администраторы могут увеличить правило `mostDisk`, если на узле есть место.",
  "deadline.summary": "Он остановлен по лимиту времени ({limit}).",
  "deadline.ofJob":
    "У Job задано `activeDeadlineSeconds: {seconds}`. В этот срок входит и ожидание, а по его истечении под удаляется вместе с логом.",
  "deadline.ofPod": "У пода задано `activeDeadlineSeconds: {seconds}`",
  "deadline.longer": "Увеличьте `activeDeadlineSeconds`.",
  "deadline.longerRun": "Запустите снова, увеличив `time`.",
  "podless.summary": "Job завершился с ошибкой, а его поды удалены вместе с логами.",
  "podless.keepThem": "Запустите снова с `restartPolicy: Never`: тогда упавший под и его лог сохранятся.",

  "oom.summary": "Контейнеру `{container}` не хватило памяти: оперативной памяти узла, а не памяти GPU.",
  "oom.limit": "Его лимит памяти — {limit}, включая файлы в `/dev/shm`, если тот размещён в памяти",
  "oom.noLimit": "Лимита памяти у него нет, значит, она закончилась на самом узле",
  "oom.more": "Увеличьте `memory` в его requests и limits или загружайте меньше данных за раз.",
  "oom.moreForRun": "Запустите снова, увеличив `memory`, или загружайте меньше данных за раз.",
  "runtime.summary": "`{container}` не получил драйвер NVIDIA, поэтому у него нет ни GPU, ни `nvidia-smi`.",
  "runtime.noLimit": "Контейнер не запрашивает GPU",
  "runtime.noClass": "У пода нет `runtimeClassName`",
  "runtime.notTheImage":
    "Драйвер и `nvidia-smi` добавляет среда выполнения NVIDIA. Их нет ни в одном образе CUDA, так что замена `-base` на другой не поможет.",
  "runtime.addLimit": "Добавьте `nvidia.com/gpu: 1` в лимиты контейнера.",
  "runtime.askForRun": "Запустите снова с `gpus:1`.",
  "runtime.addClass": "Добавьте поду `runtimeClassName: nvidia`.",
  "runtime.setClass": "Создайте RuntimeClass `nvidia` или укажите нужный в настройке `runtimeClass`.",
  "runtime.checkNode":
    "Проверьте драйвер и NVIDIA Container Toolkit на `{node}` и убедитесь, что образ не задаёт переменных `NVIDIA_*`, которые их скрывают.",
  "runtime.gkeFolder": "`{container}` не находит драйвер, который GKE хранит в `/usr/local/nvidia/lib64`.",
  "runtime.gkePath": "Добавьте `/usr/local/nvidia/lib64` в `LD_LIBRARY_PATH`, а `/usr/local/nvidia/bin` в `PATH`.",
  "runtime.gkePathForRun":
    "Запустите снова с `env:LD_LIBRARY_PATH=/usr/local/nvidia/lib64`, а если это не поможет — с образом более ранней CUDA.",
  "driver.summary": "Версия CUDA в `{image}` новее, чем поддерживает драйвер узла.",
  "driver.supports": "На `{node}` стоит драйвер {driver}, он поддерживает CUDA не новее {cuda}",
  "driver.buildOn": "Возьмите образ с CUDA {cuda} или более ранней.",
  "driver.buildOlder": "Возьмите образ с CUDA не новее той, что показывает `nvidia-smi`.",
  "driver.halfUpdated":
    "Версии драйвера на `{node}` и его библиотек различаются, как бывает после обновления без перезагрузки.",
  "driver.reboot": "Перезагрузите `{node}` и проверьте, что в образе нет своих библиотек драйвера.",
  "driver.update": "Обновите драйвер на узле и перезагрузите узел.",
  "cause.gpu-arch-mismatch": "Программа в `{container}` скомпилирована не для того GPU, который ей достался.",
  "advice.gpu-arch-mismatch": "Компилируйте в кластере с `-arch=native` или укажите номер `sm_` этой видеокарты.",
  "cause.gpu-out-of-memory": "Контейнеру `{container}` не хватило памяти самого GPU, и лимит памяти на неё не влияет.",
  "advice.gpu-out-of-memory":
    "Уменьшите батч или модель, понизьте точность либо возьмите видеокарту с большим объёмом памяти.",
  "card.model": "Видеокарта на `{node}`: `{details}`",
  "card.timeSliced": "Она разделена по времени (time-slicing), поэтому её памятью пользуются и другие поды.",
  "shm.moreForRun":
    "Запустите снова, увеличив `memory` (это и размер `/dev/shm`) или уменьшив число воркеров загрузчика.",
  "cause.profiler-permission": "У Nsight Compute нет прав читать счётчики GPU (`ERR_NVGPUCTRPERM`).",
  "advice.profiler-permission":
    "Загрузите драйвер на узле с `NVreg_RestrictProfilingToAdminUsers=0`. После этого по счётчикам пользователи смогут кое-что узнать о задачах друг друга.",

  "entryPoint.summary": "Программы, которую должен запустить `{container}`, нет в `{image}`, или её нельзя выполнить.",
  "entryPoint.check":
    "Проверьте имя команды и путь к ней. Скрипту нужны право на выполнение и переводы строк в стиле Unix.",
  "entryPoint.args":
    "Параметр был принят за имя программы. Задайте ещё и `command`: `args` заменяет CMD образа целиком.",
  "entryPoint.nvcc": "Возьмите образ `devel`: `nvcc` есть только в таких.",
  "cause.program-failed":
    "Программа в `{container}` завершилась с кодом выхода {exitCode}, и сбоев со стороны кластера я не вижу.",
  "cause.init-failing":
    "Init-контейнер `{container}` падает с кодом выхода {exitCode}, поэтому до программы дело не доходит.",
  "failure.keepsEnding":
    "`{container}` раз за разом завершается с кодом выхода {exitCode} и перезапускается. Задачу, которая должна завершиться, запускайте как Job.",
  "failure.initRuns": "Init-контейнер `{container}` работает с {since}, и программа ждёт его завершения.",
  "failure.segfault": "139 — это ошибка сегментации: программа обратилась к памяти, которая ей не принадлежит",
  "failure.restarts":
    "Он перезапускался {restarts, plural, =1{один раз} one{# раз} few{# раза} many{# раз} other{# раза}}",
  "failure.readLog": "Прочитайте его лог и исправьте то, о чём там сказано.",
  "empty.summary":
    "`{container}` завершился успешно и ничего не вывел, так что ваша программа, скорее всего, не выполнялась.",
  "empty.why": "Без команды образ CUDA или Ubuntu запускает оболочку, которая сразу завершается.",
  "empty.setCommand":
    "Укажите свою программу в `command`, и пусть она выводит результаты, а не только пишет их в файл.",

  "sidecar.blocks":
    "Работа в {done} закончена, но из-за {running} под продолжает работать, поэтому Job никогда не завершится.",
  "sidecar.stillHolds": "Всё это время под занимает свои GPU и квоту.",
  "sidecar.optOut":
    'Удалите Job, когда заберёте результаты. В следующий раз поставьте в шаблоне пода метку `sidecar.istio.io/inject: "false"` или запускайте прокси как нативный sidecar.',
  "sidecar.native":
    "Заберите результаты и удалите Job, а в следующий раз сделайте помощника init-контейнером с `restartPolicy: Always`.",
  "sidecar.missing": "Он работает, но без `istio-proxy`, поэтому недоступен из service mesh.",
  "sidecar.noLabel": "У namespace `{namespace}` нет метки `istio-injection=enabled`",
  "sidecar.notInjected":
    "В `{namespace}` включено `istio-injection`, значит, под создан раньше или в момент, когда инжектор не работал",
  "sidecar.label": "Поставьте метку на namespace.",
  "sidecar.recreate": "Когда метка будет на месте, пересоздайте под: прокси добавляется только при создании пода.",
};
