import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { loadSettings } from "../../src/config/settings.ts";
import { scratchFolder } from "../support/cli.ts";

const CLEAN = `guild: 100000000000000001
language: es
staff: { channel: "200000000000000009", role: 300000000000000009 }
groups:
  - { name: grupo-a, channel: 200000000000000001, role: 300000000000000001 }
  - name: Grupo Ñandú
    namespace: 2024
    channel: 200000000000000002
    role:
    kubeconfig: b.yaml
`;

function load(content, file = join(scratchFolder(), "gpubot.yaml")) {
  writeFileSync(file, content);
  return loadSettings(file);
}

test("ids keep every digit, and defaults and paths are filled in", () => {
  const { guild, staff, groups, dataDir, timing } = load(CLEAN);
  expect([guild, staff]).toEqual(["100000000000000001", { channel: "200000000000000009", role: "300000000000000009" }]);
  expect(groups[0].rules).toEqual({
    defaultTime: 30 * 60_000,
    mostWaiting: 50,
    longestTime: Infinity,
    mostGpus: Infinity,
    largestImage: Infinity,
    sweepAfter: Infinity,
  });
  expect(groups).toMatchObject([
    {
      name: "grupo-a",
      namespace: "grupo-a",
      channel: "200000000000000001",
      role: "300000000000000001",
      language: "es",
      runtimeClass: "auto",
    },
    {
      name: "Grupo Ñandú",
      namespace: "2024",
      channel: "200000000000000002",
      kubeconfig: join(dirname(dataDir), "b.yaml"),
      language: "es",
      runtimeClass: "auto",
    },
  ]);
  expect(timing).toMatchObject({ outageAfter: 10_000, startTimeout: 60_000 });
});

test("a group's rules override the course's, and `none` lifts one", () => {
  const { groups } = load(
    `rules: { longestTime: 10m, mostGpus: 1, largestImage: 5 GB }\n${CLEAN.replace("    role:\n", "    rules: { mostGpus: none, longestTime: 2h }\n")}`,
  );
  expect(groups.map(({ rules }) => rules)).toMatchObject([
    { defaultTime: 600_000, longestTime: 600_000, mostGpus: 1, largestImage: 5e9 },
    { defaultTime: 1_800_000, longestTime: 7_200_000, mostGpus: Infinity, largestImage: 5e9 },
  ]);
});

test("the example is valid", () => {
  expect(loadSettings("deploy/gpubot.example.yaml").groups).toHaveLength(2);
});

test.each([
  ["a BOM and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(CLEAN, "latin1")],
  ["no-break spaces", CLEAN.replaceAll("  ", "\u00a0\u00a0")],
])("a file with %s reads the same", (_, content) => {
  const file = join(scratchFolder(), "gpubot.yaml");
  expect(load(content, file)).toEqual(load(CLEAN, file));
});

test.each([
  ["guild: 100000000000000001\n", "", /:1: guild: is missing\. Give a Discord id/],
  ["guild: 100000000000000001", "guild: 1.00E+17", /:1: guild: A spreadsheet has rounded/],
  ["language: es", "langauge: es", /:2: langauge: .*Did you mean language\?/],
  ["language: es", "language: fr", /:2: language: Give en, es, ru or ko/],
  ["language: es", "timezone: Buenos Aires", /:2: timezone: Give an IANA time zone/],
  ["language: es", "timing: { sweep: 5 }", /:2: timing\.sweep: Give a time/],
  ["    namespace: 2024\n", "", /:6: groups\[1\]\.name: .*add a key such as namespace/],
  ["200000000000000002", "200000000000000009", /:8: groups\[1\]\.channel: This is used above/],
  [
    "    role:\n",
    "    pool: { tolerations: [{ operator: Exists }] }\n",
    /groups\[1\]\.pool\.tolerations\[0\]\.key: is missing/,
  ],
  ["    role:", "\trole:", /:9: this line is indented with a tab/],
  ["language: es", "language: [es", /:\d: this is not valid YAML/],
])("%j changed to %j is refused with its place and fix", (from, to, message) => {
  expect(() => load(CLEAN.replace(from, to))).toThrow(message);
});
