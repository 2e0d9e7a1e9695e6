import { hash } from "node:crypto";
import { BARRIER, OPEN } from "../../runs/barrier.ts";
import { collectorStatusOf } from "../../runs/collector.ts";
import { OVERTIME_SECONDS } from "../../runs/clock.ts";
import { CLONE } from "../../runs/repo.ts";
import type { Container, Pod } from "../../snapshot/objects/pod.ts";
import { isSidecar, runLimitOf } from "../../snapshot/pods.ts";
import { SECOND } from "../../util/duration.ts";
import type { NamedFile } from "../../util/files.ts";
import type { CloneResult } from "./clone.ts";

/** A script stands in for a program, since no user's command is ever executed. */
export interface Script {
  /** Each line comes with the second at which it is printed. */
  readonly lines: readonly (readonly [second: number, text: string])[];
  readonly seconds: number;
  readonly exitCode: number;
  /** The files that the script leaves in /output. */
  readonly outputs?: () => Promise<NamedFile[]>;
  /** Returns the script of the next attempt, which goes on from where this log ends. */
  readonly after?: (log: string) => Script;
}

interface Printed {
  readonly at: number;
  readonly text: string;
}

const PULL_TIME = 600;
const iso = (at: number): string => new Date(at).toISOString().replace(/\.\d+Z$/, "Z");

/** One pod's life on a simulated node. Its state follows from the clock, so it goes on while the API server is down. */
export class SimulatedPod {
  /** How much of `output` the node no longer has. */
  rotated = 0;
  private readonly pod: Pod;
  private readonly image: string;
  private readonly script: Script | undefined;
  private readonly clone: CloneResult | undefined;
  private readonly acceptedAt = Date.now();
  private readonly pulledAt = this.acceptedAt + PULL_TIME;
  private startsAt = Infinity;
  private readonly printed: Printed[] = [];
  private end: { at: number; exitCode: number; reason?: string } = { at: Infinity, exitCode: 0 };

  constructor(pod: Pod, script: Script | undefined, clone?: CloneResult) {
    this.pod = pod;
    this.image = pod.spec.containers[0]?.image ?? "";
    this.clone = clone;
    this.script = clone?.exitCode ? undefined : script;
    if (clone?.exitCode) this.end = { at: this.pulledAt, exitCode: clone.exitCode };
    if (!pod.spec.initContainers?.some(({ name }) => name === BARRIER)) this.start(this.pulledAt);
  }

  private start(at: number): void {
    this.startsAt = at;
    const { seconds = Infinity, exitCode = 0 } = this.script ?? {};
    if (at + seconds * SECOND < this.end.at) this.end = { at: at + seconds * SECOND, exitCode };
  }

  /** The pod's deadline can be lowered while it runs, and the limit that its collector keeps can be raised. Its barrier may open. */
  stopBy(pod: Pod): void {
    const { spec } = pod;
    if (this.startsAt === Infinity && pod.metadata.annotations?.[OPEN]) this.start(Date.now());
    const at = Math.max(Date.now(), this.acceptedAt + (spec.activeDeadlineSeconds ?? Infinity) * SECOND);
    if (at < this.end.at) this.end = { at, exitCode: 143, reason: "DeadlineExceeded" };
    const seconds = (collectorStatusOf(pod) && runLimitOf(pod)) ?? Infinity;
    if (Date.now() >= this.startsAt + (seconds + OVERTIME_SECONDS) * SECOND) this.exit(143);
  }

  get hasStarted(): boolean {
    return this.script !== undefined && Math.min(Date.now(), this.end.at) >= this.startsAt;
  }

  get hasEnded(): boolean {
    return Date.now() >= this.end.at;
  }

  /** Everything that it has printed so far, in order of time. */
  get output(): Printed[] {
    const until = Math.min(Date.now(), this.end.at);
    const lines = (this.script?.lines ?? []).map(([second, text]) => ({
      at: this.startsAt + second * SECOND,
      text: `${text}\n`,
    }));
    return [...lines.filter(({ at }) => at <= until), ...this.printed].toSorted((a, b) => a.at - b.at);
  }

  get log(): string {
    return this.output.map(({ text }) => text).join("");
  }

  /** A new reader of the log gets nothing of what has been printed so far. */
  rotateLog(): void {
    this.rotated = this.output.length;
  }

  get nextScript(): Script | undefined {
    return this.script?.after?.(this.log);
  }

  /** What the collector prints when the program has ended. */
  async packed(): Promise<string> {
    const base64 = (data: Uint8Array | string): string => Buffer.from(data).toString("base64");
    const files = (await this.script?.outputs?.()) ?? [];
    return `begin\n${files.map(({ name, data }) => `file ${data.length} ${base64(name)}\n${base64(data)}\n`).join("")}end 0\n`;
  }

  print(text: string): void {
    this.printed.push({ at: Date.now(), text });
  }

  exit(exitCode: number): void {
    if (Date.now() < this.end.at) this.end = { at: Date.now(), exitCode };
  }

  /** The status is a merge patch, worded as by a real kubelet with containerd. */
  get status(): Readonly<Record<string, unknown>> & { readonly conditions: readonly object[] } {
    const ended = this.hasEnded;
    const ready = this.hasStarted && !ended;
    const statusOf = ({ name, image }: Container): object => ({
      name,
      image,
      imageID: this.hasStarted ? `sha256:${hash("sha256", image ?? "")}` : "",
      ready,
      restartCount: 0,
      state: this.state(ended),
    });
    return {
      phase: ended ? (this.end.exitCode === 0 ? "Succeeded" : "Failed") : ready ? "Running" : "Pending",
      reason: ended ? this.end.reason : undefined,
      startTime: iso(this.acceptedAt),
      // The address exists only so that a Service can have endpoints. It is from the range reserved for documentation.
      podIP: "192.0.2.1",
      conditions: [
        { type: "PodScheduled", status: "True" },
        { type: "Ready", status: ready ? "True" : "False" },
      ],
      containerStatuses: this.pod.spec.containers.map(statusOf),
      initContainerStatuses: this.pod.spec.initContainers?.flatMap((container) => {
        const state = isSidecar(container) ? this.state(ended) : this.initState(container.name);
        return state ? { ...statusOf(container), state } : [];
      }),
    };
  }

  private initState(name: string): object | undefined {
    if (Date.now() < this.pulledAt) return undefined;
    if (name === CLONE) return { terminated: this.clone };
    if (name !== BARRIER || !this.script) return undefined;
    return this.hasStarted ? { terminated: { exitCode: 0 } } : { running: { startedAt: iso(this.pulledAt) } };
  }

  private state(ended: boolean): object {
    const { at, exitCode } = this.end;
    const startedAt = this.hasStarted ? iso(this.startsAt) : undefined;
    if (ended && !this.hasStarted) return { terminated: { exitCode, reason: "ContainerStatusUnknown" } };
    if (ended)
      return {
        terminated: { exitCode, reason: exitCode === 0 ? "Completed" : "Error", startedAt, finishedAt: iso(at) },
      };
    if (this.hasStarted) return { running: { startedAt } };
    if (Date.now() < this.pulledAt) return { waiting: { reason: "ContainerCreating" } };
    if (this.script) return { waiting: { reason: "PodInitializing" } };
    const message = `rpc error: code = NotFound desc = failed to pull and unpack image "${this.image}": not found`;
    return { waiting: { reason: "ErrImagePull", message } };
  }
}
