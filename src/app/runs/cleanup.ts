import type { Site } from "../../controllers/services.ts";
import { nameOf } from "../../diagnosis/names.ts";
import { joined, say, time } from "../../locales/phrase.ts";
import { isDone, KEEP_LABEL, leftoversIn } from "../../scheduler/leftovers.ts";
import { createdAt } from "../../snapshot/objects/common.ts";
import { type Card, note } from "../../views/card.ts";
import { askFirst, carryOut } from "./fixes.ts";

/** As many as one message can name, since nothing is deleted unseen. */
const MAX_AT_ONCE = 25;

export async function offerCleanup(site: Site): Promise<Card> {
  const snapshot = site.cluster.snapshot();
  const all = leftoversIn(site.group.namespace, snapshot);
  const shown = all.slice(0, MAX_AT_ONCE);
  if (shown.length === 0) return note("good", say("cleanup.nothing"));
  const lines = shown.map((workload) =>
    joined(
      " · ",
      nameOf(workload),
      say(isDone(workload, snapshot) ? "cleanup.ended" : "cleanup.live"),
      time(createdAt(workload)),
    ),
  );
  const question = await askFirst(
    [say("cleanup.question", { count: shown.length, label: KEEP_LABEL })],
    { target: "", leftovers: shown.map(({ metadata }) => metadata.uid) },
    site,
  );
  const more = all.length > shown.length ? [say("cleanup.more", { count: all.length - shown.length })] : [];
  return { ...question, sections: [{ lines: [...lines, ...more] }, ...question.sections] };
}

/** Deletes those that were shown and are leftovers still. */
export async function cleanUp(uids: readonly string[], site: Site): Promise<Card> {
  const doomed = leftoversIn(site.group.namespace, site.cluster.snapshot()).filter(({ metadata }) =>
    uids.includes(metadata.uid),
  );
  await carryOut(
    doomed.map((object) => ({ op: "delete", object })),
    site,
  );
  return note("neutral", say("cleanup.done", { count: doomed.length }));
}
