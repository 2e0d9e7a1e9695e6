import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { atMost, duration, say } from "../../src/locales/phrase.ts";
import { catalogues, compile } from "../../src/locales/wording.ts";
import { words } from "../support/builders.ts";

const keys = Object.keys(catalogues.en);

function placeholders(elements) {
  return elements.flatMap(({ type, value, children, options }) => [
    ...(type !== 0 && value && !children ? [value] : []),
    ...placeholders(children ?? Object.values(options ?? {}).flatMap((option) => option.value)),
  ]);
}

test.each(Object.keys(catalogues))("%s has every key, with the placeholders of the English", (language) => {
  const shape = (tongue) =>
    Object.fromEntries(keys.map((key) => [key, new Set(placeholders(compile(key, tongue).getAst()))]));
  expect(Object.keys(catalogues[language])).toEqual(keys);
  expect(shape(language)).toEqual(shape("en"));
});

test.each(["es", "ru", "ko"])("%s leaves no sentence in English", (language) => {
  const isSentence = (text) => /\b[a-z]+ [a-z]+ [a-z]+\b/.test(text.replaceAll(/`[^`]*`|\{[^{}]*\}/g, ""));
  expect(
    keys.filter((key) => isSentence(catalogues.en[key]) && catalogues[language][key] === catalogues.en[key]),
  ).toEqual([]);
});

test("every key is used", () => {
  const files = globSync("{src,commands}/**/*.ts").filter((file) => !/locales.[a-z]{2}\b/.test(file));
  const source = files.map((file) => readFileSync(file, "utf8")).join();
  const values = new Set(source.match(/(?<=")[\w-]+(?=")|[\w-]+(?=:)/g));
  const literals = new Set(source.match(/(?<=")[\w.-]+(?=")/g));
  // A key that is put together needs its start in a template, and its end as a value somewhere.
  const isBuilt = (key) =>
    [...key.matchAll(/\./g)].some(
      ({ index }) => source.includes(`\`${key.slice(0, index)}.\${`) && values.has(key.slice(index + 1)),
    );
  expect(keys.filter((key) => !literals.has(key) && !isBuilt(key))).toEqual([]);
});

test.each([
  [
    say("line.summary", { ahead: 1, place: 2 }),
    "It is 2nd in line, behind 1 run.",
    "Es la 2.ª de la fila, detrás de 1 ejecución.",
  ],
  [
    say("line.summary", { ahead: 2, place: 3 }),
    "It is 3rd in line, behind 2 runs.",
    "Es la 3.ª de la fila, detrás de 2 ejecuciones.",
  ],
  [atMost(3, ["a", "b", "c", "d"]), "a, b and 2 more", "a, b y 2 más"],
  [duration(7_500_000), "2 hr 5 min", "2 h 5 min"],
  [say("logs.title", { name: "{name} <b>" }), "Log of {name} <b>", "Log de {name} <b>"],
])("wording (%#)", (text, english, spanish) => {
  expect([words(text), words(text, { language: "es" })]).toEqual([english, spanish]);
});

test("no key stands in two catalogues, where the later would silently win", async () => {
  const files = globSync("src/locales/en/*.ts")
    .map((file) => basename(file, ".ts"))
    .filter((name) => name !== "index");
  const parts = await Promise.all(files.map((name) => import(`../../src/locales/en/${name}.ts`)));
  const all = parts.flatMap((part) => Object.values(part).flatMap(Object.keys));
  expect(all.filter((key, index) => all.indexOf(key) < index)).toEqual([]);
});
