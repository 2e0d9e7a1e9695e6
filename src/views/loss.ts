import { some } from "../diagnosis/names.ts";
import type { Loss } from "../domain/loss.ts";
import { joined, say, time } from "../locales/phrase.ts";
import { present } from "../util/collections.ts";
import { type Card, note } from "./card.ts";

/** Reports lost data to staff or, with `group`, to a group that lost runs. */
export function lossCard({ at, groups, isPartial }: Loss, group?: string): Card {
  const own = groups.filter((part) => group === undefined || part.group === group);
  const [adopted, lost] = [own.flatMap((part) => part.adopted), own.flatMap((part) => part.lost)];
  const lines = present(
    say(isPartial ? "loss.partial" : "loss.summary", { at: time(at) }),
    adopted.length > 0 && say("loss.adopted", { count: adopted.length, runs: some(adopted, 15) }),
    lost.length > 0 && say("loss.lost", { count: lost.length, runs: some(lost, 30) }),
    ...(group === undefined
      ? isPartial
        ? [say("loss.partialHistory")]
        : [say("loss.history"), say("loss.advice")]
      : []),
  );
  return { ...note("bad", ...lines), title: joined(" ", "⚠️", say(isPartial ? "loss.partialTitle" : "loss.title")) };
}
