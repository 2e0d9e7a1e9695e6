import { say } from "../../locales/phrase.ts";
import { UsageError } from "../failure.ts";

/** A path on the group's volume or, with `run`, in that run's results. */
export interface Remote {
  readonly run?: string;
  readonly path: string;
}

export interface Copy {
  readonly isUpload: boolean;
  readonly local: string;
  readonly remote: Remote;
}

const isInData = (path: string): boolean => /^\/data(\/|$)/.test(path);

/** As with scp, a colon before any slash marks the far side. One letter before it is a Windows drive. */
function marked(typed: string): Remote | undefined {
  const [, run, path] = /^([^:/\\]{2,})?:(.*)$/s.exec(typed) ?? [];
  if (path === undefined) return undefined;
  return run && !isInData(path) ? { run, path } : { path };
}

/** Where neither side is marked, the only one that starts with /data is the volume. */
export function copyOf(from: string, to: string): Copy {
  if ([from, to].some((side) => side === "-" || side === "")) throw new UsageError(say("copy.noPipe"));
  const isMarked = marked(from) ?? marked(to);
  const [source, target] = [from, to].map((path) => (isMarked ? marked(path) : isInData(path) ? { path } : undefined));
  if (source && !target) return { isUpload: false, local: to, remote: source };
  if (!target || source) throw new UsageError(say("copy.oneSide"));
  if (target.run) throw new UsageError(say("copy.notToRun"));
  return { isUpload: true, local: from, remote: target };
}
