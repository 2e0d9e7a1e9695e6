import writeWorkbook from "write-excel-file/node";
import { expect, test } from "vitest";
import { readRosterFile } from "../../src/app/staff/roster-file.ts";
import { DISCORD_NAMES } from "../../src/chat/discord/names.ts";
import { unzip, zip } from "../../src/system/zip.ts";

const ID = "400000000000000123";
const workbookOf = (sheets) =>
  writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
const read = async (data) => readRosterFile({ name: "groups.xlsx", data: await data }, DISCORD_NAMES);

async function withSheetEdited(edit) {
  const parts = await unzip(await workbookOf({ Groups: [["group", "discord"], ["a"]] }));
  return zip(parts.map(({ name, data }) => ({ name, data: name.endsWith("sheet1.xml") ? edit(String(data)) : data })));
}

test.each([
  ["Group", "Total Recall", "Grand Total"],
  ["Grupo", "Grupo Ñandú", "Total general"],
  ["Группа", "Группа А", "Итого"],
  ["조", "1조", "합계"],
])("a workbook headed %s gives the groups of its CSV", async (heading, name, total) => {
  const rows = [["2026"], [], [heading, "discord", "gpus"], [name, ID, 2], [7, "ana.b"], [total, null, 2]];
  const roster = await read(workbookOf({ Notes: [["read me"]], Groups: rows, Empty: [] }));
  expect(roster).toEqual({
    wishes: [
      { name, members: [ID], gpus: 2 },
      { name: "7", members: ["ana.b"] },
    ],
    skipped: [
      { row: 1, text: "2026" },
      { row: 6, text: total },
    ],
    ignored: [],
    otherSheets: ["Notes"],
  });
  const csv = Buffer.from(rows.map((cells) => cells.join(";")).join("\r\n"));
  expect(await readRosterFile({ name: "groups.csv", data: csv }, DISCORD_NAMES)).toEqual({
    ...roster,
    otherSheets: [],
  });
});

const withRow = (xml) => withSheetEdited((sheet) => sheet.replace("</sheetData>", `${xml}</sheetData>`));

test("empty cells that only have a format may be anywhere", async () => {
  const { wishes } = await read(withRow('<row r="20000"><c r="XFD20000" s="0"/></row>'));
  expect(wishes).toEqual([{ name: "a", members: [] }]);
});

test.each([
  [
    "an id stored as a number",
    () =>
      workbookOf({
        a: [
          ["group", "discord"],
          ["a", Number(ID)],
        ],
      }),
    /Row 2: .*rounded/,
  ],
  ["an error in a cell", () => withRow('<row r="3"><c r="B3" t="e"><v>#N/A</v></c></row>'), /Row 3: #N\/A is no/],
  ["no workbook inside", () => zip([{ name: "a.xml", data: "<a/>" }]), /cannot open that workbook/],
  ["a password", () => Buffer.from("d0cf11e0a1b11ae10000", "hex"), /has a password/],
  ["21 MB when unpacked", () => withSheetEdited((sheet) => sheet + " ".repeat(21e6)), /over 20 MB when unpacked/],
  ["a value in the last cell", () => withRow('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'), /beyond row/],
  ["a row past the last", () => withRow('<row r="999999999"/>'), /beyond row/],
])("a workbook with %s is refused", async (_, make, reason) => {
  await expect(read(make())).rejects.toThrow(reason);
});
