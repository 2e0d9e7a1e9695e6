/**
 * Parses a number with a decimal point or comma, or gives NaN. A mark that comes once, and last, is the decimal one.
 */
export function decimal(text: string): number {
  if (text.length > 40 || !/^\d/.test(text)) return NaN;
  const bare = text.replaceAll(/[\s'’]/g, "");
  const last = Math.max(bare.lastIndexOf("."), bare.lastIndexOf(","));
  const isDecimal = bare.indexOf(bare.charAt(last)) === last;
  return Number(bare.replaceAll(/[.,]/g, (_, at: number) => (isDecimal && at === last ? "." : "")));
}

const TIME_UNITS = [
  [/^n/i, 1e-6],
  [/^([uµμ]|micro)/i, 1e-3],
  [/^m/i, 1],
  [/^s/i, 1000],
] as const;

export const millisecondsIn = (unit: string): number => TIME_UNITS.find(([start]) => start.test(unit))?.[1] ?? NaN;
