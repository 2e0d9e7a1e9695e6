import { z } from "zod";
import { extensionOf, type NamedFile } from "../util/files.ts";
import { decodeText } from "../util/text-file.ts";

const notebook = z.looseObject({
  nbformat: z.number(),
  metadata: z.looseObject({}),
  cells: z.array(z.looseObject({ cell_type: z.string() })),
});

export function readNotebook({ name, data }: NamedFile): z.infer<typeof notebook> | undefined {
  try {
    return extensionOf(name) === ".ipynb" ? notebook.parse(JSON.parse(decodeText(data))) : undefined;
  } catch {
    return undefined;
  }
}

/** Returns a notebook without what its last run left in it, and any other file as it is. */
export function withoutOutputs(file: NamedFile): NamedFile {
  const saved = readNotebook(file);
  if (!saved) return file;
  const cells = saved.cells.map((cell) => (cell.cell_type === "code" ? { ...cell, outputs: [] } : cell));
  const metadata = { ...saved.metadata, widgets: undefined };
  return { ...file, data: Buffer.from(JSON.stringify({ ...saved, metadata, cells })) };
}
