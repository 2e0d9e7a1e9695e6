import type { Checkout, Repo } from "../domain/repo.ts";
import { NO_GPUS } from "../domain/own-pods.ts";
import type { Run } from "../domain/run.ts";
import type { Defaults } from "../domain/run-spec.ts";
import type { ContainerStatus, Pod } from "../snapshot/objects/pod.ts";
import { helperResourcesOf, literal, type PodPart, securityContextOf } from "./pod-part.ts";
import { mayCarryPassword } from "./repo-address.ts";
import { WORK_FOLDER } from "./scripts.ts";
import { gitPasswordOf } from "./secrets.ts";
import { shell } from "./shell.ts";

// An init container clones the repository, since most images have no git, and so that the program never has the password.

export const CLONE = "clone";
/** This image is handed people's passwords, so it is pinned to its digest. */
const GIT_IMAGE = "alpine/git:v2.49.1@sha256:c0280cf9572316299b08544065d3bf35db65043d5e3963982ec50647d2746e26";

/** How many seconds the server has for its first answer, for a pause, and for a download. The GPU is held meanwhile. */
const CLONE_LIMITS = { answer: 30, pause: 60, download: 900, tries: 1 };
/** A later attempt has days of work behind it, which a short outage of the server must not end. */
const LATER_TRIES = 6;

/** Git asks this helper only about the repository's own scheme, host and port. A bare token goes with any name. */
const CREDENTIAL_HELPER = `!answer() {
  case $GIT_LOGIN in *:*) login=$GIT_LOGIN ;; *) login=oauth2:$GIT_LOGIN ;; esac
  printf "username=%s\\npassword=%s\\n" "\${login%%:*}" "\${login#*:}"
}; answer`;

/** The command checks the repository out into its working folder, and writes the commit to the file `report`. */
export function cloneCommand({ url, ref = "HEAD" }: Repo, report: string, limits = CLONE_LIMITS): string[] {
  const { origin, hostname } = new URL(url);
  const script = `set -e
url=$1 ref=$2 origin=$3 host=$4
trap 'exit 143' TERM
# The program may run as any user.
umask 0
export HOME="$(mktemp -d)" GIT_TERMINAL_PROMPT=0 GIT_ALLOW_PROTOCOL=http:https
git config --global safe.directory '*'
git config --global http.lowSpeedLimit 1
git config --global http.lowSpeedTime ${limits.pause}
git config --global --add "url.$origin/.insteadOf" "git@$host:"
git config --global --add "url.$origin/.insteadOf" "ssh://git@$host/"
[ -z "$GIT_LOGIN" ] || git config --global "credential.$origin.helper" '${CREDENTIAL_HELPER}'
git lfs install --skip-repo >/dev/null 2>&1 || true
within() {
  timeout "$@" & wait $! && return
  case $? in 124 | 143) echo "fatal: timed out after $1 seconds" >&2; exit 124 ;; *) return 1 ;; esac
}
download() { within ${limits.download} git "$@"; }
git -c init.defaultBranch=main init -q
git remote add origin "$url"
tries=${limits.tries}
until within ${limits.answer} git ls-remote origin HEAD >/dev/null & wait $!; do
  [ $((tries -= 1)) -gt 0 ] || exit 1
  sleep ${limits.answer} & wait $!
done
if download fetch -q --depth 1 origin "$ref"; then ref=FETCH_HEAD
else
  # No server gives a commit by its short name, and some give none that is not the tip of a ref.
  case $ref in *[!0-9a-fA-F]*) exit 1 ;; esac
  download fetch -q --tags --filter=blob:none origin
fi
commit=$(git rev-parse -q --verify "$ref^{commit}") || { echo "fatal: couldn't find remote ref $ref" >&2; exit 1; }
download checkout -q --detach "$commit"
[ ! -f .gitmodules ] || download submodule -q update --init --recursive --depth 1
echo "$commit" >"$5"`;
  return shell(script, url, ref, origin, hostname, report);
}

/** /work belongs to root, and git refuses a repository in another user's folder. */
const TRUST_WORK_FOLDER = [
  { name: "GIT_CONFIG_COUNT", value: "1" },
  { name: "GIT_CONFIG_KEY_0", value: "safe.directory" },
  { name: "GIT_CONFIG_VALUE_0", value: "*" },
];

/** `password` is a key of a Secret, with a token or `user:token`. */
function clonePart(run: Run, defaults: Defaults, volume: string, password: ReturnType<typeof gitPasswordOf>): PodPart {
  const { repo } = run.spec;
  if (!repo) return {};
  const secretKeyRef = password && { name: password.secretName, key: password.key, optional: true };
  const login = secretKeyRef && mayCarryPassword(repo) ? [{ name: "GIT_LOGIN", valueFrom: { secretKeyRef } }] : [];
  const limits = run.checkout ? { ...CLONE_LIMITS, tries: LATER_TRIES } : CLONE_LIMITS;
  const command = cloneCommand({ ...repo, ref: run.checkout?.commit ?? repo.ref }, "/dev/termination-log", limits);
  const clone = {
    name: CLONE,
    image: defaults.gitImage ?? GIT_IMAGE,
    command: command.map(literal),
    workingDir: WORK_FOLDER,
    env: [NO_GPUS, ...login],
    resources: helperResourcesOf(defaults),
    securityContext: securityContextOf(defaults),
    volumeMounts: [{ name: volume, mountPath: WORK_FOLDER }],
    terminationMessagePolicy: "FallbackToLogsOnError",
  };
  return { env: TRUST_WORK_FOLDER, initContainers: [clone] };
}

export const repoPart = (run: Run, defaults: Defaults): PodPart =>
  clonePart(run, defaults, "gpubot-work", gitPasswordOf(run));

/** The Secret that people make for a Job that they apply themselves. It is named after the host that gets it. */
export const plainSecretOf = ({ url }: Repo): string => `git-${new URL(url).hostname.replaceAll(/[^a-z\d]/g, "-")}`;

export function plainRepoPart(run: Run, defaults: Defaults): PodPart {
  const { repo } = run.spec;
  return clonePart(run, defaults, "work", repo && { secretName: plainSecretOf(repo), key: "password" });
}

export const cloneStatusOf = (pod: Pod): ContainerStatus | undefined =>
  pod.status.initContainerStatuses?.find(({ name }) => name === CLONE);

export function checkoutOf(pod: Pod): Checkout | undefined {
  const commit = cloneStatusOf(pod)?.state.terminated?.message?.trim() ?? "";
  return /^[\da-f]{40}$/.test(commit) ? { commit } : undefined;
}

/** Returns the end of what git printed, if the clone failed by itself and was not stopped. */
export function cloneErrorOf({ spec }: Run, pod: Pod): string | undefined {
  const { reason, message = "" } = cloneStatusOf(pod)?.state.terminated ?? {};
  return spec.repo && reason === "Error" && !pod.status.reason ? message : undefined;
}
