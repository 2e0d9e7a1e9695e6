import { say, type Text } from "../../locales/phrase.ts";
import type { KubeObject } from "../../snapshot/objects/common.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { present } from "../../util/collections.ts";
import { nearMiss } from "../../util/near-miss.ts";
import { type Finding, type Remedy, staff, you } from "../finding.ts";
import { noneHasLimit, ownersOf } from "../holders.ts";
import { some } from "../names.ts";

// Volcano, KAI and YuniKorn have the same troubles with their queues, so they share these findings.

/** `open` are the queues that take work. */
export function queueMissing(queue: string, open: readonly KubeObject[], evidence: readonly Text[]): Finding {
  const meant = nearMiss(
    queue,
    open.map(({ metadata }) => metadata.name),
  );
  return {
    code: "queue-missing",
    summary: queue ? say("queue.missing", { queue }) : say("queue.unnamed"),
    evidence: present(meant && say("missing.meant", { meant }), ...evidence),
    waitingHelps: false,
    remedies: present(another(open), queue && staff(say("queue.create", { queue }))),
  };
}

const another = (open: readonly KubeObject[]): Remedy =>
  you(
    open.length > 0
      ? say("queue.nameOneOf", { queues: some(open.map(({ metadata }) => metadata.name)) })
      : say("queue.nameAnother"),
  );

export const leavesOf = <T extends KubeObject>(queues: readonly T[], parentOf: (queue: T) => string | undefined): T[] =>
  queues.filter(({ metadata: { name } }) => name !== "root" && !queues.some((other) => parentOf(other) === name));

/** A queue that has child queues takes no work itself. */
export const queueClosed = (
  queue: string,
  evidence: readonly Text[],
  children: readonly KubeObject[] = [],
): Finding => ({
  code: "queue-closed",
  summary:
    children.length > 0
      ? say("queue.isParent", { queue, queues: some(children.map(({ metadata }) => metadata.name)) })
      : say("queue.closed", { queue }),
  evidence,
  waitingHelps: false,
  remedies: present(another(children), children.length === 0 && staff(say("queue.open", { queue }))),
});

interface Excess {
  readonly queue: string;
  /** The setting that staff would raise. */
  readonly setting: string;
  /** Whether it would pass the quota even in an empty queue. */
  readonly never: boolean;
  readonly users: readonly Pod[];
  readonly evidence: readonly Text[];
}

export const overQueueQuota = ({ queue, setting, never, users, evidence }: Excess, snapshot: Snapshot): Finding => ({
  code: "quota-exceeded",
  summary: say(never ? "queue.neverFits" : "queue.full", { queue }),
  evidence: present(
    ...evidence,
    !never && users.length > 0 && say("quota.usedBy", { owners: ownersOf(users, snapshot) }),
  ),
  waitingHelps: !never,
  openEnded: noneHasLimit(users, snapshot),
  remedies: [you(say(never ? "queue.askLess" : "queue.waitOrStop")), staff(say("queue.raise", { queue, setting }))],
});
