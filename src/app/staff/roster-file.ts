import { z } from "zod";
import { ChatNames, type ServiceName } from "../../domain/chat-server.ts";
import { say, type Text } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { readRoster, readRosterSheets, type Roster, type Sheet } from "../../roster/roster.ts";
import { showBytes } from "../../snapshot/quantity.ts";
import { offloaded } from "../../system/thread.ts";
import { entriesOf, zip } from "../../system/zip.ts";
import { extensionOf, type NamedFile } from "../../util/files.ts";
import { decodeText } from "../../util/text-file.ts";

const MAX_UNPACKED_BYTES = 20_000_000;
/** The library fills in every empty cell before a value, so one in a far corner would use up the memory. */
const FAR_CELL = /\br=["']\d{8}|\br=["'](?:[A-Z]{3}|[A-Z]{1,2}\d{5})[^<>]{0,200}(?<!\/)>/;

const isWorkbook = ({ name }: NamedFile): boolean => /^\.xls[xm]$/.test(extensionOf(name));

/** Reads an Excel workbook or a CSV. */
export async function readRosterFile(file: NamedFile, names: ChatNames): Promise<Roster> {
  const read = await readAnySize(file, names.service, names.patterns);
  if ("refusal" in read) throw new UserError(...read.refusal);
  return read;
}

/** A small workbook may unpack to a large one. */
const readAnySize = offloaded(import.meta.url, readOrRefuse, (file) =>
  isWorkbook(file) ? Infinity : file.data.length,
);

/** A `UserError` would lose its reasons on the way between threads. */
function readOrRefuse(
  file: NamedFile,
  service: ServiceName,
  patterns: ChatNames["patterns"],
): Promise<Roster | { refusal: readonly Text[] }> {
  return rosterIn(file, new ChatNames(service, patterns)).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    return { refusal: error.reasons };
  });
}

async function rosterIn(file: NamedFile, names: ChatNames): Promise<Roster> {
  if (!isWorkbook(file)) return readRoster(decodeText(file.data), names);
  const sheets = await sheetsOf(file.data).catch((error: unknown) => {
    throw error instanceof UserError ? error : new UserError(say("roster.brokenWorkbook"));
  });
  return readRosterSheets(sheets, names);
}

async function sheetsOf(workbook: Uint8Array): Promise<Sheet[]> {
  const { default: readWorkbook } = await import("read-excel-file/node");
  const sheets = await readWorkbook(await boundedCopy(workbook), { parseNumber: numberAsText });
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: z.array(z.array(cell)).parse(data) }));
}

const cell = z.union([
  z.null().transform(() => ""),
  z.date().transform((date) => date.toISOString().slice(0, 10)),
  z.coerce.string(),
]);

/** Excel keeps 15 digits, so a longer number is a rounded id. Writing it with an exponent gets it rejected as such. */
function numberAsText(stored: string): string {
  const number = Number(stored);
  return number >= 1e15 ? number.toExponential(5).toUpperCase() : String(number);
}

/** The library unpacks without a limit, so it gets only parts that have been measured. */
async function boundedCopy(workbook: Uint8Array): Promise<Buffer> {
  const tooLarge = new UserError(say("roster.largeWorkbook", { max: showBytes(MAX_UNPACKED_BYTES) }));
  const parts: NamedFile[] = [];
  let bytes = 0;
  for await (const entry of entriesOf(workbook)) {
    if (!/\.(xml|rels)$/.test(entry.name)) continue;
    if ((bytes += entry.size) > MAX_UNPACKED_BYTES) throw tooLarge;
    const xml = decodeText(await entry.read());
    if (entry.name.includes("worksheets/") && FAR_CELL.test(xml)) throw tooLarge;
    // The library takes an error such as #N/A for an empty cell, which would drop a member in silence.
    parts.push({ name: entry.name, data: Buffer.from(xml.replaceAll(' t="e"', ' t="str"')) });
  }
  return zip(parts);
}
