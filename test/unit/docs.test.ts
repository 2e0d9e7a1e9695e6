import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { referenceFiles } from "../../scripts/reference.ts";

const textOf = (file) => readFileSync(file, "utf8");

test("the command tables and the JSON Schema are what `npm run docs` writes", async () => {
  for (const [file, text] of await referenceFiles()) expect(textOf(file), file).toBe(text);
});

test("the JSON Schema takes the example, and refuses a misspelt key, a missing one and a wrong choice", () => {
  const validate = new Ajv({ allowUnionTypes: true, validateFormats: false }).compile(
    JSON.parse(textOf("deploy/gpubot.schema.json")),
  );
  const example = parse(textOf("deploy/gpubot.example.yaml"));
  const changes = [
    {},
    { results: false, listen: 9090, rules: { mostGpus: 2 } },
    { rules: { longstTime: "1h" } },
    { guild: undefined },
    { line: { policy: "random" } },
  ];
  expect(changes.map((change) => validate({ ...example, ...change }))).toEqual([true, true, false, false, false]);
});

test("every link between the pages leads to a file and a heading", () => {
  const anchorsOf = (file) =>
    [...textOf(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replaceAll(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = globSync(["*.md", "docs/*.md"]).flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
      const file = path ? join(dirname(page), path) : page;
      return existsSync(file) && (!anchor || anchorsOf(file).includes(anchor)) ? [] : `${page} ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
