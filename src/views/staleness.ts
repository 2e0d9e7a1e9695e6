import { duration, say, time } from "../locales/phrase.ts";
import type { Moment } from "../snapshot/snapshot.ts";
import type { Card } from "./card.ts";

/** If the snapshot is stale, this puts the reason and its age at the top of the card. */
export function dated(card: Card, { link, asOf, now }: Moment): Card {
  if (link === "current") return card;
  const age = asOf === undefined ? say("stale.never") : say("stale.age", { age: duration(now - asOf), at: time(asOf) });
  return { ...card, sections: [{ heading: say(`stale.${link}`), lines: [age] }, ...card.sections] };
}
