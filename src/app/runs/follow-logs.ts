import type { LogEvent } from "../../answers/follow.ts";
import { hiddenOf } from "../../controllers/runs/secrets.ts";
import type { Services } from "../../controllers/services.ts";
import { type Env, LOST_SECRET } from "../../domain/env.ts";
import { isLoss, type Run } from "../../domain/run.ts";
import { ApiError } from "../../kubernetes/api.ts";
import type { Cluster } from "../../kubernetes/cluster.ts";
import { liveLog } from "../../kubernetes/live-log.ts";
import { hasLog, latestFirstLine } from "../../kubernetes/pod-logs.ts";
import { duration, say } from "../../locales/phrase.ts";
import { afterLive, DONE, type LogCursor, partsOf, START } from "../../runs/log-cursor.ts";
import { isLead, nameIn } from "../../runs/pods.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { isFinished, mainStatusOf } from "../../snapshot/pods.ts";
import { FILE_RETENTION } from "../../store/runs.ts";
import { pause, within } from "../../system/time.ts";
import { SECOND } from "../../util/duration.ts";
import { GAP } from "../../util/log-text.ts";
import { hiddenIn, type RunTarget, targetPods, type WorkloadTarget } from "../target.ts";
import { storedEvents } from "./stored-log.ts";

/** A dead node leaves its stream open, so a stream gets only this long once its pod's work is over. */
const LAST_WORDS = 5 * SECOND;
const FAILURES_TO_TELL = 3;

/** One pod's log. */
interface Source {
  readonly key: string;
  readonly label?: string;
  readonly pod: Pod;
  readonly cluster: Cluster;
  readonly env: Env;
  readonly beginsBy?: number;
  /** Nothing of it is stored, so the node's stream is all there is. */
  readonly isOnlyLive?: boolean;
}

/** Sends the logs of a run or a workload from where the reader's cursors stand. */
export class LogFollower {
  private readonly cursors: Map<string, LogCursor>;
  private readonly send: (event: LogEvent) => Promise<void>;
  private readonly services: Pick<Services, "store">;
  private readonly reads = new Map<string, Promise<void>>();
  private readonly failures = new Map<string, number>();
  /** The sources whose last stream ended of itself, and whether all of it has been sent. */
  private readonly atEnd = new Map<string, boolean>();
  /** The sources that have been read live, which a copy of their tail cannot be ahead of. */
  private readonly reached = new Set<string>();
  private reading = new AbortController();
  private bug: Error | undefined;

  constructor(cursors: Record<string, LogCursor>, send: LogFollower["send"], services: Pick<Services, "store">) {
    this.cursors = new Map(Object.entries(cursors));
    this.send = send;
    this.services = services;
  }

  /** Sends what the reader lacks of the attempts that are over. */
  async finishAttempts(run: Run): Promise<void> {
    const { lostAttempts = [], attempt } = run;
    const outputs = [...lostAttempts.map(({ output }) => output), ...(attempt.ending ? [attempt.ending] : [])];
    for (const [index, output] of outputs.entries()) {
      const key = String(index);
      if (this.cursorOf(key).isDone) continue;
      await this.drain();
      const begun = [...this.cursors.keys()].filter((one) => one === key || one.startsWith(`${key}/`));
      const hasOutput = output !== undefined && output.log !== "none";
      const stored = hasOutput ? await this.services.store.runs.attemptLog(run, index) : undefined;
      if (stored === undefined && output?.log === "saved")
        await this.send({ type: "gap", text: say("logs.expired", { kept: duration(FILE_RETENTION) }) });
      else if (stored === undefined && (hasOutput || begun.length > 0) && !this.atEnd.get(key))
        await this.send({ type: "gap", text: say("follow.noEnd") });
      else if (stored !== undefined && !run.spec.pods) await this.sendStored(key, stored);
      else if (stored !== undefined) {
        const parts = partsOf(stored, run.id);
        for (const pod of begun.map((one) => one.slice(key.length + 1))) parts.set(pod, parts.get(pod) ?? GAP);
        for (const [pod, text] of parts) await this.sendStored(`${key}/${pod}`, text, pod);
      }
      const lost = lostAttempts[index];
      if (lost && isLoss(lost)) {
        const number = lostAttempts.slice(0, index + 1).filter(isLoss).length;
        await this.send({ type: "remark", text: say("follow.attemptOver", { number }) });
      }
      await this.advance({ source: key, text: "", cursor: DONE });
    }
  }

  /** Starts to read each pod of the present attempt that is not being read. */
  async readRun(target: RunTarget): Promise<void> {
    const { run, cluster } = target;
    for (const pod of targetPods(target).filter(hasLog)) {
      const label = run.spec.pods && nameIn(run, pod);
      const key = `${run.lostAttempts?.length ?? 0}${label ? `/${label}` : ""}`;
      // The stored log has whatever the stream held back at its end.
      if (!this.isDue(key) || (this.atEnd.has(key) && !mainStatusOf(pod)?.state.running)) continue;
      const beginsBy = latestFirstLine(pod, isLead(run, pod) ? run.attempt : { logReadAt: run.attempt.logReadAt });
      this.start({ key, label, pod, cluster, beginsBy, env: await hiddenOf(run, this.services) });
    }
  }

  async readWorkload(target: WorkloadTarget): Promise<void> {
    const pods = targetPods(target);
    for (const pod of pods.filter(hasLog)) {
      const { uid: key, name } = pod.metadata;
      if (!this.isDue(key)) continue;
      const [label, env] = [pods.length > 1 ? name : undefined, await hiddenIn(target, this.services)];
      this.start({ key, label, pod, env, cluster: target.cluster, beginsBy: latestFirstLine(pod), isOnlyLive: true });
    }
    if (target.snapshot.isCurrent)
      await this.giveUp((key) => !this.reads.has(key) && !pods.some(({ metadata }) => metadata.uid === key));
  }

  /** Without a target, the workload has been deleted. */
  async finishWorkload(target?: WorkloadTarget): Promise<void> {
    await this.drain();
    if (target) await this.readWorkload(target);
    await Promise.all(this.reads.values());
    await this.giveUp(() => true);
  }

  stop(): void {
    this.reading.abort();
  }

  private async giveUp(isGone: (key: string) => boolean): Promise<void> {
    for (const source of new Set([...this.cursors.keys(), ...this.failures.keys()])) {
      if (this.cursorOf(source).isDone || !isGone(source)) continue;
      if (!this.atEnd.get(source)) await this.send({ type: "gap", text: say("follow.noEnd") });
      await this.advance({ source, text: "", cursor: DONE });
    }
  }

  private cursorOf(key: string): LogCursor {
    return this.cursors.get(key) ?? START;
  }

  private isDue(key: string): boolean {
    if (this.bug) throw this.bug;
    return !this.reads.has(key) && !this.cursorOf(key).isDone;
  }

  private async drain(): Promise<void> {
    await within(LAST_WORDS, Promise.all(this.reads.values()));
    this.stop();
    await Promise.all(this.reads.values());
    this.reading = new AbortController();
  }

  private async advance(event: { source: string; text: string; cursor: LogCursor; pod?: string }): Promise<void> {
    this.cursors.set(event.source, event.cursor);
    if (event.text || event.cursor.isDone) await this.send({ type: "log", ...event });
  }

  private async sendStored(source: string, stored: string, pod?: string): Promise<void> {
    if (this.cursorOf(source).isDone) return;
    const isCopy = stored.trimEnd().endsWith(GAP);
    const wasAtEnd = (isCopy ? this.reached : this.atEnd).has(source);
    const events = isCopy && this.atEnd.get(source) ? [] : storedEvents(stored, this.cursorOf(source), wasAtEnd);
    for (const event of events)
      await (event.type === "log" ? this.advance({ ...event, source, pod }) : this.send({ ...event, pod }));
    if (pod) await this.advance({ source, text: "", cursor: DONE, pod });
  }

  private start(source: Source): void {
    const { signal } = this.reading;
    const read = this.read(source, signal)
      .catch((error: unknown) => this.fail(source, error, signal))
      .catch((error: unknown) => void (this.bug = new Error("a log could not be followed", { cause: error })))
      .finally(() => this.reads.delete(source.key));
    this.reads.set(source.key, read);
  }

  private async read(source: Source, signal: AbortSignal): Promise<void> {
    const { key, label, pod, cluster, env, beginsBy, isOnlyLive = false } = source;
    if (env.includes(LOST_SECRET)) throw new ApiError(0, "the log cannot be masked");
    const hasEnded = isOnlyLive && !mainStatusOf(pod)?.state.running;
    const after = this.cursorOf(key).position;
    for await (const piece of liveLog(cluster.api, pod, { env, after, beginsBy, hasEnded, signal })) {
      this.failures.delete(key);
      this.atEnd.delete(key);
      this.reached.add(key);
      if (piece.type === "behind") return;
      if (piece.type === "end") this.atEnd.set(key, piece.isWhole);
      else if (piece.type === "gap") {
        this.cursors.set(key, { ...this.cursorOf(key), tail: "" });
        await this.send({ type: "gap", text: say("follow.noStart"), pod: label });
      } else if (piece.type === "progress") await this.send({ ...piece, pod: label });
      else {
        const cursor = afterLive(this.cursorOf(key), piece.text, piece.position);
        await this.advance({ source: key, text: piece.text, cursor, pod: label });
      }
    }
    if (hasEnded && isFinished(pod)) await this.advance({ source: key, text: "", cursor: DONE, pod: label });
    // A stream also ends when its node dies, so the pod's status gets time to show which it was.
    else if (isOnlyLive || !mainStatusOf(pod)?.state.terminated) await pause(SECOND, signal);
  }

  private async fail({ key, label, pod, env }: Source, error: unknown, signal: AbortSignal): Promise<void> {
    if (!(error instanceof ApiError)) throw error;
    if (error.status !== 404) this.atEnd.delete(key);
    if (signal.aborted) return;
    const failures = (this.failures.get(key) ?? 0) + 1;
    this.failures.set(key, failures);
    const why = env.includes(LOST_SECRET) ? "follow.unmaskable" : "follow.unreadable";
    if (failures === FAILURES_TO_TELL)
      await this.send({ type: "remark", text: say(why, { pod: pod.metadata.name }), pod: label });
    await pause(Math.min(failures, 5) * SECOND, signal);
  }
}
