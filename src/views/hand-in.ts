import { code, joined, say, type Text } from "../locales/phrase.ts";
import { type Language, plainWords, type Reader, word } from "../locales/wording.ts";
import { type Cell, type HandInInput, handInTable, type Row } from "../profiling/table.ts";
import { groupBy, present, unique } from "../util/collections.ts";
import { cleanText } from "../util/log-text.ts";
import type { Card, Section } from "./card.ts";
import { csvOf, textCell } from "./csv.ts";

const COLUMNS: readonly Text[] = ["GPGPU-Sim", "Accel-Sim", say("handIn.real")];

/** A line of the table. The real GPU has no discrepancy from itself, so those lines are a cell short. */
interface Line {
  readonly label: Text;
  readonly cells: readonly Partial<Cell>[];
  readonly isDiscrepancy?: true;
}

const linesOf = ({ label, simulated, real, discrepancies }: Row): Line[] => [
  { label, cells: [...simulated, real] },
  { label: say("handIn.discrepancy"), cells: discrepancies, isDiscrepancy: true },
];

export function handInCard(input: HandInInput, language: Language): Card {
  const reader: Reader = { language, namespaces: [] };
  const { kernel, rows } = handInTable(input);
  const lines = rows.flatMap(linesOf);
  const title = kernel ? say("handIn.titleFor", { kernel: code(kernel) }) : say("handIn.title");
  const { run } = input;
  const about = present(
    run && joined(" · ", say("handIn.run", { run: code(run.id) }), run.gpuModel),
    run?.isGpuShared && say("handIn.shared"),
  );
  const [gaps, sources] = [notes(lines, false, reader), notes(lines, true, reader)];
  const explanations = present<Section>(
    gaps.length > 0 && { heading: say("handIn.gaps"), lines: gaps },
    sources.length > 0 && { heading: say("handIn.sources"), lines: [...sources, say("handIn.formula")] },
  );
  const shown = grid(lines, reader);
  return {
    tone: gaps.length > 0 || run?.isGpuShared ? "waiting" : "good",
    title,
    sections: [{ lines: about, block: shown.map((cells) => cells.join("  ").trimEnd()).join("\n") }, ...explanations],
    files: [
      { name: "hand-in.md", data: markdown([title, ...about], shown, explanations, reader) },
      { name: "hand-in.csv", data: csv(kernel ?? "", lines, reader) },
    ],
  };
}

/** Each note once, after the cells that it is about: those with a figure, or those without. */
function notes(lines: readonly Line[], filled: boolean, reader: Reader): Text[] {
  const all = lines.flatMap(({ label, cells }) =>
    cells.flatMap(({ value, note }, at) =>
      note && filled === (value !== undefined) ? [{ label, note, column: COLUMNS[at] ?? "" }] : [],
    ),
  );
  return [...groupBy(all, ({ note }) => plainWords(note, reader)).values()].map((same) => {
    const [columns, labels] = [unique(same.map(({ column }) => column)), unique(same.map(({ label }) => label))];
    const where = labels.length > 1 ? columns : joined(", ", same[0].label, columns);
    return say("handIn.note", { where, note: same[0].note });
  });
}

/** Padded, to read well in a fixed-width font. */
function grid(lines: readonly Line[], reader: Reader): string[][] {
  const figure = new Intl.NumberFormat(reader.language, { maximumSignificantDigits: 4, useGrouping: false });
  const percent = new Intl.NumberFormat(reader.language, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    signDisplay: "exceptZero",
    useGrouping: false,
  });
  const texts = [
    ["", ...COLUMNS],
    ...lines.map(({ label, cells, isDiscrepancy }) => [
      joined("", isDiscrepancy && "  ", label),
      ...COLUMNS.map((_, at) => {
        const value = cells[at]?.value;
        if (value === undefined) return cells[at] ? say("handIn.missing") : "";
        return (isDiscrepancy ? percent : figure).format(value);
      }),
    ]),
  ].map((cells) => cells.map((text) => plainWords(text, reader)));
  const width = (at: number): number => Math.max(...texts.map((cells) => widthOf(cells[at] ?? "")));
  const gap = (text: string, at: number): string => " ".repeat(width(at) - widthOf(text));
  return texts.map((cells) => cells.map((text, at) => (at === 0 ? text + gap(text, at) : gap(text, at) + text)));
}

// The cells hold only figures and our own words, so string-width would slow the start for nothing.
/** A Korean syllable takes two columns. */
const widthOf = (text: string): number => text.replaceAll(/\p{Script=Hangul}/gu, "..").length;

function markdown(
  top: readonly Text[],
  shown: readonly string[][],
  sections: readonly Section[],
  reader: Reader,
): string {
  const marked = (text: Text): string =>
    word(text, reader)
      .map((span) => {
        const bare = "text" in span ? cleanText(span.text).replaceAll("\n", " ") : "";
        if (span.type === "code") return `\`${bare.replaceAll("`", "ˋ")}\``;
        const escaped = bare.replaceAll(/[\\`*_~[\]<&|$]/g, "\\$&");
        return span.type === "bold" ? `**${escaped}**` : escaped;
      })
      .join("");
  const rule = (shown[0] ?? []).map(({ length }, at) => (at === 0 ? "-" : ":").padStart(length, "-"));
  const table = shown.toSpliced(1, 0, rule).map((cells) => `| ${cells.join(" | ")} |`);
  const rest = sections.flatMap(({ heading = "", lines = [] }) => [
    `## ${marked(heading)}`,
    lines.map((line) => `- ${marked(line)}`).join("\n"),
  ]);
  return `# ${[...top.map(marked), table.join("\n"), ...rest].join("\n\n")}\n`;
}

function csv(kernel: string, lines: readonly Line[], reader: Reader): string {
  const field = (text: Text): string | number =>
    typeof text === "number" ? Number(text.toPrecision(6)) : textCell(plainWords(text, reader));
  const rows = lines.map(({ label, cells, isDiscrepancy }, index) => [
    kernel,
    joined(", ", isDiscrepancy && lines[index - 1]?.label, label),
    ...COLUMNS.map((_, at) => (cells[at] ? (cells[at].value ?? say("handIn.missing")) : "")),
    joined(" ", ...cells.map(({ note }, at) => note && joined(": ", COLUMNS[at], note))),
  ]);
  const header = [say("handIn.kernel"), say("handIn.figure"), ...COLUMNS, say("handIn.notes")];
  return csvOf([header, ...rows].map((cells) => cells.map(field)));
}
