import { container, minutesAgo, pod } from "../../support/builders.ts";
import { ended, onNode, waiting } from "../../support/situations.ts";
import { busy, gpu1, told } from "./common.ts";

const pulling = (message, image) => [onNode(waiting("ErrImagePull", message), { image }), gpu1];
const creating = (...events) => [onNode(waiting("ContainerCreating")), gpu1, ...events];
const DENIED = "pull access denied, repository does not exist or may require authorization";

export const START = [
  [
    "image-not-found",
    "a name that holds a telling word",
    /team\/unauthorized:1/,
    pulling("team/unauthorized:1: not found", "team/unauthorized:1"),
  ],
  ["image-not-found", "a misspelt official image", /pyton/, pulling(DENIED, "pyton:3")],
  ["image-auth", "a private image", /no imagePullSecrets/, pulling(DENIED, "team/private:1")],
  [
    "image-auth",
    "a back-off whose cause is in an event",
    /403 Forbidden/,
    [
      onNode(waiting("ImagePullBackOff", 'Back-off pulling image "sandbox/train:1"')),
      gpu1,
      told("Failed", 'Failed to pull image "sandbox/train:1": 403 Forbidden'),
    ],
  ],
  ["image-rate-limited", "429", /limiting/, pulling("429 Too Many Requests")],
  [
    "image-invalid",
    "upper case",
    /Team\/App/,
    [onNode(waiting("InvalidImageName", "repository name must be lowercase"), { image: "Team/App" }), gpu1],
  ],
  [
    "image-arch",
    "no manifest for the platform",
    /linux\/amd64/,
    pulling("no match for platform in manifest: not found"),
  ],
  ["registry-unreachable", "DNS", /no such host/, pulling("dial tcp: lookup registry.example.com: no such host")],
  [
    "image-pulling",
    "after a mount that failed at first",
    /still downloading/,
    creating(told("FailedMount", "timed out", 3), told("Pulling", 'Pulling image "sandbox/train:1"', 2)),
  ],
  [
    "run-as-root",
    "a user that is a name",
    /runAsUser: 1000/,
    [
      onNode(waiting("CreateContainerConfigError", "container has runAsNonRoot and image has non-numeric user (app)")),
      gpu1,
    ],
  ],
  [
    "config-missing",
    "a key",
    /TOKEN/,
    [onNode(waiting("CreateContainerConfigError", "couldn't find key TOKEN in Secret ours/hub")), gpu1],
  ],
  [
    "config-missing",
    "a ConfigMap's volume",
    /"kernel"/,
    creating(
      told("FailedMount", 'MountVolume.SetUp failed for volume "src" : configmap "kernel" not found', 2),
      told("FailedMount", "Unable to attach or mount volumes: timed out"),
    ),
  ],
  [
    "mount-failed",
    "a disk in use elsewhere",
    /Multi-Attach/,
    creating(told("FailedAttachVolume", "Multi-Attach error for volume")),
  ],
  ["network-not-ready", "no plugin", /gpu-1/, creating(told("NetworkNotReady", "cni plugin not initialized"))],
  [
    "runtime-handler-missing",
    "containerd 2's words",
    /gpu-1/,
    creating(
      told(
        "FailedCreatePodSandBox",
        'unable to get OCI runtime for sandbox "a": no runtime for "nvidia" is configured',
      ),
    ),
  ],
  [
    "init-failing",
    "an exit code",
    /fetch fails with exit code 3/,
    [
      onNode(waiting("PodInitializing"), {
        initContainers: [container({ name: "fetch" })],
        status: { initContainerStatuses: [ended(3, "Error", undefined, "fetch")] },
      }),
      gpu1,
    ],
  ],
  [
    "init-failing",
    "it never ends",
    /wait has been running/,
    [
      onNode(waiting("PodInitializing"), {
        initContainers: [container({ name: "wait" })],
        status: { initContainerStatuses: [{ name: "wait", state: { running: { startedAt: minutesAgo(9) } } }] },
      }),
      gpu1,
    ],
  ],
  [
    "gpu-admission-failed",
    "placed by hand on a busy node",
    /nodeName/,
    [pod("it", { on: "gpu-1", status: { phase: "Failed", reason: "OutOfnvidia.com/gpu" } }), busy],
  ],
  ["unknown", "words that no rule knows", /something new[^]*ruled out/, pulling("something new")],
];
