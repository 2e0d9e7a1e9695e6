import { repo as english } from "../en/repo.ts";

export const repo: Record<keyof typeof english, string> = {
  "option.repo": "작업할 git 저장소. 예: https://github.com/lab/code@main",
  "fact.repo": "저장소",
  "fact.commit": "커밋",
  "repo.invalid":
    "`repo` 값이 저장소 주소가 아닙니다. 전체 주소를 입력하고 브랜치, 태그, 커밋은 `@` 뒤에 붙이세요. 예: `https://github.com/lab/code@main`",
  "repo.hasLogin":
    "`repo`의 호스트 앞에 사용자 이름이나 비밀번호가 있어 사용하거나 저장하지 않았습니다. `https://github.com/lab/code@main`처럼 주소만 입력하고, 토큰은 `/gpu secret`에서 호스트 이름으로 저장하세요.",
  "repo.isPage":
    "`repo` 값이 저장소 안의 페이지 링크입니다. `https://github.com/lab/code@main`처럼 저장소 자체를 입력하고, 파일은 `command`에 지정하세요.",
  "repo.badRef":
    "`repo`의 `@` 뒤 값은 브랜치, 태그, 커밋이 될 수 없습니다. `@main`, `@v1.2`, `@3f2a9c1`처럼 쓰거나, 기본 브랜치를 쓰려면 생략하세요.",
  "repo.again": "다시 실행하면 최신 코드를 가져옵니다. 같은 커밋을 쓰려면 `repo:{pinned}` 옵션을 사용하세요.",
  "repo.yaml":
    "작업의 커밋을 클론하며, 아직 커밋이 없으면 `repo`에 지정한 대상을 클론합니다. 비공개 저장소라면 `{secret}` Secret의 `password` 키에 토큰을 넣으세요.",
  "failedStep.clone": "실패: 저장소를 클론하지 못해 프로그램이 실행되지 않았습니다.",
  "failedStep.install": "실패: 패키지를 설치하지 못해 프로그램이 실행되지 않았습니다.",
  "failedStep.start": "실패: 저장소는 클론했지만 무엇을 실행할지 알 수 없었습니다.",
  "clone.denied": "`{host}`에 해당 저장소가 없거나 비공개입니다.",
  "cloneFix.denied":
    "주소를 확인하고, 비공개 저장소라면 읽기 권한이 있는 토큰을 `/gpu secret`에서 `{host}` 이름으로 저장하세요.",
  "clone.useHttps":
    "주소를 확인하고, 비공개 저장소라면 `https://`로 시작하세요. 암호화되지 않은 인터넷 연결로는 비밀번호를 보내지 않습니다.",
  "clone.refused": "`{host}`에 해당 저장소가 없거나, 저장된 토큰에 읽기 권한이 없습니다.",
  "cloneFix.refused":
    "주소를 확인하거나 `/gpu secret`으로 새 토큰을 저장하세요. 서버가 사용자 이름도 요구하면 `user:token` 형식으로 저장하세요.",
  "clone.no-ref": "저장소에 `{ref}` 브랜치, 태그 또는 커밋이 없습니다.",
  "cloneFix.no-ref": "push하거나 `repo`에서 이름을 고치세요. 뒤에 폴더 경로는 붙이지 마세요.",
  "clone.commitGone": "이 작업이 시작된 커밋(`{commit}`)이 저장소에 더 이상 없습니다.",
  "cloneFix.commitGone": "최신 코드로 다시 실행하세요. 작업이 사용 중인 커밋은 강제 push로 덮어쓰지 마세요.",
  "clone.unreachable": "노드가 `{host}`에 연결하지 못했거나 다운로드가 너무 오래 걸렸습니다.",
  "cloneFix.unreachable":
    "호스트 이름을 확인한 뒤 다시 시도하거나, 클러스터가 그 호스트에 접속할 수 있고 인증서를 신뢰하는지 운영진에게 문의하세요.",
  "clone.submodule": "서브모듈 하나를 가져오지 못했습니다. 토큰은 `{host}`에만 전송됩니다.",
  "cloneFix.submodule":
    "서브모듈의 커밋을 push하고, `.gitmodules`에 공개 주소나 같은 호스트의 https 주소를 지정하세요.",
  "clone.other": "git이 오류로 중단되었습니다.",
  "cloneFix.other": "로그의 마지막 줄을 읽고, 같은 주소로 `git clone`이 되는지 확인하세요.",
  "clone.setGitImage":
    "저장소 클론에 쓰는 이미지입니다. 노드가 받을 수 있게 하거나, 받을 수 있는 사본을 `gitImage`에 지정하세요.",
  "install.no-index": "pip가 패키지 인덱스에 연결하지 못했습니다.",
  "installFix.no-index":
    "패키지가 들어 있는 이미지를 쓰거나, 운영진에게 미러 주소를 받아 `env:PIP_INDEX_URL=…`로 지정하세요.",
  "install.no-package": "pip가 이 이미지의 Python에 맞는 `{requirement}` 패키지를 찾지 못했습니다.",
  "installFix.no-package": "이름이나 버전을 고치거나, 내 컴퓨터에서만 필요한 패키지라면 목록에서 빼세요.",
  "install.conflict": "일부 패키지가 서로 충돌하는 버전을 요구합니다.",
  "installFix.conflict": "로그에 나온 패키지 중 하나의 버전 조건을 완화하세요.",
  "install.bad-line": "패키지 목록에 pip가 읽을 수 없는 줄이나 여기에 없는 경로가 있습니다.",
  "installFix.bad-line": "`pip list --format=freeze`의 출력처럼 `numpy==2.1.0` 형식으로 적고 UTF-8로 저장하세요.",
  "install.no-git": "git 저장소에서 받아야 하는 패키지가 있는데 이 이미지에는 git이 없습니다.",
  "installFix.no-git": "대신 zip 아카이브 주소를 지정하거나 git이 있는 이미지를 사용하세요.",
  "install.no-build": "소스에서 빌드해야 하는 패키지의 빌드가 실패했습니다.",
  "installFix.no-build":
    "미리 빌드된 버전을 고르거나, `devel` 이미지를 쓰거나, `command`에서 필요한 옵션과 함께 `pip install -r`을 실행하세요.",
  "install.other": "설치가 오류로 중단되었습니다.",
  "installFix.other": "로그의 마지막 줄에 나온 문제를 고치거나, `command`에서 직접 `pip install -r`을 실행하세요.",
  "start.planned": "`command`가 없으므로 {files} 중 저장소에 있는 첫 번째 파일을 실행합니다.",
  "start.none": "최상위 폴더에 {files} 중 어느 것도 없습니다.",
  "start.none.fix": "`python src/train.py`나 노트북 경로 같은 `command`를 지정하세요.",
  "notebook.invalid": "`{name}` 파일을 노트북으로 읽을 수 없습니다. Jupyter나 Colab에서 .ipynb로 다시 저장하세요.",
};
