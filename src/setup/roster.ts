import { parse } from "csv-parse/sync";
import { code, joined, say, type Text } from "../locales/phrase.ts";
import { Refusal } from "../locales/refusal.ts";
import { maxBy, unique } from "../model/collections.ts";
import { nearMiss } from "../model/near-miss.ts";
import { unpasted } from "../support/yaml.ts";
import { likeness } from "./names.ts";
import { type Field, readWish, type Typed, type Wish } from "./wish.ts";

/** A Discord server has 250 roles at most. */
export const ROSTER_LIMITS = { bytes: 1_000_000, groups: 200, rows: 5000 };
const MOST_PROBLEMS = 15;

/** The headings of each column, best first: beside a `group` column, `name` is the student's. */
const HEADINGS: Readonly<Record<Field, string>> = {
  name: "group group-name grupo nombre-del-grupo nombre-de-grupo groups grupos team team-name equipo группа команда 그룹 조 팀 name nombre название 이름",
  namespace: "namespace",
  channel: "channel channel-id canal id-del-canal канал 채널",
  role: "role role-id rol id-del-rol роль 역할",
  language: "language lang idioma язык 언어",
  gpus: "gpus gpu",
  members:
    "discord discord-id discord-user discord-username usuario-de-discord id-de-discord member members miembro miembros user user-id username usuario участники 멤버",
};
const FIELDS = ["name", "namespace", "channel", "role", "language", "gpus", "members"] as const;

export interface Roster {
  readonly wishes: readonly Wish[];
  /** The headings of columns that mean nothing to the bot. */
  readonly ignored: readonly string[];
}

type Columns = ReadonlyMap<Field, number>;

function columnsIn(cells: readonly string[]): Columns {
  const headings = cells.slice(0, 200).map((cell) => likeness(cell.slice(0, 60)));
  return new Map(
    FIELDS.flatMap((field) => {
      const heading = HEADINGS[field].split(" ").find((known) => headings.includes(known));
      return heading ? [[field, headings.indexOf(heading)] as const] : [];
    }),
  );
}

/** The rows under the delimiter, and the header, that make the most sense of the text. */
function tableIn(text: string): { rows: string[][]; header: number; columns: Columns } | undefined {
  const readings = [",", ";", "\t", "|"].flatMap((delimiter) => {
    const rows = rowsIn(text, delimiter);
    return rows.slice(0, 30).map((cells, header) => ({ rows, header, columns: columnsIn(cells) }));
  });
  const filled = ({ rows, header }: (typeof readings)[number]): number => rows[header]?.filter(Boolean).length ?? 0;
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

/** One row a group, or one row a student. Refuses with every row that is wrong. */
export function readRoster(text: string): Roster {
  if (text.startsWith("PK") || text.includes("\0")) throw new Refusal(say("roster.notCsv"));
  const table = tableIn(unpasted(text));
  if (!table) throw new Refusal(say("roster.noHeader"));
  const { rows, header, columns } = table;
  if (rows.length > ROSTER_LIMITS.rows) throw tooLong();
  const headings = rows[header] ?? [];
  const ignored = headings
    .filter((heading, index) => heading.trim() && ![...columns.values()].includes(index))
    .map((heading) => heading.trim().slice(0, 40));
  const problems = ignored.flatMap(suspicion);

  const wishes = new Map<string, Wish>();
  for (const [index, cells] of rows.entries()) {
    const typed: Typed = Object.fromEntries([...columns].map(([field, at]) => [field, cells[at]?.trim()]));
    const isHeading = likeness(typed.name ?? "") === likeness(headings[columns.get("name") ?? 0] ?? "");
    if (
      index <= header ||
      isHeading ||
      !Object.values(typed).some(Boolean) ||
      /^(total(es|s)?|итого|합계)\b|^#/iu.test(typed.name ?? "")
    )
      continue;
    const read = readWish(typed);
    const key = likeness(read.wish.name);
    const clashes = wishes.has(key) ? merge(wishes, key, read.wish) : (wishes.set(key, read.wish), []);
    const spills = cells.slice(headings.length).some((cell) => cell.trim()) ? [say("roster.spills")] : [];
    problems.push(
      ...[...spills, ...read.problems, ...clashes]
        .slice(0, MOST_PROBLEMS)
        .map((problem) => joined(": ", say("roster.row", { row: String(index + 1) }), problem)),
    );
  }
  if (wishes.size > ROSTER_LIMITS.groups) throw tooLong();
  if (problems.length > 0) throw new Refusal(...problems.slice(0, MOST_PROBLEMS), say("fixed.nothingChanged"));
  if (wishes.size === 0) throw new Refusal(say("roster.empty"));
  return { wishes: [...wishes.values()], ignored };
}

const tooLong = (): Refusal =>
  new Refusal(say("roster.tooLong", { groups: ROSTER_LIMITS.groups, rows: ROSTER_LIMITS.rows }));

/** A column that would be ignored, and should not be. */
function suspicion(heading: string): Text[] {
  const typed = likeness(heading);
  if (typed.includes("kubeconfig")) return [say("roster.kubeconfig")];
  const meant = nearMiss(typed, ["namespace", "channel", "language", "discord"]);
  return meant && meant !== typed ? [joined(": ", code(heading), say("settings.didYouMean", { meant }))] : [];
}

/** A later row of the same group adds its members, and may fill in what the earlier ones left open. */
function merge(wishes: Map<string, Wish>, key: string, later: Wish): Text[] {
  const earlier = wishes.get(key) ?? later;
  const given = Object.fromEntries(Object.entries(earlier).filter(([, value]) => value !== undefined));
  wishes.set(key, { ...later, ...given, members: unique([...earlier.members, ...later.members]) });
  return (["namespace", "channel", "role", "language", "gpus"] as const)
    .filter((field) => earlier[field] !== undefined && later[field] !== undefined && earlier[field] !== later[field])
    .map((field) => say("roster.differs", { field, name: earlier.name }));
}
