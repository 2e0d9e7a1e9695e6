import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import * as z from "zod/mini";
import { code, joined, say } from "../../locales/phrase.ts";
import { asUnixText, tellsHowToStart } from "../../runs/source.ts";
import { showBytes } from "../../snapshot/quantity.ts";
import { packed, type TarEntry } from "../../system/tar.ts";
import { zip } from "../../system/zip.ts";
import { groupBy, sum } from "../../util/collections.ts";
import { isSafePath, type NamedFile } from "../../util/files.ts";
import { ATTACHMENT_BYTES, SOURCE_LIMITS } from "../../util/transfer.ts";
import type { Connection } from "../connection.ts";
import { Failure } from "../failure.ts";
import { explainLocal, refuseKubeconfig, Skipped } from "./local.ts";
import { MAX_LISTED, type ProjectFile, projectIn } from "./project.ts";
import { put } from "./put.ts";

/** These subcommands make their attachment a run's working folder. */
const STARTS_RUN = ["run", "dev"];
/** The bot drops a notebook's outputs if they leave no room, so notebooks have an allowance of their own. */
const NOTEBOOK_BYTES = ATTACHMENT_BYTES - 2 * SOURCE_LIMITS.bytes;

const limitsShape = z.object({ bytes: z.number(), files: z.number(), hasStorage: z.boolean() });

const sizeOf = (files: readonly ProjectFile[]): number => sum(files, ({ size }) => size);
const isNotebook = ({ name }: ProjectFile): boolean => /\.ipynb$/i.test(name);

const fitsStore = (files: readonly ProjectFile[]): boolean =>
  files.length <= SOURCE_LIMITS.files &&
  sizeOf(files.filter((file) => !isNotebook(file))) <= SOURCE_LIMITS.bytes &&
  sizeOf(files.filter(isNotebook)) <= NOTEBOOK_BYTES;

/** Returns the JSON value of an attachment option, for a file or a folder. `command` is the subcommand's name. */
export function attachmentFor(connection: Connection, path: string, { command }: { command: string }): Promise<object> {
  return attach(connection, path, STARTS_RUN.includes(command)).catch(explainLocal);
}

async function attach(connection: Connection, path: string, startsRun: boolean): Promise<object> {
  const name = basename(resolve(path));
  const stats = statSync(path);
  if (!stats.isDirectory()) {
    if (stats.size > ATTACHMENT_BYTES)
      throw new Failure(
        say("folder.fileTooLarge", { name, size: showBytes(stats.size), max: showBytes(ATTACHMENT_BYTES) }),
      );
    return { name, data: read({ name, path }).data.toString("base64") };
  }
  const skipped = new Skipped();
  const files = projectIn(path, skipped);
  await skipped.tell();
  if (files.length === 0) throw new Failure(say("folder.empty", { name }));
  const zipped = async (some: readonly ProjectFile[]): Promise<object> => ({
    name: startsRun ? name : `${name}.zip`,
    folder: true,
    data: (await zip(some.map(read))).toString("base64"),
  });
  if (!startsRun) {
    refuseOver({ bytes: ATTACHMENT_BYTES, files: SOURCE_LIMITS.files, hasStorage: true }, name, files);
    return zipped(files);
  }
  if (fitsStore(files) && sizeOf(files) <= SOURCE_LIMITS.bytes) return zipped(files);
  const limits = await connection.json("GET", "/v1/uploads", limitsShape);
  if (!limits.hasStorage && fitsStore(files)) return zipped(files);
  refuseOver(limits, name, files);
  return { upload: await uploaded(connection, files), ...(await zipped(programsOf(files))) };
}

function read({ name, path }: Pick<ProjectFile, "name" | "path">): NamedFile & { data: Buffer } {
  if (!isSafePath(name)) throw new Failure(say("upload.badPath", { name }));
  const data = readFileSync(path);
  refuseKubeconfig(name, data);
  return { name, data };
}

function refuseOver(max: z.infer<typeof limitsShape>, name: string, files: readonly ProjectFile[]): void {
  const fix = say(max.hasStorage ? "folder.useVolume" : "folder.askForVolume");
  if (files.length > max.files) {
    const folders = [...groupBy(files, (file) => /^[^/]+\//.exec(file.name)?.[0] ?? "./")];
    const fullest = folders.toSorted(([, a], [, b]) => b.length - a.length).slice(0, 5);
    const count = files.length < MAX_LISTED ? files.length : joined("", MAX_LISTED, "+");
    const lines = fullest.map(([folder, { length }]) => joined("  ", String(length).padStart(9), code(folder)));
    throw new Failure(say("folder.tooMany", { name, count, max: max.files }), ...lines, fix);
  }
  if (sizeOf(files) <= max.bytes) return;
  const largest = files.toSorted((a, b) => b.size - a.size).slice(0, 5);
  const lines = largest.map((file) => joined("  ", showBytes(file.size).padStart(9), code(file.name)));
  throw new Failure(
    say("folder.tooLarge", { name, size: showBytes(sizeOf(files)), max: showBytes(max.bytes) }),
    ...lines,
    fix,
  );
}

/** Returns the files from which the bot works out how to start, and whether to install packages. */
function programsOf(files: readonly ProjectFile[]): ProjectFile[] {
  const programs = files.filter(({ name }) => tellsHowToStart(name));
  const outermost = programs.filter(({ name }) => !name.includes("/") && !/\.(cu|c|cc|cpp)$/i.test(name));
  const usual = outermost.filter(({ name }) => /^(run|main)\.(sh|py)$|\.(txt|toml)$/i.test(name));
  return [programs, outermost, usual].find(fitsStore) ?? [];
}

/** The archive has no times or owners, so the same files always have the same sum. */
async function uploaded(connection: Connection, files: readonly ProjectFile[]): Promise<string> {
  const entries = files.map((file): TarEntry => {
    const { name, data } = file.size < SOURCE_LIMITS.bytes ? asUnixText(read(file)) : read(file);
    const mode = file.isExecutable ? 0o755 : 0o644;
    return { name, type: "file", size: data.length, mode, mtime: new Date(0), data: [data] };
  });
  const archive = gzipSync(await buffer(packed(entries)), { level: 1 });
  const sha256 = createHash("sha256").update(archive).digest("hex");
  const bytes = Array.from({ length: Math.ceil(archive.length / 2 ** 16) }, (_, at) =>
    archive.subarray(at * 2 ** 16, (at + 1) * 2 ** 16),
  );
  await put(connection, `/v1/uploads/${sha256}`, z.object({}), { bytes, size: archive.length });
  return sha256;
}
