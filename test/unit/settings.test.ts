import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { loadEnvironment } from "../../src/config/environment.ts";
import { loadSettings } from "../../src/config/settings.ts";
import { brokenImageRules } from "../../src/scheduler/house-rules.ts";
import { group } from "../support/builders.ts";
import { scratchFolder } from "../support/cli.ts";
import { CODE_PAGES } from "../support/code-pages.ts";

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
  const { server, staff, groups, dataDir, timing } = load(CLEAN);
  expect([server, staff]).toEqual([
    "100000000000000001",
    { channel: "200000000000000009", role: "300000000000000009" },
  ]);
  expect(groups[0].rules).toEqual({
    defaultTime: 30 * 60_000,
    mostWaiting: 50,
    longestTime: Infinity,
    mostGpus: Infinity,
    largestImage: Infinity,
    mostDisk: 100 * 2 ** 30,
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
  ["200000000000000002", "200000000000000009", /:8: groups\[1\]\.channel: 200000000000000009 is the staff's.*Ñandú/],
  ["200000000000000002", "200000000000000001", /:8: .*grupo-a and Grupo Ñandú .* channel 200000000000000001/],
  ["name: Grupo Ñandú", "name: grupo-a", /:6: groups\[1\]\.name: .*grupo-a already/],
  [/2024([^]*)kubeconfig: b.yaml/, "grupo-a$1", /:7: .*grupo-a and Grupo Ñandú .* namespace grupo-a/],
  ["language: es", "prometheus: http://u:50%off@host", /^[^@]*:2: prometheus: [^@]*%25[^@]*$/],
  ["language: es", "prometheus: http://u:12#34@host", /:2: prometheus: .*%23/],
  ["language: es", "rules: { defaultTime: 14d }", /:2: rules\.defaultTime: .*7 days/],
  ["    role:\n", "    rules: { longestTime: 8d }\n", /:9: groups\[1\]\.rules\.longestTime: .*7 days/],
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

test("a code page is refused where it would garble a value, and harmless in a comment", () => {
  expect(() => load(CODE_PAGES.es(CLEAN))).toThrow(/gpubot.yaml is not saved as UTF-8/);
  expect(() => load(Buffer.from(CLEAN, "utf16le"))).toThrow(/gpubot.yaml is not saved as UTF-8/);
  expect(load(CODE_PAGES.ru("# Настройки\nguild: 100000000000000001")).server).toBe("100000000000000001");
});

test("Docker Hub's old name is read as its usual one", () => {
  const { registries, groups } = load(
    `${CLEAN}registries: [index.docker.io]\nrules: { allowedImages: [index.docker.io/nvidia/*] }`,
  );
  expect([registries[0].host, groups[0].rules.allowedImages]).toEqual(["docker.io", ["docker.io/nvidia/*"]]);
  expect(brokenImageRules("index.docker.io/nvidia/cuda", group({ rules: { allowedImages: ["nvidia/*"] } }))).toEqual(
    [],
  );
});

test("a bare % in Valkey's password is refused with its fix", () => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("REDIS_URL", "redis://:50%off@127.0.0.1");
  expect(loadEnvironment).toThrow(/^REDIS_URL: .*%25/);
  vi.stubEnv("REDIS_URL", "redis://:50%25off@127.0.0.1");
  expect(loadEnvironment().REDIS_URL).toBe("redis://:50%25off@127.0.0.1");
});

test("a group's storage replaces, adds to or lifts that of all groups", () => {
  const groups = ["", "none", "1Ti", "{ claim: lab }"].map(
    (storage, index) => `  - name: g${index}\n    channel: 20000000000000000${index}\n    storage: ${storage}`,
  );
  const settings = load(
    `guild: 100000000000000001\nstorage: { size: 100Gi, class: nfs, image: "mirror/busybox:1" }\ngroups:\n${groups.join("\n")}`,
  );
  const made = { claim: "gpubot-data", class: "nfs", image: "mirror/busybox:1" };
  expect(settings.groups.map(({ storage }) => storage)).toEqual([
    { ...made, size: 100 * 2 ** 30 },
    undefined,
    { ...made, size: 2 ** 40 },
    { claim: "lab", image: made.image },
  ]);
});

test.each([
  ["{ size: 100 }", /storage.size: Give a size with its unit/],
  ["{ class: nfs }", /storage: Give either size/],
  ["{ size: 1Gi, claim: lab }", /storage: Give either size/],
  ["{ size: 1Gi, clas: nfs }", /Did you mean class/],
])("storage: %s is refused", (storage, reason) => {
  expect(() => load(`${CLEAN}storage: ${storage}`)).toThrow(reason);
});
