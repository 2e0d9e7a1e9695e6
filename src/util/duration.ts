export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS: readonly [RegExp, number][] = [
  [/^ms$/, 1],
  [/^(s|secs?|seconds?|seg|segundos?|с|сек|секунд[аы]?|초)$/, SECOND],
  [/^(m|mins?|minutes?|minutos?|м|мин|минут[аы]?|분)$/, MINUTE],
  [/^(h|hs|hrs?|hours?|horas?|ч|час(а|ов)?|시간)$/, HOUR],
  [/^(d|days?|d[ií]as?|д|дн|день|дн(я|ей)|일)$/, DAY],
];
const PART = /(\d+(?:\.\d+)?)\s*(\p{L}+)\s*/guy;

/** Parses `90s`, `1h30m` or `2 hours` into milliseconds. A bare number is refused, since its unit is unclear. */
export function parseDuration(text: string): number | undefined {
  const source = text.trim().toLowerCase();
  let total = 0;
  let read = 0;
  for (const [part, count, name = ""] of source.matchAll(PART)) {
    const unit = UNITS.find(([spelling]) => spelling.test(name));
    if (!unit) return undefined;
    total += Number(count) * unit[1];
    read += part.length;
  }
  return read > 0 && read === source.length && Number.isFinite(total) ? Math.round(total) : undefined;
}

/** Writes whole seconds as `parseDuration` reads them, such as `1h30m`. */
export function formatDuration(ms: number): string {
  const counts = { h: ms / HOUR, m: (ms % HOUR) / MINUTE, s: (ms % MINUTE) / SECOND };
  return Object.entries(counts)
    .map(([unit, count]) => (count >= 1 ? `${Math.floor(count)}${unit}` : ""))
    .join("");
}
