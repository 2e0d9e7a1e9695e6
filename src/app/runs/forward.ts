import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import { ApiError } from "../../kubernetes/api.ts";
import { connectToPort, type PortConnection, TO_FORWARD } from "../../kubernetes/port-forward.ts";
import { lacking } from "../../kubernetes/rights.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { pause } from "../../system/time.ts";
import { SECOND } from "../../util/duration.ts";
import { targetPods } from "../target.ts";
import { canBeEntered, enter, type Entry } from "./entry.ts";
import { stayIn } from "./presence.ts";

interface ForwardOptions {
  readonly run: string;
  readonly port: number;
  readonly signal: AbortSignal;
}

export interface ForwardedConnection extends Omit<PortConnection, "complaint"> {
  /** This resolves at the connection's end, with what went wrong if anything did. */
  readonly failure: Promise<UserError | undefined>;
}

export interface Forward {
  readonly name: string;
  /** This resolves when the pod stops, or the bot loses its hold on a dev shell. */
  readonly ended: Promise<unknown>;
  readonly connect: (signal: AbortSignal) => Promise<ForwardedConnection>;
}

/** Gives access to a port of the pod, and keeps a dev shell open, until `signal` aborts. */
export async function openForward(
  actor: Actor,
  { run, port, signal }: ForwardOptions,
  services: Services,
): Promise<Forward> {
  const entry = await enter(actor, run, services);
  const { name, pod, cluster, group } = entry;
  const forbidden = new UserError(say("forward.forbidden", { namespace: group.namespace }));
  const failed = (detail: string): UserError =>
    new UserError(say("forward.failed", { name, port: String(port), detail: detail.slice(-300) }));
  const refuse = (error: unknown): never => {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 0) throw new UserError(say("access.unreachable"));
    throw error.status === 403 ? forbidden : failed(error.message);
  };
  const explain = (complaint: string): UserError | undefined => {
    if (/connection refused/i.test(complaint))
      return new UserError(say("forward.nobody", { name, port: String(port) }));
    // A browser that leaves a page early causes these.
    return !complaint || /broken pipe|reset by peer|closed/i.test(complaint) ? undefined : failed(complaint);
  };

  if ((await lacking(cluster.api, TO_FORWARD, group.namespace).catch(refuse)).length > 0) throw forbidden;
  const stay = entry.isShell ? await stayIn(entry, signal).catch(refuse) : undefined;
  return {
    name,
    ended: Promise.race([untilStopped(entry, signal), ...(stay ? [stay.left] : [])]),
    async connect(own) {
      const either = AbortSignal.any([signal, own]);
      const { complaint, ...streams } = await connectToPort(cluster.api, pod, port, either).catch(refuse);
      return { ...streams, failure: complaint.then(explain) };
    },
  };
}

async function untilStopped({ target, cluster, pod }: Entry, signal: AbortSignal): Promise<void> {
  const isRunning = (): boolean =>
    targetPods({ ...target, snapshot: cluster.snapshot() }).some(
      (one) => one.metadata.uid === pod.metadata.uid && canBeEntered(one),
    );
  while (!signal.aborted && isRunning()) await pause(SECOND, signal);
}
