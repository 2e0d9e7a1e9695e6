import type { RunResults } from "../answers/files.ts";
import type { Results } from "../answers/runs.ts";
import { type LeftOut, RESULT_LIMITS } from "../domain/run.ts";
import { shownPath } from "../domain/storage.ts";
import { atMost, code, joined, say, type Text } from "../locales/phrase.ts";
import { showBytes } from "../snapshot/quantity.ts";
import { present } from "../util/collections.ts";
import { baseName, isPicture } from "../util/files.ts";
import type { Card, CardFile } from "./card.ts";

const MAX_FILES = 9;

const sized = (name: string, size: number): Text => joined(" ", code(name), `(${showBytes(size)})`);

/** `folder` is where the group's volume has these files, if it does. */
export function leftOutLines({ files, count, cut }: LeftOut, folder?: string): Text[] {
  const more = count > files.length ? [say("list.more", { count: count - files.length })] : [];
  const values = {
    files: [...files.map(({ name, size }) => sized(name, size)), ...more],
    bytes: showBytes(RESULT_LIMITS.bytes),
    max: RESULT_LIMITS.files,
  };
  return present(
    count > 0 && say(folder === undefined ? "results.leftOut" : "results.tooLarge", values),
    cut && say("results.cut"),
    (count > 0 || cut) && folder !== undefined && keptLine(folder),
  );
}

export const keptLine = (folder: string): Text => say("results.kept", { path: shownPath(folder) });

/** Attaches each file separately if a message can carry them all, and otherwise the zip with the pictures beside it. */
export function attached({ files, archive }: Results, zipName: string): readonly CardFile[] {
  if (files.length <= MAX_FILES && files.every(({ name, data }) => !name.includes("/") && data.length > 0))
    return files;
  const pictures = files.filter(({ name, data }) => isPicture(name) && data.length > 0).slice(0, MAX_FILES - 1);
  return [...pictures.map(({ name, data }) => ({ name: baseName(name), data })), { name: zipName, data: archive }];
}

export function resultsCard(id: string, results: RunResults): Card {
  const { files, leftOut, lostAttempt, folder } = results;
  const names = atMost(
    12,
    files.map(({ name, data }) => sized(name, data.length)),
  );
  return {
    tone: leftOut.count > 0 || leftOut.cut ? "waiting" : "neutral",
    title: lostAttempt ? say("results.ofAttempt", { id, number: lostAttempt }) : say("results.title", { id }),
    sections: [{ lines: [names, ...leftOutLines(leftOut, folder)] }],
    files: attached(results, `${id}.zip`),
  };
}
