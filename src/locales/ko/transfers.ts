import type { transfers as english } from "../en/transfers.ts";

export const transfers: Record<keyof typeof english, string> = {
  "copy.help": "그룹 볼륨(:경로)과 파일이나 폴더를 주고받거나 작업 결과(RUN:경로)를 내려받습니다",
  "copy.done": "`{path}`에 {files, plural, other{파일 #개}}({size})를 복사했습니다.",
  "copy.oneSide":
    "한쪽은 이 컴퓨터의 경로여야 하고 다른 쪽에는 콜론을 붙여야 합니다. 그룹 볼륨은 `:/data/경로`, 작업 결과는 `RUN:경로`입니다. 콜론이 든 로컬 이름은 `./a:b`처럼 쓰세요.",
  "copy.noPipe": "양쪽 모두 경로를 지정하세요. 표준 입력이나 표준 출력으로는 복사하지 않습니다.",
  "copy.notToRun": "작업 결과는 내려받기만 할 수 있습니다. 그룹의 모든 작업이 볼 수 있는 `:/data/`로 복사하세요.",
  "copy.notARun": "`{name}`은(는) 봇의 작업이 아니어서 결과가 없습니다. 작업 목록은 `gpu runs`로 확인하세요.",
  "copy.onlyOutput":
    "작업에서는 `{id}:model.pt`처럼 `/output` 안의 파일만 복사할 수 있습니다. 그곳이나 `/data`에 파일을 쓰게 하세요.",
  "copy.nothingAt": "그룹 볼륨에 `{path}` 경로가 없습니다. `gpu files`로 내용을 확인하세요.",
  "copy.noResults": "`{id}`의 결과가 없습니다. `/output`에 아무것도 쓰지 않았거나 더 이상 보관하지 않습니다.",
  "copy.noResultsYet": "`{id}`에는 아직 그 결과가 없습니다. `gpu wait {id}` 명령으로 끝날 때까지 기다릴 수 있습니다.",
  "copy.notInResults": "`{id}`의 결과에 `{path}` 경로가 없습니다. 있는 파일: {files}",
  "copy.notKept":
    "너무 크거나 많아서 이 결과 중 {count, plural, other{파일 #개}}는 보관하지 않았습니다. 전부 보관하려면 그룹 볼륨이 필요하며, 운영진이 `storage`로 만들 수 있습니다.",
  "copy.notHere": "이 컴퓨터에 `{path}` 경로가 없습니다. 경로를 확인하세요.",
  "copy.notAFile": "`{path}`은(는) 일반 파일도 폴더도 아닙니다. 다른 경로를 지정하세요.",
  "copy.localFailed": "이 컴퓨터에서 실패했습니다: `{detail}`. 경로, 권한, 디스크 여유 공간을 확인하세요.",
  "copy.clash":
    "파일과 폴더가 모두 `{path}` 이름을 쓰게 되어 아무것도 복사하지 않았습니다. 기존 것을 옮기거나 다른 대상을 지정하세요.",
  "copy.noRoom":
    "그룹 볼륨의 여유 공간이 {free}뿐이라 들어가지 않습니다. `gpu files`로 파일을 지우거나 운영진에게 증설을 요청하세요.",
  "copy.garbled": "받은 데이터의 체크섬이 맞지 않아 저장하지 않았습니다. 파일 쓰기가 끝난 뒤 다시 실행하세요.",
  "copy.broken": "복사 중에 연결이 끊겼습니다. 덜 복사된 파일은 남지 않았습니다. 명령을 다시 실행하세요.",
  "copy.shrank": "읽는 동안 `{path}` 파일이 짧아져서 아무것도 복사하지 않았습니다. 쓰기가 끝난 뒤 다시 실행하세요.",
  "copy.needsLength": "아카이브를 Content-Length와 함께 요청 본문으로 보내세요.",
  "copy.kubeconfig":
    "`{name}` 파일은 클러스터의 열쇠인 kubeconfig입니다. 이 컴퓨터 밖으로 보내지 않았고 봇에는 필요하지 않습니다. 다른 곳으로 옮긴 뒤 다시 실행하세요.",
  "skipped.link": "복사 대상이 아닌 곳을 가리키는 링크라서 제외했습니다: {names}. 링크의 대상을 따로 복사하세요.",
  "skipped.special": "일반 파일이나 폴더가 아니라서 제외했습니다: {names}",
  "skipped.name": "이 컴퓨터에서 쓸 수 없는 이름이라서 제외했습니다: {names}. 이름을 바꾸세요.",
  "skipped.secret":
    "동료의 비밀 값이 들어 있거나 더 이상 확인할 수 없어서 제외했습니다: {names}. 그 동료는 복사할 수 있고, 작은 파일은 `gpu files`로 값을 가린 채 받을 수 있습니다.",
  "skipped.credentials":
    "그룹 전체가 읽을 수 있게 되므로 제외했습니다: {names}. 비밀번호는 `gpu secret`으로 저장하고 설정은 `--env`로 전달하세요.",
  "folder.isHome":
    "`{path}`에는 키와 비밀번호가 든 홈 폴더가 포함되어 있어 보내지 않았습니다. 프로젝트 폴더를 지정하세요.",
  "folder.empty": "`{name}`에 보낼 파일이 없습니다. 경로와 `.gitignore`를 확인하세요.",
  "folder.fileTooLarge":
    "`{name}` 파일은 {size}인데 명령에는 {max}까지만 첨부할 수 있습니다. `gpu cp 파일 :/data/`로 그룹 볼륨에 복사하세요.",
  "folder.tooLarge": "`{name}`에서 보낼 용량은 {size}인데 {max}까지만 받을 수 있습니다. 가장 큰 파일:",
  "folder.tooMany": "`{name}`에서 보낼 파일은 {count}개인데 {max}개까지만 받을 수 있습니다. 파일이 많은 폴더:",
  "folder.useVolume":
    "필요 없는 것은 `.gitignore`에 적고, 이미 커밋했다면 `git rm --cached`를 실행하세요. 데이터는 `gpu cp 경로 :/data/`로 한 번만 복사하면 모든 작업에서 쓸 수 있습니다.",
  "folder.askForVolume":
    "필요 없는 것은 `.gitignore`에 적고, 이미 커밋했다면 `git rm --cached`를 실행하세요. 또는 `--repo`를 쓰거나, 폴더를 100 MB까지 보낼 수 있도록 운영진에게 `storage`를 요청하세요.",
  "folder.inYaml": "이 Job은 그룹 볼륨에서 `{name}`의 압축을 풉니다. 그 파일은 일정 기간만 보관됩니다.",
};
