import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { RunSpec, Source } from "../domain/run-spec.ts";
import { atMost, code, say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { baseName, extensionOf, type NamedFile } from "../util/files.ts";
import { decodeText } from "../util/text-file.ts";
import { readNotebook } from "./notebook.ts";
import { installsPackages } from "./python.ts";

const PROGRAM_TEXT = /\.(cuh?|[ch](pp|c|xx)?|py|(ba)?sh|mk)$|(^|\/)makefile$/i;

/** Whether `sourceOf` may look at a file of this name. */
export const tellsHowToStart = (name: string): boolean =>
  PROGRAM_TEXT.test(name) || /\.ipynb$|^(requirements\.txt|pyproject\.toml)$/i.test(name);

/** A Python file may declare its encoding in one of its first two lines. */
const CODING = /^((?:.*\n)?[ \t]*#.*?coding[:=] *)[-\w.]+/;

/**
 * Converts line ends and UTF-16, since a script with CRLF is "not found" and no compiler reads UTF-16. Other bytes are
 * kept.
 */
export function asUnixText(file: NamedFile): NamedFile {
  const text = decodeText(file.data);
  if ((!PROGRAM_TEXT.test(file.name) && !text.startsWith("#!")) || text.includes("\0")) return file;
  const mark = getBOMEncoding(file.data);
  // Latin-1 gives each byte a character of its own, so the round trip keeps any code page.
  const bytes = (
    mark?.startsWith("utf-16") ? Buffer.from(text) : Buffer.from(file.data.subarray(mark ? 3 : 0))
  ).toString("latin1");
  // A file that is not UTF-8 and does not start with a CRLF line may be a script followed by binary data.
  if (!mark && !isUtf8(file.data) && !/^.*\r\n/.test(bytes)) return file;
  const unix = bytes.replaceAll(bytes.includes("\n") ? "\r\n" : "\r", "\n");
  // A byte order mark shows that the file's declared encoding is out of date, yet Python would use the declaration.
  const isStale = mark && extensionOf(file.name) === ".py";
  return { ...file, data: Buffer.from(isStale ? unix.replace(CODING, "$1utf-8") : unix, "latin1") };
}

/**
 * Python rejects a file that is not UTF-8 and declares no encoding. The user should learn that before waiting in line.
 */
const isUnreadablePython = ({ name, data }: NamedFile): boolean =>
  extensionOf(name) === ".py" && (data.includes(0) || (!isUtf8(data) && !CODING.test(decodeText(data))));

/** The files' packages are left to a script that installs any by itself. */
function hasPackagesToInstall(files: readonly NamedFile[]): boolean {
  const scripts = files.filter(({ name }) => /\.(ba)?sh$|^makefile$/i.test(name)).map(({ data }) => decodeText(data));
  return (
    files.some(({ name }) => /^(requirements\.txt|pyproject\.toml)$/i.test(name)) && !scripts.some(installsPackages)
  );
}

/** Returns the script or notebook that is obviously the one to run. */
function scriptIn(files: readonly NamedFile[], hasCuda: boolean): NamedFile | undefined {
  const named = (pattern: RegExp): NamedFile[] => files.filter(({ name }) => pattern.test(name));
  const notebooks = hasCuda ? [] : named(/\.ipynb$/i);
  const imported = notebooks.flatMap(({ data }) =>
    [...decodeText(data).matchAll(/(?:"|\\n)(?:from|import) ([\w.]+)/g)].map(([, name]) => `${name}.py`),
  );
  const scripts = hasCuda
    ? []
    : named(/\.(py|sh)$/i).filter(({ name }) => !imported.includes(name.replaceAll("/", ".")));
  const choices = [named(/^(run|main)\.sh$/i), named(/^(main|run)\.py$/i), scripts, notebooks];
  return choices.find((found) => found.length === 1)?.[0];
}

function startOf(script: NamedFile): string[] {
  const { name } = script;
  if (isUnreadablePython(script)) throw new UserError(say("upload.notUtf8", { name }));
  if (extensionOf(name) !== ".ipynb")
    return extensionOf(name) === ".py" ? ["python3", "-u", `./${name}`] : ["bash", `./${name}`];
  if (!readNotebook(script)) throw new UserError(say("notebook.invalid", { name }));
  if (!getBOMEncoding(script.data) && !isUtf8(script.data)) throw new UserError(say("upload.notUtf8", { name }));
  return [`./${name}`];
}

/** Works out how to build and start the files. With a `command`, they are built only if it starts the built program. */
export function sourceOf(name: string, files: readonly NamedFile[], spec: RunSpec, upload?: string): Source {
  const hash = createHash("sha256");
  for (const file of files) hash.update(`${file.name}\0${file.data.length}\0`).update(file.data);
  const install = hasPackagesToInstall(files) || undefined;
  const digest = upload ?? hash.digest("base64url");
  const source = { name, digest, paths: files.map((file) => file.name), install, upload };
  if (files.reduce((bytes, { data }) => bytes + data.length, 0) > 2 ** 20)
    throw new UserError(say("upload.tooLarge", { name, max: "1 MB" }));
  if (spec.purpose === "dev") return source;
  if (!upload && files.every(({ data }) => data.length === 0)) throw new UserError(say("upload.empty", { name }));

  const cuda = cudaProgramIn(files);
  if (spec.command) {
    const startsIt =
      cuda && spec.command.line.includes(`./${cuda.program}`) && !/\b(nvcc|c?make)\b/.test(spec.command.line);
    return startsIt ? { ...source, build: buildOf(cuda, files) } : source;
  }
  const script = scriptIn(files, cuda !== undefined);
  if (script) return { ...source, start: startOf(script) };
  if (cuda) return { ...source, build: buildOf(cuda, files), start: [`./${cuda.program}`] };
  if (spec.repo) return source;
  throw new UserError(say("source.noStart", { files: upload ? code(name) : atMost(5, source.paths.map(code)) }));
}

interface CudaProgram {
  readonly program: string;
  readonly units: readonly string[];
}

/** The files make one program if they hold one `main`, or are a single file. It is named after that file. */
function cudaProgramIn(files: readonly NamedFile[]): CudaProgram | undefined {
  const all = files.filter(({ name }) => /\.(cu|c|cc|cpp)$/i.test(name));
  const texts = files.map(({ data }) => decodeText(data)).join("\n");
  // A file that another one includes is not compiled separately, or its symbols would be defined twice.
  const units = all.filter(({ name }) => !texts.includes(`#include "${baseName(name)}"`));
  const mains =
    units.length === 1 ? units : units.filter(({ data }) => /^[ \t]*(int|auto)\s+main\s*\(/m.test(decodeText(data)));
  const [main] = mains;
  if (!main || mains.length > 1 || !all.some(({ name }) => extensionOf(name) === ".cu")) return undefined;
  const stem = baseName(main.name).replace(/\.\w+$/, "");
  const isFree = /^\w[\w.-]*$/.test(stem) && !files.some(({ name }) => name.split("/")[0] === stem);
  return { program: isFree ? stem : "a.out", units: units.map(({ name }) => name) };
}

const LIBRARIES = {
  cublas: "-lcublas",
  cufft: "-lcufft",
  curand: "-lcurand",
  cusolverDn: "-lcusolver",
  cusparse: "-lcusparse",
  omp: "-Xcompiler=-fopenmp",
};

/** Returns the arguments of nvcc, except the GPU's architecture, which only the node knows. */
function buildOf({ program, units }: CudaProgram, files: readonly NamedFile[]): string[] {
  // nvcc hands the names to a shell of its own.
  const unfit = units.find((name) => /[$`",]/.test(name));
  if (unfit) throw new UserError(say("source.badName", { name: unfit }));
  const texts = files.map(({ data }) => decodeText(data)).join("\n");
  return [
    "-O3",
    "-lineinfo",
    "-I.",
    ...(files.some(({ name }) => name.startsWith("include/")) ? ["-Iinclude"] : []),
    ...(units.length > 1 ? ["-rdc=true"] : []),
    ...(units.some((name) => name.endsWith(".CU")) ? ["-x", "cu"] : []),
    "-o",
    program,
    ...units.map((name) => (/^\w/.test(name) ? name : `./${name}`)),
    ...Object.entries(LIBRARIES).flatMap(([header, flag]) =>
      new RegExp(`#include ?[<"]${header}(_v2)?\\.h`).test(texts) ? flag : [],
    ),
  ];
}

const keyOf = (index: number): string => `file-${index}`;

/** A ConfigMap key may hold neither a slash nor an accent, so the volume maps plain keys to the paths. */
export const sourceItems = ({ paths }: Source): object[] => paths.map((path, index) => ({ key: keyOf(index), path }));

export const sourceData = (files: readonly NamedFile[]): Record<string, string> =>
  Object.fromEntries(files.map(({ data }, index) => [keyOf(index), Buffer.from(data).toString("base64")]));
