import { readExcerpt } from "../diagnosis/program/excerpt.ts";
import { firstMatch, SIGNATURES } from "../diagnosis/program/signatures/index.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { deadlineOf, evictionOf, mainStatusOf } from "../snapshot/pods.ts";
import { programEndOf } from "./pods.ts";

// When one rank fails, its partners fail of that, and may well exit before it does. So the logs count before the clock.

/** A program may say these of a lost partner, and also of any other server. */
const OF_THE_NETWORK =
  /connection ?(reset|refused|closed|abort|lost)|broken ?pipe|timed?[ -]?out|\bpeer\b|EOFError|NCCL|Dist(Store|Network|Backend)Error/i;
const OF_A_STOP = /SignalException|KeyboardInterrupt|^SystemExit|closing signal|death signal/;

interface Suspect {
  readonly pod: Pod;
  readonly log: string;
}

function failedByItself(pod: Pod): boolean {
  const { terminated } = mainStatusOf(pod)?.state ?? {};
  if (evictionOf(pod)?.ownDisk === false) return false;
  if (pod.status.reason === "DeadlineExceeded" && (programEndOf(pod) ?? Infinity) >= (deadlineOf(pod) ?? 0))
    return false;
  return terminated ? terminated.exitCode !== 0 : pod.status.phase === "Failed";
}

/** The lower the number, the likelier the pod's trouble is its own. */
function doubtOf(pod: Pod, fatal: readonly string[], last: readonly string[]): number {
  if (mainStatusOf(pod)?.state.terminated?.reason === "OOMKilled") return 0;
  const hasFailed = failedByItself(pod);
  const words = hasFailed && fatal.length === 0 ? last : fatal.filter((line) => hasFailed || !OF_A_STOP.test(line));
  if (!hasFailed && words.length === 0) return 7;
  const cause = firstMatch(SIGNATURES, words)?.cause;
  const ofOthers =
    cause === "peer-lost"
      ? 2
      : Number(cause === "rendezvous" || (words.length > 0 && words.every((line) => OF_THE_NETWORK.test(line))));
  return 1 + 2 * ofOthers + Number(!hasFailed);
}

/** Returns the pod whose failure came first, among pods in the order of their ranks. */
export function firstToFail(suspects: readonly Suspect[]): Pod | undefined {
  return suspects
    .map(({ pod, log }) => {
      const { fatal, last } = readExcerpt(log);
      return { pod, doubt: doubtOf(pod, fatal, last), at: programEndOf(pod) ?? 0, hasError: Number(fatal.length > 0) };
    })
    .toSorted((a, b) => a.doubt - b.doubt || a.at - b.at || b.hasError - a.hasError)[0]?.pod;
}
