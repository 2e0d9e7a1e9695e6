import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DISCORD_NAMES } from "../../src/chat/discord/names.ts";
import { DNS_LABEL } from "../../src/domain/group.ts";
import { UserError } from "../../src/locales/user-error.ts";
import { likeness, namespaceFor } from "../../src/roster/names.ts";
import { readRoster } from "../../src/roster/roster.ts";
import { decodeText } from "../../src/util/text-file.ts";
import { CODE_PAGES } from "../support/code-pages.ts";

const ID = "400000000000000123";
const CLEAN = `group,discord,gpus\nGrupo Ñandú,${ID},2\n"Peña, la",ana.b,\n`;
const read = (text, encoding) => readRoster(decodeText(Buffer.from(text, encoding)), DISCORD_NAMES).wishes;

test("a clean roster gives its groups", () => {
  expect(read(CLEAN)).toEqual([
    { name: "Grupo Ñandú", gpus: 2, members: [ID] },
    { name: "Peña, la", members: ["ana.b"] },
  ]);
});

test.each([
  ["scientific numbers", `group;discord;gpus\nGrupo Ñandú;${ID};2,00E+00\nPeña, la;ana.b;\n`],
  ["semicolons", `GRUPO;Discord;GPUs\r\nGrupo Ñandú;${ID};2,0\r\nPeña, la;@Ana.B;\r\n`],
  ["tabs and UTF-16", `\ufeffGroup\tDiscord ID\tGPU\r\nGrupo Ñandú\t'${ID}\t2\r\nPeña, la\tana.b\t\r\n`, "utf16le"],
  ["a BOM, a title, blank rows and a total", `\ufeffsep=,\nGrupos 2026,,\n,,\n\n${CLEAN},,\nTotal,,2\n`],
  ["a title that is a heading too", `Grupos\n${CLEAN}`],
  ["decomposed accents and no-break spaces", CLEAN.normalize("NFD").replace("Grupo ", " Grupo\u00a0")],
  ["a code fence and full-width digits", `\`\`\`csv\n${CLEAN.replace(",2", ",２")}\`\`\``],
  ["an id kept as a formula", CLEAN.replace(ID, `"=""${ID}"""`)],
  [
    "a student's name beside the group's",
    `Nombre,Grupo,Usuario,GPUs\nA,Grupo Ñandú,${ID},\nB,"Peña, la",ana.b,\nC,grupo nandu,,2`,
  ],
])("%s give the same", (_, text, encoding) => {
  expect(read(text, encoding)).toEqual(read(CLEAN));
});

test.each([
  ["group,role\na,1.23E+17", /Row 2: 1.23E\+17 is an id that a spreadsheet has rounded/],
  ["group;discord\na;4,00E+17", /Row 2: 4,00E\+17 is an id that a spreadsheet has rounded/],
  ["group,channel\n\na,12345", /Row 3: 12345 is not a Discord id/],
  ["group,discord\na,ana\n,bob", /Row 3: .*merged cells/],
  ["group,discord\na,ana,bob", /Row 2: It has more cells/],
  ["group,discord\na,José", /no Discord user name/],
  ["group,gpus\na,1\nA,2", /earlier row gives a another gpus/],
  ["group,gpus,language,namespace\na,two,fr,a_b", /cannot name a namespace[^]*do not speak fr[^]*not a whole number/],
  ["group,namspace\na,b", /Did you mean namespace/],
  ["group,kubeconfig\na,a.yaml", /only from the settings file/],
  ["a\nb", /no column headed group/],
  ['group\n"a', /no quote is left open/],
  ["group\n", /no groups/],
  ["%PDF\0", /Save as, then .*CSV UTF-8/],
  [`group\n${Array.from({ length: 201 }, (_, index) => `g${index}`).join("\n")}`, /200 groups/],
  [`group\n${"a\n".repeat(5001)}`, /5,?000 rows at most. Split it/],
])("a roster that is wrong says where and how to mend it (%#)", (text, reason) => {
  expect(() => read(text)).toThrow(reason);
});

test.each([
  ["ru", "group\nГруппа А\nГруппа Б"],
  ["ru", "Группа;Участники\nA;ana.b"],
  ["ru", "group;Участники\nA;ana.b"],
  ["ko", "group\n1조\n2조"],
  // The bytes of this name happen to be valid UTF-8 for another.
  ["ko", "group,note\n체,가"],
  ["es", CLEAN],
])("a roster in the code page of %s is refused, and never garbled (%#)", (language, text) => {
  expect(() => read(CODE_PAGES[language](text))).toThrow(/not saved as UTF-8.*CSV UTF-8/);
});

test("a code page does no harm in a title, or in a column that is ignored", () => {
  const text = "Comisión 2026;;\r\nNombre;Grupo;Discord\r\nJosé;Grupo 1;jose.p\r\n";
  expect(read(CODE_PAGES.es(text))).toEqual([{ name: "Grupo 1", members: ["jose.p"] }]);
});

const namesIn = (text) => read(text).map(({ name }) => name);

test("a team is kept whatever its name starts with", () => {
  const teams = ["Total Recall", "#1", "# 2", "#hashtag", "Итоговый проект", "합계왕", "Dev 👩‍💻"];
  expect(namesIn(`group\n${teams.join("\n")}`)).toEqual(teams);
  expect(namesIn("group,discord\nTotal,ana.b\nGroup,bob")).toEqual(["Total", "Group"]);
  expect(namesIn("PK,group\n1,a")).toEqual(["a"]);
});

test.each([
  ...["Total", "TOTAL:", "Grand Total", "Total general", "Итого", "Общий итог", "합계", "총합계", "# a comment"].map(
    (label) => [label, `,${label},,2`],
  ),
  ["Total", "Total,,40,2"],
  ["student", "student,group,discord,gpus"],
  ["Ana has no group yet", "Ana has no group yet,,,"],
])("the row of %s is no group, and is listed as skipped (%#)", (text, row) => {
  const { wishes, skipped } = readRoster(`student,group,discord,gpus\nBob,a,bob,2\n,,,\n${row}`, DISCORD_NAMES);
  expect([wishes.map(({ name }) => name), skipped]).toEqual([["a"], [{ row: 4, text }]]);
});

test("names that differ in their signs are different groups, in different namespaces", () => {
  const names = ["C", "C++", "C#", "A", "A*", "A+", "Team 🔴", "Team 🔵"];
  expect(namesIn(`group\n${names.join("\n")}\nc++\nteam-🔴`)).toEqual(names);
  expect(names.slice(0, 3).map(namespaceFor)).toEqual(["c", "c-plus-plus", "c-sharp"]);
  expect(new Set(names.map(namespaceFor)).size).toBe(names.length);
});

test("any text gives groups with distinct names, or a refusal", async () => {
  const pieces = fc.constantFrom("group", "discord", "role", ",", ";", "\t", "\n", '"', " ", ID, "ñ", "1E+17");
  await fc.assert(
    fc.property(
      fc.array(fc.oneof(pieces, fc.string({ unit: "binary", maxLength: 3 })), { size: "medium" }),
      (parts) => {
        let names = [];
        try {
          names = read(`group\n${parts.join("")}`).map(({ name }) => likeness(name));
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
        }
        expect(new Set(names).size).toBe(names.length);
      },
    ),
  );
});

test("every name gives a namespace that Kubernetes takes, and names that differ give different ones", async () => {
  expect(["Grupo Ñandú", "7", "Группа 1"].map(namespaceFor)).toEqual([
    "grupo-nandu",
    "group-7",
    expect.stringMatching(/^group-1-\w+$/),
  ]);
  expect(new Set(["Группа А", "Группа Б", "1조", "1팀", "1"].map(namespaceFor)).size).toBe(5);
  await fc.assert(
    fc.property(
      fc.string({
        unit: fc.oneof(fc.constantFrom("a", "-", "1"), fc.string({ unit: "binary", minLength: 1, maxLength: 1 })),
        maxLength: 63,
        size: "max",
      }),
      (name) => {
        expect(namespaceFor(name)).toMatch(DNS_LABEL);
      },
    ),
  );
});

test.each([
  ["cpu,memory,storage\n16,32Gi,1Ti", { cpu: 16_000, memory: 32 * 2 ** 30, storage: 2 ** 40 }],
  ['Núcleos,RAM (GB),Almacenamiento\n"0,5",8,"1,5 tb"', { cpu: 500, memory: 8 * 2 ** 30, storage: 1.5e12 }],
  ["CPUs,Память,Volume\n500m,16 ГБ,None", { cpu: 500, memory: 16e9, storage: 0 }],
])("sizes are read as people write them: %j", (text, sizes) => {
  expect(read(`group,${text.replace("\n", "\na,")}`)).toEqual([{ name: "a", members: [], ...sizes }]);
});

test.each([
  ["cpu", "0", /not a number of CPU cores/],
  ["cpu", "1.000", /not a number of CPU cores/],
  ["memory", "8192", /not an amount of memory/],
  ["memory", "16m", /not an amount of memory/],
  ["storage", "-5Gi", /not a volume's size/],
  ["storage", "1Gi\na,2Gi", /another storage/],
])("%s %j is refused", (column, value, reason) => {
  expect(() => read(`group,${column}\na,${value}`)).toThrow(reason);
});
