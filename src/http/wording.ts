import type { IncomingHttpHeaders } from "node:http";
import type { Group } from "../domain/group.ts";
import { type Language, languageOf } from "../locales/wording.ts";
import { isTimezone } from "../util/local-time.ts";
import type { Words } from "../views/json/json.ts";
import { type Terminal, terminalLine } from "../views/terminal.ts";

/** A token sees its own group alone, even if its owner is staff. Without a group, nothing confidential is worded. */
export function terminalFor(headers: IncomingHttpHeaders, fallback: Language, group?: Group): Terminal {
  const zone = String(headers["time-zone"]).toLowerCase();
  return {
    language: languageOf(headers["accept-language"]?.split(/[,;]/)[0]) ?? group?.language ?? fallback,
    namespaces: group ? [group.namespace] : [],
    timeZone: isTimezone(zone) ? zone : undefined,
    colour: false,
    hasClient: true,
    get now() {
      return Date.now();
    },
  };
}

export const wordsFor =
  (terminal: Terminal): Words =>
  (text) =>
    terminalLine(text, terminal);
