import { readFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { z } from "zod";
import { ROOT } from "#bin/launch.js";
import type { Command } from "../commands/command.ts";
import { handlers } from "../commands/index.ts";
import { settingsFile } from "../src/config/schema.ts";
import { phraseKeyOf, type Text } from "../src/locales/phrase.ts";
import { plainWords } from "../src/locales/wording.ts";

// The files that follow from the definitions. `npm run docs` writes them, and a test fails while they are behind.

const textOf = (file: string): string => readFileSync(join(ROOT, file), "utf8");
const english = (text: Text): string => plainWords(text, { language: "en", namespaces: [] }).replaceAll("|", "\\|");

function commandTable(parent: string, commands: readonly Command[]): string {
  const rows = commands.flatMap(({ name, description, options }) => [
    `| \`/${parent} ${name}\` | | ${english(description)} |`,
    ...Object.entries(options).map(
      ([option, { required, description: about }]) =>
        `| | \`${option}\`${required ? " (required)" : ""} | ${english(about)} |`,
    ),
  ]);
  return ["| Command | Option | |", "| - | - | - |", ...rows].join("\n");
}

function commandsPage(): string {
  const tables = {
    gpu: commandTable("gpu", handlers.commands),
    "gpu-admin": commandTable("gpu-admin", handlers.staffCommands),
  };
  return Object.entries(tables).reduce(
    (page, [name, table]) =>
      page.replace(
        new RegExp(`(<!-- /${name}: npm run docs -->)[^]*?(<!-- end -->)`),
        (_, open, close) => `${open}\n\n${table}\n\n${close}`,
      ),
    textOf("docs/commands.md"),
  );
}

/** What the manual's tables say of a key, by its name within its section. */
function meaningOf(path: readonly string[]): string | undefined {
  const rows = ["docs/settings.md", "docs/line.md"]
    .flatMap((file) => textOf(file).split("\n"))
    .map((row) => row.split("|").map((cell) => cell.trim()));
  const cells = [path.slice(-2).join("."), path.at(-1)]
    .map((key) => rows.find(([, first = "", , meaning]) => meaning && first.split(", ").includes(`\`${key}\``)))
    .find(Boolean);
  return cells && `${cells[3]?.replaceAll(/\[(.*?)\]\(.*?\)/g, "$1")}. Default: ${cells[2] || "none"}`;
}

function settingsSchema(): string {
  const schema = z.toJSONSchema(settingsFile, {
    io: "input",
    target: "draft-7",
    override({ jsonSchema, path }) {
      const keys = path.filter((_, index) => path[index - 1] === "properties").map(String);
      // The bot reads every scalar as text, where an editor takes `8` for a number and `true` for a boolean.
      if (jsonSchema.type === "string" && !jsonSchema.enum)
        Object.assign(jsonSchema, { type: ["string", "number", "boolean"] });
      // The word `none` is read as null.
      if (jsonSchema.type === "null") Object.assign(jsonSchema, { type: undefined, enum: [null, "none"] });
      if (path.at(-2) === "properties") jsonSchema.description = meaningOf(keys);
      delete jsonSchema.default;
    },
  });
  return JSON.stringify({ title: "gpubot.yaml", ...schema, oneOf: [{ required: ["guild"] }, { required: ["slack"] }] });
}

/** The program `gpu` starts too slowly if it loads the commands themselves, with all that they use. */
function clientDefinitions(): string {
  const said = (text: Text): string => `say("${phraseKeyOf(text)}")`;
  const commands = handlers.commands.map(({ name, description, options }) => {
    const flags = Object.entries(options).map(
      ([flag, option]) =>
        `"${flag}": { type: "${option.type}", description: ${said(option.description)}${option.required ? ", required: true" : ""} }`,
    );
    return `{ name: "${name}", description: ${said(description)}, flags: { ${flags.join()} } }`;
  });
  const actions = Object.entries(handlers.buttons).flatMap(([action, { isForStaff, form }]) =>
    isForStaff || form ? [] : action,
  );
  return `// \`npm run docs\` writes this file from the definitions in commands/.
    import { say } from "../locales/phrase.ts";
    import type { Definition } from "./subcommand.ts";

    export const DEFINITIONS: readonly Definition[] = [${commands.join()}];

    /** The buttons that a member may press, and that open no form. */
    export const ACTIONS: readonly string[] = ${JSON.stringify(actions)};`;
}

/** By their paths in the repository. */
export async function referenceFiles(): Promise<[file: string, text: string][]> {
  const files = {
    "docs/commands.md": commandsPage(),
    "deploy/gpubot.schema.json": settingsSchema(),
    "src/client/definitions.ts": clientDefinitions(),
  };
  const options = await resolveConfig(join(ROOT, "package.json"));
  return Promise.all(
    Object.entries(files).map(async ([filepath, text]) => [filepath, await format(text, { ...options, filepath })]),
  );
}
