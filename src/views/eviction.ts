import type { Eviction } from "../domain/eviction.ts";
import { say, user } from "../locales/phrase.ts";
import { type Card, note } from "./card.ts";

/** This card notifies nobody, since the end of the run pings its author already. */
export function evictionCard({ target, author, by, reason, state }: Eviction): Card {
  const values = { who: author ? user(author) : "", name: target, by: user(by), reason };
  return note("bad", say(state ? `evict.${state}` : "evict.notice", values));
}
