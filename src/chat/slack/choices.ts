import { randomUUID } from "node:crypto";
import type { PlainTextOption } from "@slack/types";
import { DAY } from "../../util/duration.ts";
import { Expiring } from "./expiring.ts";

const MAX_LENGTH = 75;
const STAND_IN = "…:";

/** Slack refuses a longer label rather than cut it. */
export function plainText(text: string, max: number): { type: "plain_text"; text: string; emoji: false } {
  const cut = text.length <= max ? text : `${text.slice(0, max - 1).replace(/[\ud800-\udbff]$/, "")}…`;
  return { type: "plain_text", text: cut, emoji: false };
}

/** Makes a menu's options. A value that is too long for one, such as an image with its digest, is kept here. */
export class Choices {
  private readonly long = new Expiring<string>(DAY);

  optionFor(value: string, label = value): PlainTextOption {
    const key = value.length > MAX_LENGTH ? STAND_IN + randomUUID() : value;
    if (key !== value) this.long.set(key, value);
    return { text: plainText(label, MAX_LENGTH), value: key };
  }

  /** Returns undefined if a restart has lost the value. */
  valueOf(chosen: string): string | undefined {
    return chosen.startsWith(STAND_IN) ? this.long.get(chosen) : chosen;
  }
}
