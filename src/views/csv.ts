import { cleanText } from "../util/log-text.ts";

// csv-stringify escapes formulas, but leaves long ids to be rounded and semicolons to split a line.

/** A spreadsheet would run a cell that starts like a formula and round one that looks like a number, and some split a line at a semicolon, quotes or not. */
export const textCell = (text: string): string => commandCell(text.replaceAll(";", " "));

/** A command means something else without its semicolons, so they stay, and a formula after one is disarmed. */
export function commandCell(text: string): string {
  const bare = cleanText(text)
    .replaceAll(/[\t\n]/g, " ")
    .replaceAll(/;(?=[\s"]*[=+@-])/g, ";'");
  return `"${bare.replace(/^(?=\P{L})/u, "'").replaceAll('"', '""')}"`;
}

/** Without the mark, Excel reads accents wrongly. */
export const csvOf = (rows: readonly (readonly (string | number)[])[]): string =>
  `\ufeff${rows.map((cells) => `${cells.join()}\r\n`).join("")}`;
