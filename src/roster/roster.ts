import { parse } from "csv-parse/sync";
import type { ChatNames, ServiceName } from "../domain/chat-server.ts";
import { code, joined, say, type Text } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { maxBy, present, unique } from "../util/collections.ts";
import { isGarbled } from "../util/garbled.ts";
import { nearMiss } from "../util/near-miss.ts";
import { unpasted } from "../util/yaml.ts";
import { type Field, type GroupSpec, readGroupSpec, type TypedGroup } from "./group-spec.ts";
import { likeness, wordsOf } from "./names.ts";

/** Each group takes a role, of which chat services allow only so many. */
export const ROSTER_LIMITS = { bytes: 1_000_000, groups: 200, rows: 5000 };
const MAX_PROBLEMS = 15;

/** The headings of each column, best first: beside a `group` column, `name` is the student's. */
const HEADINGS: Readonly<Record<Field, string>> = {
  name: "group group-name grupo nombre-del-grupo nombre-de-grupo groups grupos team team-name equipo группа команда 그룹 조 팀 name nombre название 이름",
  namespace: "namespace",
  channel: "channel channel-id canal id-del-canal канал 채널",
  role: "role role-id rol id-del-rol роль 역할",
  language: "language lang idioma язык 언어",
  gpus: "gpus gpu",
  cpu: "cpu cpus cores nucleos ядра 코어",
  memory: "memory memory-gb memory-gib ram ram-gb memoria memoria-gb память 메모리",
  storage:
    "storage storage-gb storage-gib volume almacenamiento almacenamiento-gb volumen хранилище 스토리지 저장-공간",
  members:
    "discord discord-id discord-user discord-username usuario-de-discord id-de-discord member members miembro miembros user user-id username usuario участники 멤버",
};
/** Slack has no roles, and knows people by their e-mail addresses. */
const SLACK_HEADINGS: typeof HEADINGS = {
  ...HEADINGS,
  role: "",
  members:
    "slack slack-id slack-email email e-mail emails e-mails email-address e-mail-address mail correo correo-electronico direccion-de-correo почта эл-почта электронная-почта 이메일 이메일-주소 member members miembro miembros user user-id usuario участники 멤버",
};
const FIELDS = [
  "name",
  "namespace",
  "channel",
  "role",
  "language",
  "gpus",
  "cpu",
  "memory",
  "storage",
  "members",
] as const;

/** What spreadsheets and their users call a row of sums, perhaps with the sum after a colon. */
const TOTAL =
  /^((grand |sub-?)?total(e?s| general)?|suma?|итого?|общий итог|всего|(총 ?)?합계|총계|소계|계)\s*(:.*)?$/iu;
/** `#1` and `# 1` are teams. */
const COMMENT = /^#+(\s+[^\s\d]|$)/;

export interface Roster {
  readonly wishes: readonly GroupSpec[];
  /** The headings of columns that mean nothing to the bot. */
  readonly ignored: readonly string[];
  /** The rows that hold something and are no group, each with its first cell. */
  readonly skipped: readonly { readonly row: number; readonly text: string }[];
  /** The names of a workbook's other sheets. */
  readonly otherSheets: readonly string[];
}

export interface Sheet {
  readonly name: string;
  readonly rows: readonly (readonly string[])[];
}

interface Table extends Sheet {
  readonly header: number;
  readonly columns: Columns;
}

type Columns = ReadonlyMap<Field, number>;

function columnsIn(cells: readonly string[], service: ServiceName): Columns {
  const headings = cells.slice(0, 200).map((cell) => wordsOf(cell.slice(0, 60)));
  return new Map(
    FIELDS.flatMap((field) => {
      const heading = (service === "slack" ? SLACK_HEADINGS : HEADINGS)[field]
        .split(" ")
        .find((known) => headings.includes(known));
      return heading ? [[field, headings.indexOf(heading)] as const] : [];
    }),
  );
}

/** Finds the sheet, and the header in it, that make the most sense. */
function tableIn(sheets: readonly Sheet[], { service }: ChatNames): Table | undefined {
  const readings = sheets.flatMap((sheet) =>
    sheet.rows.slice(0, 30).map((cells, header) => ({ ...sheet, header, columns: columnsIn(cells, service) })),
  );
  const filled = ({ rows, header }: Table): number => rows[header]?.filter(Boolean).length ?? 0;
  return maxBy(
    readings.filter(({ columns }) => columns.has("name")),
    (reading) => reading.columns.size * 1000 + filled(reading),
  );
}

function rowsIn(text: string, delimiter: string): string[][] {
  try {
    return parse(text, {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      to: ROSTER_LIMITS.rows + 1,
    });
  } catch {
    return [];
  }
}

/** Reads a CSV with any usual delimiter. */
export function readRoster(text: string, names: ChatNames): Roster {
  if (text.includes("\0")) throw new UserError(say("roster.notCsv"));
  // csv-parse's own detection throws on any letter beyond ASCII, and splits a single column at a letter.
  const table = tableIn(
    [",", ";", "\t", "|"].map((delimiter) => ({ name: "", rows: rowsIn(unpasted(text), delimiter) })),
    names,
  );
  const used = table?.rows
    .slice(table.header)
    .map((cells, index) => (index === 0 ? cells : [...table.columns.values()].map((at) => cells[at])));
  if (isGarbled(text, used ?? text)) throw new UserError(say("roster.notUtf8"), say("fixed.nothingChanged"));
  const roster = rosterIn(table, names);
  const skipped = roster.skipped.map((row) => (isGarbled(text, row.text) ? { ...row, text: "…" } : row));
  return { ...roster, skipped };
}

/** Reads the sheet of a workbook that has the best header. */
export function readRosterSheets(sheets: readonly Sheet[], names: ChatNames): Roster {
  const table = tableIn(sheets, names);
  const others = sheets.filter(({ rows }) => rows.length > 0 && rows !== table?.rows);
  return { ...rosterIn(table, names), otherSheets: others.map(({ name }) => name) };
}

/** A table has one row a group, or one row a student. Refuses with every row that is wrong. */
function rosterIn(table: Table | undefined, names: ChatNames): Roster {
  const people = names.service === "slack" ? "email" : "discord";
  if (!table) throw new UserError(say("roster.noHeader", { people }));
  const { rows, header, columns } = table;
  if (rows.length > ROSTER_LIMITS.rows) throw tooLong();
  const headings = rows[header] ?? [];
  const ignored = headings
    .filter((heading, index) => heading.trim() && ![...columns.values()].includes(index))
    .map((heading) => heading.trim().slice(0, 40));
  const problems = ignored.flatMap((heading) => suspicion(heading, columns.has("members") ? undefined : people));

  const wishes = new Map<string, GroupSpec>();
  const skipped: { row: number; text: string }[] = [];
  for (const [index, cells] of rows.entries()) {
    const first = cells.find((cell) => cell.trim())?.trim();
    if (!first || index === header) continue;
    const typed: TypedGroup = Object.fromEntries([...columns].map(([field, at]) => [field, cells[at]?.trim()]));
    const read = readGroupSpec(typed, names);
    const isHeader = [...columns.values()].every((at) => wordsOf(cells[at] ?? "") === wordsOf(headings[at] ?? ""));
    // A row with members, or anything else that cannot be summed, is a team that is called "Total".
    const isTotal =
      TOTAL.test(read.groupSpec.name || first) && read.groupSpec.members.length === 0 && !hasPlace(typed, names);
    if (index < header || isHeader || isTotal || COMMENT.test(first) || !Object.values(typed).some(Boolean)) {
      skipped.push({ row: index + 1, text: first.slice(0, 40) });
      continue;
    }
    const key = likeness(read.groupSpec.name);
    const clashes = wishes.has(key) ? merge(wishes, key, read.groupSpec) : (wishes.set(key, read.groupSpec), []);
    const spills = cells.slice(headings.length).some((cell) => cell.trim()) ? [say("roster.spills")] : [];
    problems.push(
      ...[...spills, ...read.problems, ...clashes]
        .slice(0, MAX_PROBLEMS)
        .map((problem) => joined(": ", say("roster.row", { row: String(index + 1) }), problem)),
    );
  }
  if (wishes.size > ROSTER_LIMITS.groups) throw tooLong();
  if (problems.length > 0) throw new UserError(...problems.slice(0, MAX_PROBLEMS), say("fixed.nothingChanged"));
  if (wishes.size === 0) throw new UserError(say("roster.empty"));
  return { wishes: [...wishes.values()], ignored, skipped, otherSheets: [] };
}

const hasPlace = ({ namespace, channel, role }: TypedGroup, names: ChatNames): boolean =>
  [namespace, channel, role].some((cell = "") => /\p{L}/u.test(cell) || names.idIn(cell.replace(/^'|^="(.*)"$/, "$1")));

const tooLong = (): UserError =>
  new UserError(say("roster.tooLong", { groups: ROSTER_LIMITS.groups, rows: ROSTER_LIMITS.rows }));

/** A column that would be ignored, and should not be. */
function suspicion(heading: string, people?: string): Text[] {
  const typed = wordsOf(heading);
  if (typed.includes("kubeconfig")) return [say("roster.kubeconfig")];
  // Beside a `group` column, `name` is the student's and no slip for `namespace`.
  if (typed === "name") return [];
  const meant = nearMiss(typed, present("namespace", "channel", "language", people, "storage"));
  return meant && meant !== typed ? [joined(": ", code(heading), say("settings.didYouMean", { meant }))] : [];
}

/** A later row of the same group adds its members, and may fill in what the earlier ones left open. */
function merge(wishes: Map<string, GroupSpec>, key: string, later: GroupSpec): Text[] {
  const earlier = wishes.get(key) ?? later;
  const given = Object.fromEntries(Object.entries(earlier).filter(([, value]) => value !== undefined));
  wishes.set(key, { ...later, ...given, members: unique([...earlier.members, ...later.members]) });
  return (["namespace", "channel", "role", "language", "gpus", "cpu", "memory", "storage"] as const)
    .filter((field) => earlier[field] !== undefined && later[field] !== undefined && earlier[field] !== later[field])
    .map((field) => say("roster.differs", { field, name: earlier.name }));
}
