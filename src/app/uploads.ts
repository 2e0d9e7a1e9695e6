import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { showBytes } from "../snapshot/quantity.ts";
import { entriesOf } from "../system/zip.ts";
import { type Attachment, extensionOf, isSafePath, type NamedFile } from "../util/files.ts";
import { isKubeconfig } from "../util/secrets.ts";
import { decodeText } from "../util/text-file.ts";

export interface UploadLimits {
  /** The limit on all files together, unpacked. It defaults to the largest file that the member could attach. */
  readonly bytes?: number;
  /** If this is set, notebooks count towards it and not towards `bytes`. */
  readonly notebookBytes?: number;
  readonly files: number;
}

/** Matches the files that operating systems, editors and git leave in a folder. */
const LITTER =
  /(^|\/)(__MACOSX|\.git|__pycache__|\.ipynb_checkpoints|\.vs|\.vscode|\.idea)\/|(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)$/;
const MAX_ENTRIES = 20_000;

const budgetOf = (name: string, { notebookBytes }: UploadLimits): "bytes" | "notebookBytes" =>
  notebookBytes && extensionOf(name) === ".ipynb" ? "notebookBytes" : "bytes";

const shortName = (name: string): string => name.slice(0, 100);

export async function readUpload(attachment: Attachment, max = attachment.maxSize): Promise<NamedFile> {
  const name = attachment.name.normalize();
  if (attachment.size > max) throw tooLarge(name, max);
  return checked({ name, data: await attachment.read() });
}

/** Returns the file itself or, for a zip, the files in it. A single top-level folder is stripped. */
export async function readUploads(attachment: Attachment, limits: UploadLimits): Promise<NamedFile[]> {
  const max = { bytes: attachment.maxSize, notebookBytes: 0, ...limits };
  const { isFolder, upload } = attachment;
  if (!isFolder && /^\.(rar|7z|tar|t?gz)$/.test(extensionOf(attachment.name)))
    throw new UserError(say("upload.onlyZip", { name: shortName(attachment.name) }));
  if (!isFolder && extensionOf(attachment.name) !== ".zip")
    return [await readUpload(attachment, max[budgetOf(attachment.name, max)])];
  const archive = await readUpload(attachment);
  const name = shortName(archive.name);
  const found = await unpack(archive, max).catch((error: unknown) => {
    throw error instanceof UserError ? error : new UserError(say("upload.brokenZip", { name }));
  });
  const files = isFolder ? found : withoutOuterFolders(found);
  if (files.length === 0 && !upload) throw new UserError(say("upload.empty", { name }));
  if (files.some((file) => file.name.includes("\ufffd"))) throw new UserError(say("upload.zipNames", { name }));
  return files;
}

function withoutOuterFolders(files: NamedFile[]): NamedFile[] {
  const folder = `${files[0]?.name.split("/")[0]}/`;
  if (files.length === 0 || !files.every((file) => file.name.startsWith(folder))) return files;
  return withoutOuterFolders(files.map((file) => ({ ...file, name: file.name.slice(folder.length) })));
}

async function unpack(archive: NamedFile, max: Required<UploadLimits>): Promise<NamedFile[]> {
  const files: NamedFile[] = [];
  const used = { bytes: 0, notebookBytes: 0 };
  let entries = 0;
  for await (const entry of entriesOf(archive.data)) {
    const name = entry.name.replace(/^(\.\/)+/, "");
    if (++entries <= MAX_ENTRIES && LITTER.test(name)) continue;
    if (entries > MAX_ENTRIES || files.length >= max.files)
      throw new UserError(say("upload.tooMany", { name: shortName(archive.name), max: max.files }));
    const budget = budgetOf(name, max);
    if ((used[budget] += entry.size) > max[budget]) throw tooLarge(archive.name, max[budget]);
    const clashes = files.some((file) => `${name}/`.startsWith(`${file.name}/`) || file.name.startsWith(`${name}/`));
    if (entry.isLink || clashes) throw new UserError(say("upload.badPath", { name: shortName(name) }));
    files.push(checked({ name, data: await entry.read() }));
  }
  return files;
}

function checked(file: NamedFile): NamedFile {
  const name = shortName(file.name);
  if (!isSafePath(file.name)) throw new UserError(say("upload.badPath", { name }));
  if (isKubeconfig(decodeText(file.data.subarray(0, 2 ** 18)))) throw new UserError(say("upload.kubeconfig", { name }));
  return file;
}

const tooLarge = (name: string, max: number): UserError =>
  new UserError(say("upload.tooLarge", { name: shortName(name), max: showBytes(max) }));
