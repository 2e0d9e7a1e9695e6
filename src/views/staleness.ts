import { duration, say, time } from "../locales/phrase.ts";
import type { Moment } from "../snapshot/snapshot.ts";
import type { Card } from "./card.ts";

/** Unless the snapshot follows the cluster, heads the card with why it does not, and how old it is. */
export function dated(card: Card, { link, asOf, now }: Moment): Card {
  if (link === "current") return card;
  const age = asOf === undefined ? say("stale.never") : say("stale.age", { age: duration(now - asOf), at: time(asOf) });
  return { ...card, sections: [{ heading: say(`stale.${link}`), lines: [age] }, ...card.sections] };
}
