import type { Eviction } from "../domain/eviction.ts";
import { say, user } from "../locales/phrase.ts";
import { type Card, note } from "./card.ts";

export function evictionCard({ target, author, by, reason, state }: Eviction): Card {
  return {
    ...note(
      "bad",
      say(state ? `evict.${state}` : "evict.notice", {
        who: author ? user(author) : "",
        name: target,
        by: user(by),
        reason,
      }),
    ),
    ping: author,
  };
}
