import { programs as english } from "../en/programs.ts";

export const programs: Record<keyof typeof english, string> = {
  "onCpu.gpu-runtime-missing": "`{container}` 컨테이너에 NVIDIA 드라이버가 없어, GPU를 점유한 채 CPU로 계산합니다.",
  "onCpu.driver-path-missing":
    "`{container}` 컨테이너가 GKE의 드라이버 경로를 찾지 못해, GPU를 점유한 채 CPU로 계산합니다.",
  "onCpu.driver-mismatch":
    "노드의 드라이버가 CUDA 버전에 비해 오래되어, `{container}` 컨테이너가 GPU를 점유한 채 CPU로 계산합니다.",
  "onCpu.cpu-only-build":
    "이미지에 CPU 전용 프레임워크가 설치되어 있어, `{container}` 컨테이너가 GPU를 점유한 채 CPU로 계산합니다.",
  "onCpu.library-missing":
    "이미지에 필요한 CUDA 라이브러리가 없어, `{container}` 컨테이너가 GPU를 점유한 채 CPU로 계산합니다.",
  "onCpu.unknown": "`{container}` 컨테이너가 GPU를 점유한 채 CPU로 계산합니다.",
  "cause.gpu-unused": "`{container}` 컨테이너가 GPU를 인식하지만, 프로그램이 CPU로 계산하도록 설정되어 있습니다.",
  "advice.gpu-unused": "`device`, `accelerator`, `--n-gpu-layers` 같은 옵션으로 GPU를 쓰도록 지정하세요.",
  "blind.summary": "`{container}` 컨테이너에 GPU가 할당되었지만 프로그램이 인식하지 못합니다.",
  "blind.checkRocm":
    "프레임워크의 ROCm 빌드가 있는 이미지를 쓰고, ROCm이 이 카드를 지원하지 않으면 `HSA_OVERRIDE_GFX_VERSION`에 가장 가까운 버전을 지정하세요.",
  "blind.check":
    "이미지에 CUDA용 프레임워크가 설치되어 있는지, `CUDA_VISIBLE_DEVICES`를 바꾸는 곳은 없는지 확인하세요.",
  "otherMaker.summary":
    "`{container}`에 `{resource}` 자원이 할당되었지만, 프로그램은 다른 제조사의 GPU를 찾거나 GPU를 전혀 찾지 못합니다.",
  "otherMaker.image": "AMD라면 ROCm 이미지처럼, 그 카드용으로 빌드된 이미지를 사용하세요.",
  "hiddenGpu.summary": "`CUDA_VISIBLE_DEVICES` 때문에 `{container}`에 할당된 GPU가 보이지 않습니다.",
  "hiddenGpu.remove": "컨테이너에는 할당된 GPU만 0번부터 보이므로 `env`에서 `CUDA_VISIBLE_DEVICES`를 지우세요.",
  "cpuBuild.summary": "`{image}` 이미지의 프레임워크는 CPU 전용이어서 GPU를 쓸 수 없습니다.",
  "cpuBuild.install": "이미지에 CPU 전용 패키지 대신 `{name}` 패키지를 설치하세요.",
  "cpuBuild.torch": "이미지에 CUDA용 PyTorch를 설치하거나 `pytorch/pytorch` 이미지를 기반으로 만드세요.",
  "cpuBuild.other": "CUDA를 지원하도록 빌드된 이미지나 패키지를 사용하세요.",

  "cause.gpu-lost": "프로그램이 아니라 노드의 문제로 `{container}` 컨테이너가 GPU에 접근할 수 없게 되었습니다.",
  "advice.gpu-lost": "새 파드에서는 GPU를 다시 쓸 수 있으니 다시 실행하세요.",
  "repair.gpu-lost":
    "`{node}`에서 systemd를 리로드하면 생길 수 있는 문제이니, `nvidia-ctk system create-dev-char-symlinks --create-all`로 `/dev/char` 링크를 만들거나 CDI를 사용하세요.",
  "cause.gpu-fault": "프로그램과 관계없이 `{node}`의 GPU나 드라이버가 정상적으로 동작하지 않습니다.",
  "advice.gpu-fault": "다시 실행해 보고, 같은 노드에서 또 실패하면 운영진에게 알리세요.",
  "repair.gpu-fault":
    "`{node}` 노드를 cordon한 뒤 `nvidia-smi -q`의 카드 상태, 커널 로그의 `Xid`, 재부팅이 필요한지를 확인하세요.",

  "frameworkArch.summary": "`{image}` 이미지의 프레임워크에는 이 {card}용 커널이 없습니다.",
  "frameworkArch.newer": "PyTorch 2.7 `cu128`처럼 CUDA 12.8 이상용 빌드를 사용하세요.",
  "frameworkArch.other": "이 카드({card})용으로 빌드된 버전을 쓰거나 다른 모델의 카드에서 실행하세요.",
  "cause.engine-arch": "TensorRT 엔진이 다른 카드나 다른 TensorRT 버전용으로 빌드되었습니다.",
  "advice.engine-arch": "이 {card}에서 서빙에 쓰는 이미지의 `trtexec`로 TensorRT 엔진을 다시 빌드하세요.",
  "cause.flash-attention": "FlashAttention은 Ampere 이상의 카드가 필요한데, 이 카드({card})는 그보다 이전 세대입니다.",
  "advice.flash-attention": '`attn_implementation="sdpa"` 같은 다른 어텐션 구현이나 더 새로운 카드를 사용하세요.',
  "cause.bfloat16": "프로그램이 bfloat16을 요구하지만 이 카드({card})는 지원하지 않습니다.",
  "advice.bfloat16":
    "float16(vLLM은 `--dtype=half`, Transformers는 `fp16`)을 쓰거나 compute capability 8.0 이상인 카드를 사용하세요.",
  "cause.number-format": "모델의 양자화 방식이나 숫자 형식을 쓰려면 이 카드({card})보다 새로운 카드가 필요합니다.",
  "advice.number-format": "float16 또는 다른 양자화 방식의 모델을 쓰거나 더 새로운 카드에서 실행하세요.",
  "kvCache.summary": "모델 가중치를 올리고 남은 {card} 메모리에 KV 캐시가 들어가지 않습니다.",
  "kvCache.length": "`--max-model-len`을 {name} 이하로 낮추거나 메모리가 더 큰 카드를 사용하세요.",
  "kvCache.smaller":
    "컨텍스트 길이(`--max-model-len`)를 줄이거나, `--gpu-memory-utilization`을 높이거나, 더 작은 모델이나 양자화 모델을 사용하세요.",
  "kvCache.fraction": "`--mem-fraction-static`을 높이거나 더 작은 모델 또는 양자화된 모델을 사용하세요.",
  "cause.gpu-memory-taken": "GPU의 여유 메모리가 vLLM이 확보하려는 양보다 적습니다.",
  "advice.gpu-memory-taken":
    "`--gpu-memory-utilization`을 남아 있는 비율에 맞게 낮추거나, 다른 곳에서 쓰지 않는 카드를 사용하세요.",

  "processes.summary":
    "`{container}` 컨테이너가 GPU마다 하나씩 프로세스 {processes}개를 띄우지만 GPU는 {gpus}개뿐입니다.",
  "processes.match": "`{option}={gpus}` 옵션을 쓰거나 컨테이너의 GPU 상한을 {processes}개로 늘리세요.",
  "processes.matchForRun": "`command`에 `{option}={gpus}` 옵션을 넣거나 `gpus:{processes}` 옵션으로 다시 실행하세요.",
  "processes.tooFew": "프로그램이 `{container}`에 할당된 {gpus}개보다 많은 GPU를 쓰려고 합니다.",
  "processes.sameGpu": "`{container}`의 프로세스 두 개가 같은 GPU를 사용합니다.",
  "processes.lower": "`{option}` 값을 {gpus}에 맞추거나 GPU를 더 요청하세요.",
  "processes.number":
    "GPU마다 프로세스를 하나만 띄우고(`{option}={gpus}`), 장치 번호는 `LOCAL_RANK`에 따라 0부터 쓰세요.",
  "processes.product": "{options} 값의 곱을 {gpus}에 맞추거나 GPU를 {processes}개 요청하세요.",
  "cause.uneven-split": "모델의 어텐션 헤드 {name}개를 GPU에 똑같이 나눌 수 없습니다.",
  "advice.uneven-split": "`--tensor-parallel-size`를 {name}의 약수로 정하거나 `--pipeline-parallel-size`를 사용하세요.",
  "cause.batch-size": "DeepSpeed의 `train_batch_size`가 GPU 수와 맞지 않습니다.",
  "advice.batch-size": "DeepSpeed가 GPU별 배치 크기로 계산하도록 `train_batch_size`를 빼세요.",

  "shm.summary": "`{container}`에서 데이터 로더와 NCCL이 쓰는 공유 메모리인 `/dev/shm`이 가득 찼습니다.",
  "shm.default": "따로 마운트한 볼륨이 없어 크기가 64 MiB뿐입니다",
  "shm.mount": "`medium: Memory`인 `emptyDir`을 `/dev/shm`에 마운트하세요.",
  "shm.raise": "`/dev/shm` 볼륨의 `sizeLimit`(현재 {limit})을 늘리거나 로더의 워커 수를 줄이세요.",
  "shm.probably": "`{container}`에서 NCCL이 실패했으며, GPU끼리 함께 쓰는 `/dev/shm`이 너무 작기 때문으로 보입니다.",

  "probeKill.startup":
    "`{container}` 컨테이너가 시작을 마치기 전에 시작 프로브의 제한을 넘겨 Kubernetes가 종료시켰습니다.",
  "probeAdvice.startup": "모델을 다 불러올 때까지 기다리도록 `startupProbe`의 `failureThreshold`를 늘리세요.",
  "probeKill.liveness": "`{container}` 컨테이너가 아직 활성 프로브에 응답하지 못해 Kubernetes가 종료시켰습니다.",
  "probeAdvice.liveness":
    "모델을 다 불러올 때까지 기다리는 `startupProbe`를 추가하거나 `livenessProbe`의 `initialDelaySeconds`를 늘리세요.",
  "probeKill.busy": "`{container}` 컨테이너가 활성 프로브에 제때 응답하지 못해 Kubernetes가 종료시켰습니다.",
  "probeAdvice.busy":
    "`livenessProbe`의 `timeoutSeconds`와 `failureThreshold`를 늘리고, 시작이 느리다면 `startupProbe`도 추가하세요.",
  "probeKill.after": "시작한 지 {lasted} 만에 종료되었습니다",

  "serviceLink.summary":
    "`{service}` Service 때문에 Kubernetes가 `{variable}`에 URL을 넣는데, 프로그램은 포트 번호를 기대합니다.",
  "serviceLink.some":
    "Kubernetes는 Service마다 `NAME_PORT`에 URL을 넣는데, 프로그램이 그중 하나를 포트 번호로 읽습니다.",
  "serviceLink.turnOff": "파드 spec에 `enableServiceLinks: false`를 지정하거나 Service 이름을 바꾸세요.",
  "serviceLink.override": "`env`에서 `{variable}`에 포트 번호를 직접 지정하세요.",

  "cause.no-user": "`{container}` 컨테이너가 이미지의 `/etc/passwd`에 없는 사용자 ID로 실행됩니다.",
  "advice.no-user": "`env`에 `USER=app`과 `HOME=/tmp`를 지정하세요.",
  "home.cannotWrite": "`{container}`에 쓰기 가능한 홈 폴더가 없어 `{name}` 경로를 만들 수 없습니다.",
  "home.none": "`{container}`에 쓰기 가능한 홈 폴더가 없습니다.",
  "home.set": "`HF_HOME` 같은 캐시가 쓰기 가능한 곳에 놓이도록 `env`에 `HOME={folder}` 값을 지정하세요.",
  "home.mount": "`readOnlyRootFilesystem` 때문에 달리 쓸 곳이 없으니 `emptyDir`을 마운트하고 `HOME`으로 지정하세요.",
  "unwritable.denied-volume": "`{container}`의 사용자에게 {volume} 볼륨의 `{name}`에 대한 권한이 없습니다.",
  "unwritableAdvice.denied-volume":
    "파드의 `securityContext`에 `fsGroup`을 지정하거나 `runAsUser`를 파일 소유자로 맞추세요.",
  "unwritable.denied-image": "`{container}`의 사용자에게 `{name}`에 대한 권한이 없습니다.",
  "unwritableAdvice.denied-image":
    "`{folder}` 아래에 쓰거나, `{name}` 경로에 볼륨을 마운트하거나, 이미지에서 이 사용자에게 권한을 주세요.",
  "unwritable.read-only-volume": "`{container}` 컨테이너가 `{name}`에 쓰려고 하지만 {volume} 볼륨은 읽기 전용입니다.",
  "unwritableAdvice.read-only-volume":
    "`{folder}` 아래에 쓰거나, 그 위치에 `readOnly` 없이 쓰기 가능한 볼륨을 마운트하세요.",
  "unwritable.read-only-image": "`{container}` 컨테이너가 볼륨 밖의 읽기 전용 파일 시스템에 쓰려고 합니다.",
  "unwritableAdvice.read-only-image":
    "`readOnlyRootFilesystem`에서는 볼륨에만 쓸 수 있으니 그 경로에 `emptyDir`을 마운트하세요.",
  "storage.writeInRun": "프로그램이 임시 파일은 `/tmp`에, 결과는 `/output`에 쓰도록 하세요.",
  "full.volume": "{volume} 볼륨이 가득 찼습니다.",
  "full.probably": "`{container}`의 디스크 공간이 부족하며, {volume} 볼륨이 가득 찬 것으로 보입니다.",
  "full.node": "`{container}` 컨테이너가 쓰는 `{node}`의 디스크가 가득 찼습니다.",
  "full.growClaim": "{volume}에서 오래된 체크포인트 등을 지우거나 PersistentVolumeClaim의 `storage`를 늘리세요.",
  "full.growVolume":
    "`emptyDir`은 `sizeLimit`과 노드 디스크를 넘을 수 없으니, {volume}에 쓰는 양을 줄이거나 더 큰 볼륨을 사용하세요.",
  "full.mount": "큰 파일과 `HF_HOME` 같은 캐시는 공간이 넉넉한 볼륨에 저장하세요.",
  "full.writeLess": "체크포인트를 덜 남기고 다 쓴 다운로드 파일을 지워서 디스크 사용량을 줄이세요.",
  "noFile.anywhere": "`{container}`에 필요한 파일이나 폴더가 없습니다: `{name}`.",
  "noFile.inVolume": "{volume} 볼륨에 `{container}` 컨테이너가 `{name}`에서 찾는 파일이 없습니다.",
  "noFile.fillVolume":
    "마운트는 이미지의 같은 경로를 가린다는 점에 유의해, 그 볼륨에 `{name}` 파일을 넣거나 경로를 고치세요.",
  "noFile.mount": "`{name}` 경로를 고치거나, 파일을 이미지나 볼륨에 넣으세요.",
  "noFile.mounts": "그 경로는 어느 볼륨에도 속하지 않습니다: {volume}",
  "noFile.attach": "작업에는 이미지와 첨부한 파일만 있으니, `{name}` 경로를 고치거나 `file`로 첨부하세요.",
  "cause.line-ends": "스크립트의 인터프리터를 실행할 수 없으며, 대개 Windows 줄 바꿈(CRLF)이 원인입니다.",
  "advice.line-ends":
    "`dos2unix` 등으로 Unix 줄 바꿈(LF)으로 저장하고, `#!` 줄의 프로그램이 이미지에 있는지 확인하세요.",
  "cause.no-model": "허브에 그런 이름의 모델이나 데이터셋이 없거나 비공개입니다.",
  "advice.no-model": "이름과 리비전을 확인하고, Hugging Face의 비공개 저장소라면 `HF_TOKEN`에 토큰을 지정하세요.",
  "cause.file-corrupt": "프로그램이 읽는 파일이 잘렸거나 형식이 맞지 않습니다.",
  "advice.file-corrupt":
    "파일을 다시 받거나 저장하고, `git clone`으로 받았다면 포인터일 수 있으니 `git lfs pull`을 실행하세요.",

  "cause.no-module": "Python이 `{image}`에서 `{name}` 모듈을 찾지 못합니다.",
  "advice.no-module":
    "이미지에 `{name}` 모듈을 설치하거나, 직접 작성한 코드라면 `env`의 `PYTHONPATH`에 그 폴더를 추가하세요.",
  "cause.no-package": "pip가 이 이미지의 Python에 맞는 `{name}` 패키지를 찾지 못합니다.",
  "advice.no-package":
    "`{name}`의 이름과 버전, 파드에서 패키지 인덱스에 접속되는지를 확인하거나 이미지에 미리 설치하세요.",
  "library.named": "`{name}` 라이브러리가 `{image}`에 없거나 프로그램이 찾는 위치에 없습니다.",
  "library.cuda": "`{image}`에 프레임워크가 필요로 하는 CUDA 라이브러리가 없습니다.",
  "library.matchCuda":
    "프레임워크의 공식 GPU 이미지처럼, 프레임워크에 맞는 CUDA와 cuDNN 버전이 든 이미지를 사용하세요.",
  "library.install":
    "`{name}` 라이브러리가 든 시스템 패키지를 이미지에 설치하거나 `env`의 `LD_LIBRARY_PATH`에 폴더를 추가하세요.",
  "library.withCuda": "프레임워크의 공식 GPU 이미지처럼, CUDA와 cuDNN에 `{name}` 라이브러리가 든 이미지를 사용하세요.",
  "cause.no-compiler": "프로그램이 실행 중에 코드를 컴파일하는데 `{image}`에 필요한 도구가 없습니다.",
  "advice.no-compiler":
    "`nvcc`와 `gcc`가 든 `devel` 이미지를 쓰고, 로그에 나온다면 `ninja`나 Python 헤더도 추가하세요.",
  "cause.numpy-version": "`{image}`의 패키지 하나가 다른 NumPy 버전용으로 만들어졌습니다.",
  "advice.numpy-version": "그 패키지를 업데이트하거나 이미지에 `numpy==1.26.4`를 설치하세요.",
  "cause.binary-conflict":
    "`{image}`의 패키지 하나가 다른 버전의 프레임워크, CUDA 또는 시스템 라이브러리에 맞춰 빌드되었습니다.",
  "advice.binary-conflict": "이미지의 프레임워크와 CUDA 버전에 맞는 빌드로 그 패키지를 다시 설치하세요.",
  "cause.new-model": "`{image}`의 소프트웨어가 이 종류의 모델을 지원하지 않습니다.",
  "advice.new-model": "더 새로운 이미지를 쓰거나 `transformers`처럼 모델을 불러오는 라이브러리를 업그레이드하세요.",
  "cause.version-conflict": "`{image}`의 패키지 버전이 서로 맞지 않거나 코드와 맞지 않습니다.",
  "advice.version-conflict": "오류에 나온 패키지를 코드가 작성될 때 쓰던 버전으로 고정하세요.",
  "cause.weights-only": "PyTorch 2.6부터 `torch.load`는 가중치 외의 객체가 든 체크포인트를 거부합니다.",
  "advice.weights-only":
    "파일이 코드를 실행할 수 있게 되므로, 믿을 수 있는 파일일 때만 `weights_only=False`를 지정하세요.",

  "token.none": "접근이 제한된 모델이나 데이터셋인데 `{container}`에 Hugging Face 토큰이 없습니다.",
  "token.pass": "라이선스에 동의한 계정의 토큰을 Secret에서 `HF_TOKEN`으로 전달하세요.",
  "token.passInRun":
    "라이선스에 동의한 뒤 읽기 전용 토큰을 `env`의 `HF_TOKEN`으로 넣고, 채팅을 거치는 값이니 사용 후에는 폐기하세요.",
  "token.refused": "Hugging Face가 프로그램의 토큰을 받아들이지 않습니다.",
  "token.renew": "모델에 접근할 수 있는 계정의 유효한 토큰을 `HF_TOKEN`에 지정하세요.",
  "cause.no-model-access": "접근이 제한된 모델인데 토큰의 계정에 권한이 없습니다.",
  "advice.no-model-access": "모델 페이지에서 접근을 신청하고, `HF_TOKEN`의 토큰에 제한된 저장소를 읽을 권한을 주세요.",
  "credentials.summary": "`{container}`에 사용하려는 서비스의 유효한 키나 토큰이 없습니다.",
  "credentials.pass": "{variables} 값을 Secret에 담아 `env`로 전달하세요.",
  "credentials.passInRun": "{variables} 값을 최소 권한으로 `env`에 넣고, 채팅을 거치는 값이니 사용 후에는 폐기하세요.",
  "credentials.key": "그 서비스의 키",
  "credentials.noWandb": "Weights & Biases를 쓰지 않으려면 `env`에 `WANDB_MODE=disabled`를 설정하세요.",
  "unreachable.host": "`{container}` 컨테이너가 `{name}`에 접속하지 못합니다.",
  "unreachable.some": "`{container}` 컨테이너가 필요한 서버에 접속하지 못합니다.",
  "unreachable.check": "주소를 확인하고, 파드에서 인터넷을 쓸 수 없는 환경이라면 파일을 이미지에 미리 넣으세요.",
  "unreachable.egress": "클러스터의 DNS와 프록시, 네임스페이스의 NetworkPolicy를 확인하세요.",
  "cause.rate-limited": "요청이 너무 많아 서버가 프로그램의 접속을 거부했습니다.",
  "advice.rate-limited":
    "나중에 다시 시도하거나, 토큰으로 인증하거나(Hugging Face는 `HF_TOKEN`), 한 번 받은 파일을 보관해 두고 쓰세요.",
  "cause.certificate": "`{container}` 컨테이너가 서버의 인증서를 신뢰하지 않으며, 프록시의 인증서일 수 있습니다.",
  "advice.certificate": "CA 인증서를 이미지에 넣고 `SSL_CERT_FILE`과 `REQUESTS_CA_BUNDLE`에 지정하세요.",
  "cause.offline": "다운로드가 꺼져 있는데 캐시에 모델이 없습니다.",
  "advice.offline": "모델이 든 캐시를 `HF_HOME`으로 지정하거나 `HF_HUB_OFFLINE`과 `local_files_only`를 지우세요.",

  "rendezvous.noService": "워커가 `{name}` 호스트를 찾지만 `{service}` Service가 없어 주소를 알 수 없습니다.",
  "rendezvous.rename": "`MASTER_ADDR`이나 런처 옵션의 마스터 주소를 `{name}` 값으로 바꾸세요.",
  "rendezvous.create":
    "이 파드들을 위한 헤드리스 Service `{service}`(`clusterIP: None`)를 만들고 파드의 `subdomain`으로 지정하세요.",
  "rendezvous.noEndpoints": "워커가 `{name}` 호스트를 찾지만 `{service}` Service에 준비된 파드가 없습니다.",
  "rendezvous.select":
    "`{service}`의 `selector`를 파드의 레이블과 맞추고 `publishNotReadyAddresses: true`를 설정하세요.",
  "rendezvous.silent": "`{container}` 컨테이너가 워커들이 모이는 마스터에 접속하지 못했습니다.",
  "rendezvous.check":
    "마스터 파드가 실행 중인지, `MASTER_ADDR`과 포트가 맞는지, NetworkPolicy가 막고 있지 않은지 확인하세요.",
  "rendezvous.notLocalhost":
    "`localhost`는 각 파드 자신을 가리키므로, `MASTER_ADDR`에 헤드리스 Service에 속한 첫 파드의 이름을 지정하세요.",
  "rendezvous.incomplete": "프로그램이 기다리는 워커 중 일부가 합류하지 않았습니다.",
  "rendezvous.count": "`--nnodes`나 `WORLD_SIZE`를 실행되는 파드 수에 맞추고, 모든 파드가 함께 시작하는지 확인하세요.",
  "rendezvous.standalone": "작업은 파드 하나이므로 `command`에서 `torchrun --standalone`처럼 단일 머신으로 실행하세요.",
  "cause.nccl-network": "워커들이 서로 연결하지 못합니다.",
  "advice.nccl-network":
    "`env`에 `NCCL_SOCKET_IFNAME=eth0`과 `GLOO_SOCKET_IFNAME=eth0`을 지정하고, InfiniBand 오류라면 `NCCL_IB_DISABLE=1`도 추가하세요.",
  "cause.peer-lost": "다른 워커가 죽거나 뒤처져서 `{container}` 컨테이너가 멈췄습니다.",
  "advice.peer-lost": "가장 먼저 실패한 워커를 찾고, 없다면 모든 랭크가 같은 단계를 수행하는지 확인하세요.",
  "rayRequest.summary": "Ray 태스크나 액터가 어느 Ray 노드에도 없는 양의 자원을 요청해 시작되지 않습니다.",
  "rayRequest.has": "`{container}` 컨테이너 자체의 GPU는 {gpus}개입니다",
  "rayRequest.askLess": "`num_gpus`나 `num_cpus`를 낮추거나, 워커 그룹의 파드마다 그만큼 할당하세요.",
  "rayRequest.askLessInRun": "`num_gpus`나 `num_cpus`를 낮추거나, `gpus`나 `cpu`를 늘려 다시 실행하세요.",

  "cause.port-in-use": "두 프로세스가 같은 포트를 쓰려고 합니다.",
  "advice.port-in-use": "`--master_port`나 `--port` 같은 옵션으로 한쪽의 포트를 바꾸세요.",
  "cause.no-launcher": "프로그램은 런처가 `{name}` 변수를 설정해 주기를 기대하지만 설정되지 않았습니다.",
  "advice.no-launcher": "`command`에서 `python` 대신 `torchrun`으로 실행하세요.",
  "cause.remote-code": "모델에 자체 코드가 들어 있어 동의 없이는 실행되지 않습니다.",
  "advice.remote-code": "제작자를 믿을 수 있다면 `trust_remote_code=True`나 `--trust-remote-code`를 지정하세요.",
  "cause.long-context": "요청한 컨텍스트 길이가 모델이 지원하는 길이보다 깁니다.",
  "advice.long-context": "`--max-model-len`을 {name} 이하로 낮추세요.",
  "cause.bad-argument": "`{container}`의 프로그램이 전달된 인자를 받아들이지 않습니다.",
  "advice.bad-argument": "이 버전의 `--help`를 보고 오류에 나온 인자를 고치세요.",
  "cause.no-variable": "스크립트에 필요한 `{name}` 변수가 설정되어 있지 않습니다.",
  "advice.no-variable": "`env`에 `{name}` 변수를 지정하세요.",
  "cause.no-terminal": "프로그램이 입력을 기다리지만 파드에서는 답할 수 없습니다.",
  "advice.no-terminal": "`input()` 대신 인자나 `env`로 값을 전달하세요.",
  "cause.lost-and-found": "Triton이 볼륨의 `lost+found` 폴더를 모델로 여겨 종료됩니다.",
  "advice.lost-and-found": "모델을 볼륨의 하위 폴더에 두고 그 폴더를 `--model-repository`로 지정하세요.",
  "cause.model-config": "Triton이 `{name}` 모델을 불러오지 못해 종료됩니다.",
  "advice.model-config": "`config.pbtxt`를 고치고, 모델 파일은 `{name}/1/`처럼 번호가 붙은 폴더에 두세요.",
  "cause.fork": "프로그램이 CUDA를 초기화한 뒤 프로세스를 fork하는데, CUDA는 이를 허용하지 않습니다.",
  "advice.fork": "`spawn` 시작 방식을 쓰거나 데이터 로더의 워커에서 CUDA를 쓰지 마세요.",

  "cause.label-range": "GPU 문제가 아니라, 데이터의 레이블이 모델의 클래스 범위를 벗어났습니다.",
  "advice.label-range": "레이블을 0부터 매기고 `n_classes`를 가장 큰 레이블보다 1 크게 하세요.",
  "cause.index-range": "GPU 문제가 아니라, 토큰 ID 같은 인덱스가 텐서의 범위를 벗어났습니다.",
  "advice.index-range": "임베딩 크기가 어휘 수만큼 되는지, 입력이 모델의 최대 길이를 넘지 않는지 확인하세요.",
  "cause.illegal-access": "커널이 자기 것이 아닌 GPU 메모리에 접근했습니다.",
  "advice.illegal-access":
    "`compute-sanitizer`나 `env`의 `CUDA_LAUNCH_BLOCKING=1`로 위치를 찾아 인덱스와 포인터를 확인하세요.",
  "cause.kernel-assert": "커널 내부의 검사가 실패했으며, 대개 범위를 벗어난 레이블이나 인덱스가 원인입니다.",
  "advice.kernel-assert": "트레이스백에 정확한 줄이 나오도록 `env`에 `CUDA_LAUNCH_BLOCKING=1`을 넣고 다시 실행하세요.",
  "cause.checkpoint-mismatch": "체크포인트의 레이어가 모델과 다릅니다.",
  "advice.checkpoint-mismatch": "저장할 때와 같은 구조로 모델을 만들고, 키에 `module.` 접두사가 있으면 떼세요.",
  "cause.device-mix": "프로그램이 서로 다른 장치에 있는 텐서를 함께 사용합니다.",
  "advice.device-mix": "모델과 모든 입력을 `.to(device)`로 옮기고, `.numpy()` 전에는 `.cpu()`를 호출하세요.",
  "cause.type-mix": "텐서의 자료형이 연산에서 기대하는 것과 다릅니다.",
  "advice.type-mix": "`.to(dtype)`으로 입력을 모델의 자료형에 맞추거나 `torch.autocast`를 사용하세요.",
  "cause.shape-mix": "텐서의 모양이 연산에서 기대하는 것과 다릅니다.",
  "advice.shape-mix": "트레이스백에서 내 코드의 마지막 줄을 찾아 입력과 레이어의 크기를 맞추세요.",
  "failure.correct": "이 오류를 고친 뒤 다시 실행하세요.",

  "cause.old-cpu": "프로그램이 `{node}`의 CPU에 없는 명령어를 사용하며, 대개 AVX2나 AVX-512입니다.",
  "advice.old-cpu":
    "`-march=native` 없이 빌드하거나(llama.cpp는 `GGML_NATIVE=OFF`) 더 새로운 CPU가 있는 노드에서 실행하세요.",
  "cause.whole-card-query":
    "프로그램이 NVML로 카드 전체의 정보를 조회하지만, MIG 슬라이스처럼 카드의 일부에서는 허용되지 않습니다.",
  "advice.whole-card-query": "GPU 전체를 요청하거나 MIG를 지원하는 버전의 프로그램을 사용하세요.",
  "cause.fast-download": "Hugging Face의 고속 다운로드가 실패했으며, 프록시나 방화벽 뒤에서 흔한 일입니다.",
  "advice.fast-download": "`env`에 `HF_HUB_DISABLE_XET=1`과 `HF_HUB_ENABLE_HF_TRANSFER=0`을 설정하세요.",
  "cause.locked-memory": "`{container}` 컨테이너가 InfiniBand에 필요한 만큼 메모리를 고정할 수 없습니다.",
  "advice.locked-memory":
    "`env`에 `NCCL_IB_DISABLE=1`을 설정하거나, InfiniBand를 계속 쓰려면 컨테이너에 `IPC_LOCK` 권한을 주세요.",
  "cause.peer-access": "`{container}`의 GPU들이 서로의 메모리에 직접 접근하지 못합니다.",
  "advice.peer-access": "`env`에 `NCCL_P2P_DISABLE=1`을 설정하세요.",
  "cause.open-files": "프로그램이 열 수 있는 파일 수를 넘겼으며, 흔히 데이터 로더의 워커가 원인입니다.",
  "advice.open-files": "`num_workers`를 줄이거나 프로그램을 시작하기 전에 `ulimit -n`으로 한도를 높이세요.",
  "cause.no-ollama": "`ollama` 명령이 실행 중인 Ollama 서버를 찾지 못합니다.",
  "advice.no-ollama":
    "먼저 `ollama serve`를 실행해 응답할 때까지 기다리거나, `OLLAMA_HOST`에 실행 중인 서버를 지정하세요.",
  "cause.unused-parameters":
    "`DistributedDataParallel`은 모든 파라미터의 그래디언트를 기다리는데, 일부가 계산되지 않았습니다.",
  "advice.unused-parameters": "`find_unused_parameters=True`를 넘기거나 손실 계산에 쓰이지 않는 레이어를 동결하세요.",
  "cause.renamed-argument": "`{image}`의 학습 라이브러리에는 `{name}` 인자가 없습니다.",
  "advice.renamed-argument":
    "`{name}` 인자를 이 버전의 이름으로 바꾸거나, `transformers`와 `trl`을 코드에 맞는 버전으로 고정하세요.",
  "cause.half-weights": "`fp16` 학습에는 float32 가중치가 필요한데 float16으로 불러왔습니다.",
  "advice.half-weights": "학습할 가중치를 `torch.float32`로 불러오거나, 카드가 지원하면 `bf16`으로 학습하세요.",

  "amdAccess.summary":
    "`{container}` 컨테이너가 AMD GPU를 열지 못하며, 대개 사용자에게 `/dev/kfd` 권한이 없기 때문입니다.",
  "amdAccess.groups": "`amd.com/gpu`를 요청하고, 노드의 `render`와 `video` 그룹 ID를 `supplementalGroups`에 넣으세요.",

  "noRight.named": "프로그램이 사용하는 ServiceAccount `{account}`에 `{right}` 권한이 없습니다.",
  "noRight.some": "ServiceAccount `{account}` 계정으로 실행되는 프로그램의 요청을 Kubernetes가 거부했습니다.",
  "noRight.grant":
    "`{right}` 권한이 있는 {role}에 `{account}` 계정을 바인딩하거나, 그 권한이 있는 계정을 `serviceAccountName`에 지정하세요.",
  "noRight.grantSome":
    "그 요청을 허용하는 Role에 `{account}` 계정을 바인딩하거나, 권한이 있는 계정을 `serviceAccountName`에 지정하세요.",
  "noRight.inRun": "작업에는 Kubernetes API를 쓸 Role이 없으니 프로그램이 자기 파드 안에서만 동작하게 하세요.",

  "gpuMemory.limit": "`{container}`의 GPU 메모리가 자체 상한(`{limit}`) 안에서 부족했습니다.",
  "gpuMemory.raise": "`{name}` 값을 늘리거나 배치나 모델의 크기를 줄이세요.",
  "gpuMemory.slice": "`{container}` 컨테이너는 MIG 슬라이스 하나(`{slice}`)만 쓸 수 있어 GPU 메모리가 부족했습니다.",
  "gpuMemory.larger": "배치나 모델의 크기를 줄이거나, GPU 전체 또는 `{slice}`보다 큰 슬라이스를 요청하세요.",
  "gpuMemory.shared": "다른 파드와 메모리를 함께 쓰는 공유 카드에서 `{container}`의 GPU 메모리가 부족했습니다.",
  "gpuMemory.alone":
    "타임 슬라이스를 늘려도 메모리는 늘지 않으니, 배치나 모델을 줄이거나 공유되지 않는 카드를 사용하세요.",
  "gpuMemory.lower": "`{name}` 값을 낮추거나 메모리가 더 큰 카드를 사용하세요.",

  "slices.mig":
    "`{container}` 컨테이너가 여러 GPU에 작업을 나누려 하지만, MIG 슬라이스는 프로그램당 하나만 쓸 수 있습니다.",
  "slices.time":
    "`{container}` 컨테이너가 여러 GPU에 작업을 나누려 하지만, 할당된 타임 슬라이스는 모두 같은 카드일 수 있습니다.",
  "slices.one": "{options} 값을 1로 하고 슬라이스를 하나만 요청하거나, 나뉘지 않은 GPU를 요청하세요.",

  "wrongProbe.command": "`{container}`의 `{probe}`가 실행하는 `{name}` 명령이 이미지에 없습니다.",
  "probeFix.command":
    "이미지에 `{name}` 명령을 설치하거나, `{probe}`를 `httpGet`처럼 그 명령이 필요 없는 방식으로 바꾸세요.",
  "wrongProbe.path": "`{container}`의 `{probe}`가 프로그램이 제공하지 않는 경로를 확인합니다.",
  "probeFix.path": "`{probe}`의 `path`를 vLLM의 `/health`처럼 프로그램이 제공하는 경로로 바꾸세요.",
  "wrongProbe.login": "`{container}`의 `{probe}`가 인증이 필요한 경로를 확인합니다.",
  "probeFix.login": "`{probe}`의 `path`를 `/health`처럼 키가 필요 없는 경로로 바꾸거나 `tcpSocket`을 사용하세요.",
  "wrongProbe.scheme": "`{container}`의 `{probe}`는 HTTPS를 쓰지만 프로그램은 HTTP로 응답합니다.",
  "probeFix.scheme": "`{probe}`에 `scheme: HTTP`를 설정하세요.",
  "wrongProbe.port": "`{container}` 컨테이너는 {name}번 포트에서 대기하지만 `{probe}`는 다른 포트를 확인합니다.",
  "probeFix.port": "`{probe}`의 `port`를 {name}번으로 바꾸세요.",
  "wrongProbe.host": "`{container}` 컨테이너가 `localhost`에서만 대기해서 `{probe}`가 접속하지 못합니다.",
  "probeFix.host": "`--host` 같은 옵션으로 프로그램이 `0.0.0.0`에서 대기하게 하세요.",

  "named.bad-argument": "이 버전의 `--help`를 보고 `{name}` 인자를 고치세요.",
  "named.binary-conflict": "이미지의 프레임워크와 CUDA 버전에 맞는 빌드로 `{name}` 패키지를 다시 설치하세요.",
  "named.version-conflict": "`{name}` 패키지를 그것을 쓰는 코드에 맞는 버전으로 고정하세요.",
  "named.new-model":
    "더 새로운 이미지를 쓰거나, `transformers` 같은 라이브러리를 `{name}` 모델을 지원하는 버전으로 업그레이드하세요.",
  "named.no-model": "`{name}` 이름을 확인하고, Hugging Face의 비공개 저장소라면 `HF_TOKEN`에 토큰을 지정하세요.",
  "named.no-command": "명령의 `{name}` 부분을 고치거나, 실행 권한과 함께 이미지의 `PATH`에 넣으세요.",
  "named.unreachable":
    "`{name}` 주소를 확인하고, 파드에서 인터넷을 쓸 수 없는 환경이라면 파일을 이미지에 미리 넣으세요.",
  "named.read-only": "`readOnlyRootFilesystem`에서는 볼륨에만 쓸 수 있으니 `{name}` 경로에 `emptyDir`을 마운트하세요.",

  "cause.kernel-too-large": "Triton 커널에 이 {card}보다 많은 온칩 메모리가 필요하며, `/dev/shm`과는 관계없습니다.",
  "advice.kernel-too-large": "커널의 `num_stages`나 블록 크기를 줄이거나 다른 모델의 카드에서 실행하세요.",
  "cause.open-key": "다른 사용자가 읽을 수 있어 SSH가 `{name}` 키를 무시합니다.",
  "advice.open-key": "`{name}`을(를) `fsGroup` 없이 `defaultMode: 0600`으로 마운트하거나, 그 권한의 복사본을 쓰세요.",
  "cause.ssh-refused": "상대가 키를 받아들이지 않아 `{container}` 컨테이너가 SSH로 접속하지 못합니다.",
  "advice.ssh-refused":
    "MPI 워커라면 `sshd_config`에 `StrictModes no`를 넣고 `sshAuthMountPath`를 사용자의 `.ssh`로 지정하세요.",
  "cause.no-ray": "프로그램이 실행 중인 Ray 클러스터를 찾지 못합니다.",
  "advice.no-ray":
    "`RAY_ADDRESS`에 헤드 주소를 지정하거나, 주소 없이 `ray.init()`을 호출해 이 파드에서 Ray를 시작하세요.",
  "cause.no-cuda-stub": "프로그램이 실행 중에 코드를 컴파일하는데 링커가 `libcuda.so`를 찾지 못합니다.",
  "advice.no-cuda-stub": "`devel` 이미지를 쓰고 `env`에 `LIBRARY_PATH=/usr/local/cuda/lib64/stubs`를 설정하세요.",
  "cause.jax-libraries": "JAX가 `{name}` 라이브러리를 불러오지 못하며, 대개 다른 CUDA가 먼저 잡히기 때문입니다.",
  "advice.jax-libraries":
    "프로그램을 시작하기 전에 `LD_LIBRARY_PATH`를 해제하거나, `{name}` 라이브러리가 든 `jax[cuda12]`를 다시 설치하세요.",
  "cause.no-config": "프로그램이 `{name}` 모델의 올바른 `config.json`을 찾지 못합니다.",
  "advice.no-config":
    "`{name}` 값이 모델의 폴더나 이름이 맞는지 확인하고, 허브의 모델이라면 네트워크와 `HF_TOKEN`도 확인하세요.",
  "cause.model-class": "`{name}` 클래스로는 이 종류의 모델을 불러올 수 없습니다.",
  "advice.model-class": "`{name}` 대신 모델 페이지에 나온 클래스를 사용하세요.",
  "cause.loss-scale": "float16에서 그래디언트 오버플로가 계속되어 DeepSpeed가 학습을 중단했습니다.",
  "advice.loss-scale": "카드가 지원하면 `fp16` 대신 `bf16`으로 학습하거나 학습률을 낮추세요.",
  "cause.device-map": "DeepSpeed ZeRO-3는 가중치를 직접 배치하는데 프로그램이 배치를 따로 지정합니다.",
  "advice.device-map": "`from_pretrained`에서 `device_map`과 `low_cpu_mem_usage`를 빼세요.",
};
