import { execFileSync } from "node:child_process";
import { Resolver } from "node:dns/promises";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { quote } from "shlex";
import { cniFolder } from "#bin/debian.js";
import { pathOf } from "../../src/kubernetes/api.ts";
import { programPath } from "../../src/sandbox/net.ts";
import { Service } from "../../src/sandbox/service.ts";
import { isReady, offeredGpus } from "../../src/snapshot/nodes.ts";
import { node as nodeSchema } from "../../src/snapshot/objects/node.ts";
import { DevicePlugin } from "./real-device-plugin.ts";
import { Registry } from "./real-registry.ts";

const NAME = "gpu-01";
const GPUS = 2;
/** A kubelet refuses 127.0.0.1 as its own, so the loopback interface gets a second address, which pods reach too. */
export const ADDRESS = "10.200.0.1";
const DOMAIN = "cluster.local";
const PAUSE_IMAGE = "sandbox/pause:1";

/** Where containerd, the kubelet and the network plugins write, whatever they are told. */
const STATE_FOLDERS = ["/var/lib", "/var/log", "/run"];
/** No namespace covers these, and a kubelet does not start until it reads these values. It is shown files that hold them. */
const KERNEL_SETTINGS = {
  "/proc/sys/vm/overcommit_memory": 1,
  "/proc/sys/vm/panic_on_oom": 0,
  "/proc/sys/kernel/panic": 10,
  "/proc/sys/kernel/panic_on_oops": 1,
  "/proc/sys/kernel/keys/root_maxkeys": 1_000_000,
  "/proc/sys/kernel/keys/root_maxbytes": 25_000_000,
};

/** A real kubelet and containerd, with stand-ins for what NVIDIA adds to a node. */
export class RealNode {
  registry = new Registry();
  plane;
  #folder;
  #service;

  /** The end of what the kubelet and containerd have logged. */
  get recentOutput() {
    return this.#service?.output.slice(-3000) ?? "";
  }

  async join(plane, { folder, cleanup }) {
    const cgroup = process.env.GPUBOT_TEST_CGROUP;
    if (!cgroup) throw new Error("A real kubelet would change this machine. Run these tests with: npm run test:node");
    this.plane = plane;
    this.#folder = join(folder, "node");
    execFileSync("ip", ["address", "replace", `${ADDRESS}/32`, "dev", "lo"]);

    this.registry.add(PAUSE_IMAGE, { cmd: ["sleep", "2147483647"] });
    const registry = await this.registry.start();
    cleanup.defer(() => this.registry.stop());

    // Namespaces of its own, so that its containers and mounts are gone before the next test file starts.
    const args = [
      "--mount",
      "--pid",
      "--fork",
      "--kill-child",
      "--mount-proc",
      "sh",
      this.#writeInit(registry, cgroup),
    ];
    const service = new Service({ name: "node", folder, program: "unshare", args, env: { TMPDIR: this.#folder } });
    this.#service = cleanup.adopt(service.start(), () => service.kill());

    const sockets = join(this.#folder, "var/lib/kubelet/device-plugins");
    await service.until(() => existsSync(join(sockets, "kubelet.sock")));
    await cleanup.adopt(new DevicePlugin(sockets, GPUS), (plugin) => plugin.stop()).start();
    await service.until(async () => {
      const node = await plane.admin.json(nodeSchema, pathOf("Node", "", NAME));
      return isReady(node) && offeredGpus(node) === GPUS;
    });
  }

  /** Starts CoreDNS, which knows the cluster's own names and forwards no other. */
  async startDns({ folder, cleanup }) {
    const corefile = `${DOMAIN} {\n bind ${ADDRESS}\n kubernetes {\n kubeconfig ${this.plane.adminKubeconfig}\n }\n}\n`;
    const args = ["-conf", this.#write("Corefile", corefile)];
    const service = new Service({ name: "coredns", folder, program: programPath("coredns"), args });
    cleanup.adopt(service.start(), () => service.kill());
    const resolver = new Resolver({ timeout: 500, tries: 1 });
    resolver.setServers([ADDRESS]);
    await service.until(() => resolver.resolve4(`kubernetes.default.svc.${DOMAIN}`));
  }

  /** Running containers see the new text too. */
  setNvidiaSmi(script) {
    this.#write("nvidia-smi", script);
  }

  #writeInit(registry, cgroup) {
    for (const path of STATE_FOLDERS) mkdirSync(join(this.#folder, path), { recursive: true });
    for (const [path, value] of Object.entries(KERNEL_SETTINGS)) this.#write(path, `${value}\n`);
    const covered = [...STATE_FOLDERS, ...Object.keys(KERNEL_SETTINGS)];
    const containerd = ["containerd", "--config", this.#writeContainerdConfig(registry)];
    const kubelet = [
      programPath("kubelet"),
      `--config=${this.#write("kubelet.json", JSON.stringify(kubeletConfig(cgroup)))}`,
      `--kubeconfig=${this.plane.adminKubeconfig}`,
      `--hostname-override=${NAME}`,
      `--node-ip=${ADDRESS}`,
      "--node-labels=nvidia.com/gpu.present=true,nvidia.com/gpu.product=Simulated-RTX-4090",
    ];
    const lines = [
      "set -e",
      // Volumes need shared mounts. unshare has already cut these off from the machine's.
      "mount --make-rshared /",
      ...covered.map((path) => shellLine(["mount", "--no-mtab", "--bind", join(this.#folder, path), path])),
      `${shellLine(containerd)} &`,
      // A kubelet exits if containerd is not ready for it, and counts on being started again.
      `until ${shellLine(kubelet)}; do kill -0 $!; sleep 0.2; done`,
    ];
    return this.#write("init", lines.join("\n"));
  }

  #writeContainerdConfig(registry) {
    const toolkit = [process.execPath, join(import.meta.dirname, "real-toolkit.ts"), join(this.#folder, "nvidia-smi")];
    const runtime = this.#write(
      "nvidia-runtime",
      `#!/bin/sh\ncase " $* " in *" create "*) ${shellLine(toolkit)} "$@" || exit; esac\nexec runc "$@"\n`,
    );
    const ipam = { type: "host-local", subnet: "10.200.1.0/24", routes: [{ dst: `${ADDRESS}/32` }] };
    const pods = { type: "bridge", isGateway: true, ipam };
    const network = this.#write(
      "cni/pods.conflist",
      JSON.stringify({ cniVersion: "0.4.0", name: "pods", plugins: [pods] }),
    );
    this.#write("registries/_default/hosts.toml", `server = "${registry}"\n[host]\n`);
    return this.#write(
      "containerd.toml",
      `version = 2
      # It would make a folder in /opt.
      disabled_plugins = ["io.containerd.internal.v1.opt"]

      [plugins."io.containerd.grpc.v1.cri"]
      sandbox_image = "${PAUSE_IMAGE}"
      # Root in a container or a small VM may not lower OOM scores or load profiles.
      restrict_oom_score_adj = true
      disable_apparmor = true
      registry.config_path = "${join(this.#folder, "registries")}"
      cni.bin_dir = "${cniFolder()}"
      cni.conf_dir = "${dirname(network)}"

      [plugins."io.containerd.grpc.v1.cri".containerd]
      # Unlike overlayfs, it works on any file system.
      snapshotter = "native"
      runtimes.runc = { runtime_type = "io.containerd.runc.v2" }
      runtimes.nvidia = { runtime_type = "io.containerd.runc.v2", options = { BinaryName = "${runtime}" } }
      `,
    );
  }

  #write(name, text) {
    const file = join(this.#folder, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { mode: 0o755 });
    return file;
  }
}

const shellLine = (words) => words.map(quote).join(" ");

const kubeletConfig = (cgroupRoot) => ({
  apiVersion: "kubelet.config.k8s.io/v1beta1",
  kind: "KubeletConfiguration",
  address: ADDRESS,
  // The sandbox's API server has no certificate to show, and only the tests can reach this address.
  authentication: { anonymous: { enabled: true }, webhook: { enabled: false } },
  authorization: { mode: "AlwaysAllow" },
  cgroupRoot,
  // It then fails, where it would have changed a setting of the machine's kernel.
  protectKernelDefaults: true,
  oomScoreAdj: 0,
  failSwapOn: false,
  makeIPTablesUtilChains: false,
  hairpinMode: "none",
  volumePluginDir: "/var/lib/kubelet/volume-plugins",
  resolvConf: "",
  clusterDomain: DOMAIN,
  clusterDNS: [ADDRESS],
  nodeStatusUpdateFrequency: "1s",
  registryPullQPS: 0,
  // How full the machine's disk is must not decide a test.
  imageGCHighThresholdPercent: 100,
  evictionHard: { "nodefs.available": "0%" },
});
