import { uploads as english } from "../en/uploads.ts";

export const uploads: Record<keyof typeof english, string> = {
  "upload.tooLarge":
    "`{name}` 파일이 여기서 받을 수 있는 크기({max})를 넘습니다. 빌드된 프로그램, 데이터, 반복 출력처럼 필요 없는 것은 빼세요.",
  "upload.tooMany": "`{name}`에 든 파일이 {max}개를 넘습니다. 필요한 것만 압축하세요.",
  "upload.empty": "`{name}` 파일이 비어 있습니다. 저장한 뒤 다시 첨부하세요.",
  "upload.onlyZip": "`{name}`의 압축을 풀 수 없습니다. `.zip`으로 압축하세요.",
  "upload.brokenZip":
    "`{name}`의 압축을 풀 수 없습니다. 손상되었거나, 비밀번호가 있거나, zip 파일이 아닙니다. 폴더를 비밀번호 없이 다시 압축하세요.",
  "upload.badPath":
    "`{name}` 경로는 받을 수 없습니다. 폴더를 벗어나거나, 링크이거나, 중복되거나, 길이가 255바이트를 넘습니다. 제거하거나 이름을 바꾸세요.",
  "upload.kubeconfig":
    "⚠️ `{name}` 파일은 클러스터의 열쇠인 kubeconfig입니다. 봇은 이를 사용하거나 보관하지 않았으며, 앞으로도 보낼 필요가 없습니다. 이미 채팅 서비스의 서버에 올라갔으므로 운영진에게 토큰 교체를 요청하세요.",
  "upload.unfetched": "채팅 서비스에서 `{name}` 파일을 가져오지 못했습니다. 명령어를 다시 보내세요.",
  "upload.notUtf8":
    "`{name}` 파일이 UTF-8로 저장되어 있지 않아 글자가 깨집니다. 편집기에서 UTF-8 인코딩으로 저장한 뒤 다시 시도하세요.",
  "upload.zipNames":
    "`{name}` 안의 파일 이름이 UTF-8로 저장되어 있지 않아 깨집니다. 파일 이름을 영문으로 바꾼 뒤 다시 압축하세요.",

  "source.noStart":
    "{files} 중 무엇을 실행해야 할지 알 수 없습니다. 자동으로 실행하는 것은 `run.sh`나 `main.py`, 하나뿐인 스크립트나 노트북, `main`이 하나인 CUDA 파일들입니다. 그 밖의 경우에는 `command`를 지정하세요. 예: `make && ./matmul`",
  "source.badName":
    "nvcc는 이름이 `{name}`인 파일을 컴파일할 수 없습니다. 달러 기호, 쉼표, 따옴표가 없는 이름으로 바꾸세요.",
  "source.expired": "`{name}` 파일이 더 이상 없습니다. 파일은 최대 {kept} 동안 보관합니다. 다시 첨부하세요.",
  "source.noRoom":
    "`{name}` 파일을 보관할 공간이 없습니다. 대기 중이거나 실행 중인 작업의 파일이 공간을 모두 차지하고 있습니다. 일부가 끝난 뒤 다시 보내거나 운영진에게 `retention.files`를 늘려 달라고 요청하세요.",
};
