import type { Results } from "../answers/runs.ts";
import { type LeftOut, RESULT_LIMITS } from "../domain/run.ts";
import { atMost, code, joined, say, type Text } from "../locales/phrase.ts";
import { showBytes } from "../snapshot/quantity.ts";
import { present } from "../util/collections.ts";
import { baseName, isPicture } from "../util/files.ts";
import type { Card, CardFile } from "./card.ts";

const MAX_FILES = 9;

const sized = (name: string, size: number): Text => joined(" ", code(name), `(${showBytes(size)})`);

export function leftOutLines({ files, count, cut }: LeftOut): Text[] {
  const more = count > files.length ? [say("list.more", { count: count - files.length })] : [];
  return present(
    count > 0 &&
      say("results.leftOut", {
        files: [...files.map(({ name, size }) => sized(name, size)), ...more],
        bytes: showBytes(RESULT_LIMITS.bytes),
        max: RESULT_LIMITS.files,
      }),
    cut && say("results.cut"),
  );
}

/** Attaches each file separately if a message can carry them all, and otherwise the zip with the pictures beside it. */
export function attached({ files, archive }: Results, zipName: string): readonly CardFile[] {
  if (files.length <= MAX_FILES && files.every(({ name, data }) => !name.includes("/") && data.length > 0))
    return files;
  const pictures = files.filter(({ name, data }) => isPicture(name) && data.length > 0).slice(0, MAX_FILES - 1);
  return [...pictures.map(({ name, data }) => ({ name: baseName(name), data })), { name: zipName, data: archive }];
}

export function resultsCard(id: string, results: Results): Card {
  const { files, leftOut, lostAttempt } = results;
  const names = atMost(
    12,
    files.map(({ name, data }) => sized(name, data.length)),
  );
  return {
    tone: leftOut.count > 0 || leftOut.cut ? "waiting" : "neutral",
    title: lostAttempt ? say("results.ofAttempt", { id, number: lostAttempt }) : say("results.title", { id }),
    sections: [{ lines: [names, ...leftOutLines(leftOut)] }],
    files: attached(results, `${id}.zip`),
  };
}
