import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { withoutOutputs } from "../../runs/notebook.ts";
import { asUnixText } from "../../runs/source.ts";
import type { Attachment, NamedFile } from "../../util/files.ts";
import { SOURCE_LIMITS } from "../../util/transfer.ts";
import { readUploads } from "../uploads.ts";

const fits = (files: readonly NamedFile[]): boolean =>
  files.reduce((bytes, { data }) => bytes + data.length, 0) <= SOURCE_LIMITS.bytes;

/** Reads a run's attachment. Notebooks are saved with their pictures, which are dropped if they leave no room. */
export async function readSource(file: Attachment): Promise<NamedFile[]> {
  const whole = await readUploads(file, { ...SOURCE_LIMITS, notebookBytes: file.maxSize });
  const files = fits(whole) ? whole : whole.map(withoutOutputs);
  if (!fits(files)) throw new UserError(say("upload.tooLarge", { name: file.name.slice(0, 100), max: "1 MB" }));
  return files.map(asUnixText);
}
