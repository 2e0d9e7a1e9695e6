import type { Server } from "node:https";
import { z } from "zod";
import { RUN_LABEL } from "../../domain/own-pods.ts";
import { pathOf, unlessApiError } from "../../kubernetes/api.ts";
import { Cluster } from "../../kubernetes/cluster.ts";
import { Credentials } from "../../kubernetes/credentials.ts";
import { indexOf } from "../../runs/pods.ts";
import { CLONE } from "../../runs/repo.ts";
import { gpuModelOf } from "../../snapshot/gpu-hardware.ts";
import { isReady, offeredGpus } from "../../snapshot/nodes.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { GPU } from "../../snapshot/quantity.ts";
import { createLogger } from "../../system/log.ts";
import { Loop } from "../../system/loop.ts";
import { SECOND } from "../../util/duration.ts";
import { NODES } from "../course.ts";
import { listen, LOOPBACK } from "../net.ts";
import { simulateClone } from "./clone.ts";
import type { ControlPlane } from "./control-plane.ts";
import { distributedScriptFor } from "./distributed-image.ts";
import { isPreset, scriptFor } from "./images.ts";
import { kubeletServer } from "./kubelet-server.ts";
import { create } from "./seed.ts";
import { SimulatedPod } from "./simulated-pod.ts";
import { TUNING_IMAGE } from "./tuning-image.ts";

const LEASES = "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases";
const READY = { type: "Ready", status: "True", reason: "KubeletReady" };
const named = z.object({ name: z.string() });
const containers = z
  .array(
    named.extend({
      command: z.array(z.string()).default([]),
      env: z.array(named.extend({ value: z.string().optional() })).default([]),
    }),
  )
  .default([]);
const commands = z.object({ spec: z.object({ containers, initContainers: containers }) });
const microTime = (): string => new Date().toISOString().replace("Z", "000Z");

/** Stands in for the kubelets of all simulated nodes: renews their Leases, moves their pods along and serves their logs. */
export class Kubelet {
  /** What the simulated nodes see of the cluster. */
  readonly view: Cluster;
  private readonly server: Server;
  private readonly loops: readonly Loop[];
  /** Maps each node's name to its GPUs, and to whether it and its device plugin are running. */
  readonly nodes = new Map<string, { gpus: number; on: boolean; plugin: boolean }>();
  private readonly leaseSeconds: number;
  private readonly pods = new Map<string, { simulated: SimulatedPod; reported: string }>();
  /** Maps each rank of a run that saves checkpoints to its latest pod, which stands in for its folder. */
  private readonly checkpointed = new Map<string, SimulatedPod>();
  private port = 0;

  constructor({ adminKubeconfig, tls }: ControlPlane, leaseSeconds = 40) {
    this.leaseSeconds = leaseSeconds;
    this.view = new Cluster(Credentials.fromFile(adminKubeconfig), [], createLogger("silent"), ["Node", "Pod"]);
    this.server = kubeletServer(tls, (namespace, name) => this.podNamed(namespace, name));
    this.loops = [
      new Loop(50, () => this.syncPods(), unlessApiError),
      new Loop((leaseSeconds / 4) * SECOND, () => this.report(), unlessApiError),
    ];
  }

  async addNode(name: string, gpus: number, model: string): Promise<void> {
    this.port ||= await listen(this.server);
    const resources = { cpu: "16", memory: "64Gi", "ephemeral-storage": "200Gi", pods: "110", [GPU]: String(gpus) };
    const labels = {
      "kubernetes.io/hostname": name,
      "kubernetes.io/os": "linux",
      "nvidia.com/gpu.present": "true",
      "nvidia.com/gpu.product": model,
      "nvidia.com/gpu.memory": NODES.find((node) => node.model === model)?.memory.toString(),
    };
    await create(this.view.api, {
      apiVersion: "v1",
      kind: "Node",
      metadata: { name, labels },
      spec: { taints: [{ key: GPU, value: "present", effect: "NoSchedule" }] },
      status: {
        capacity: resources,
        allocatable: resources,
        conditions: [READY],
        addresses: [{ type: "InternalIP", address: LOOPBACK }],
        daemonEndpoints: { kubeletEndpoint: { Port: this.port } },
      },
    });
    const spec = { holderIdentity: name, leaseDurationSeconds: this.leaseSeconds, renewTime: microTime() };
    await this.view.api.text(LEASES, { method: "POST", body: { metadata: { name }, spec } });
    this.nodes.set(name, { gpus, on: true, plugin: true });
  }

  /** A node that is off just falls silent, as one that lost power does. Without its plugin, it offers no GPU. */
  turn(name: string, change: { on?: boolean; plugin?: boolean }): void {
    Object.assign(this.nodes.get(name) ?? {}, change);
    for (const loop of this.loops) loop.nudge();
  }

  /** Finds a simulated pod by the start of its name, so that a caller can make it print or exit. */
  find(namePrefix: string): SimulatedPod | undefined {
    const pod = this.view
      .snapshot()
      .of("Pod")
      .all()
      .find(({ metadata }) => metadata.name.startsWith(namePrefix));
    return pod && this.pods.get(pod.metadata.uid)?.simulated;
  }

  async stop(): Promise<void> {
    await this.view.stop();
    await Promise.all(this.loops.map((loop) => loop.stop()));
    this.server.close().closeAllConnections();
  }

  private async report(): Promise<void> {
    const { api } = this.view;
    const snapshot = this.view.snapshot();
    const reports = [...this.nodes].map(async ([name, { gpus, on, plugin }]) => {
      const node = snapshot.of("Node").get(name);
      if (!on || !node) return;
      await api.text(`${LEASES}/${name}`, {
        method: "PATCH",
        body: { spec: { renewTime: microTime() } },
        timeout: 2000,
      });
      const offered = plugin ? gpus : 0;
      if (isReady(node) && offeredGpus(node) === offered) return;
      const status = { allocatable: { [GPU]: String(offered) }, conditions: [READY] };
      await api.text(`${pathOf("Node", "", name)}/status`, { method: "PATCH", body: { status } });
    });
    await Promise.all(reports);
  }

  private async syncPods(): Promise<void> {
    if (this.view.link !== "current") return;
    const mine = this.view
      .snapshot()
      .of("Pod")
      .all()
      .filter((pod) => this.nodes.get(pod.spec.nodeName ?? "")?.on);
    for (const uid of this.pods.keys()) if (!mine.some((pod) => pod.metadata.uid === uid)) this.pods.delete(uid);
    await Promise.all(mine.map((pod) => this.sync(pod)));
  }

  private async sync(pod: Pod): Promise<void> {
    const { namespace, name, uid, deletionTimestamp } = pod.metadata;
    const entry = this.pods.get(uid) ?? { simulated: await this.simulate(pod), reported: "" };
    this.pods.set(uid, entry);
    entry.simulated.stopBy(pod);
    if (deletionTimestamp) entry.simulated.exit(143);
    const { status } = entry.simulated;
    const path = pathOf("Pod", namespace, name);
    // A merge patch replaces the conditions whole, and those that the control plane set are not the kubelet's to drop.
    const conditions = [
      ...status.conditions,
      ...pod.status.conditions.filter(({ type }) => type === "DisruptionTarget"),
    ];
    if (entry.reported !== JSON.stringify(status))
      await this.view.api.text(`${path}/status`, { method: "PATCH", body: { status: { ...status, conditions } } });
    entry.reported = JSON.stringify(status);
    if (deletionTimestamp)
      await this.view.api.text(path, { method: "DELETE", body: { gracePeriodSeconds: 0, preconditions: { uid } } });
  }

  private async simulate(pod: Pod): Promise<SimulatedPod> {
    const { namespace, name } = pod.metadata;
    const image = pod.spec.containers[0]?.image ?? "";
    // The command is fetched from the API server, since a snapshot's pod has none.
    const clones = pod.spec.initContainers?.some((one) => one.name === CLONE);
    const whole =
      isPreset(image) || image === TUNING_IMAGE || clones
        ? await this.view.api.json(commands, pathOf("Pod", namespace, name))
        : undefined;
    const node = this.view
      .snapshot()
      .of("Node")
      .get(pod.spec.nodeName ?? "");
    const script =
      distributedScriptFor(image, indexOf(pod)) ??
      scriptFor(
        image,
        whole?.spec.containers[0]?.command.join(" ") ?? "",
        {
          model: (node && gpuModelOf(node)) ?? "",
          memory: Number(node?.metadata.labels["nvidia.com/gpu.memory"] ?? 0),
        },
        new Map(whole?.spec.containers[0]?.env.map(({ name: key, value = "" }) => [key, value])),
      );
    const id = pod.metadata.labels[RUN_LABEL];
    const run = id ? `${id}/${indexOf(pod)}` : "";
    const clone = whole?.spec.initContainers.find((one) => one.name === CLONE);
    const simulated = new SimulatedPod(
      pod,
      this.checkpointed.get(run)?.nextScript ?? script,
      clone && simulateClone(clone),
    );
    if (run && script?.after) this.checkpointed.set(run, simulated);
    return simulated;
  }

  private podNamed(namespace: string, name: string): SimulatedPod | undefined {
    return this.pods.get(this.view.snapshot().of("Pod").get(name, namespace)?.metadata.uid ?? "")?.simulated;
  }
}
