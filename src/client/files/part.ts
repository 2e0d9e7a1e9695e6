import {
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { say } from "../../locales/phrase.ts";
import type { TarEntry } from "../../system/tar.ts";
import { sum } from "../../util/collections.ts";
import { WITHHELD } from "../../util/transfer.ts";
import { codeOf, Failure } from "../failure.ts";
import { shown, type Skipped, staysInside } from "./local.ts";

const PREFIX = `.gpubot-part-${hostname()}-`;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const NOT_ON_WINDOWS = /[\\:*?"<>|\p{Cc}]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;

/** Returns the path within the copied folder, unless it could lead elsewhere. */
function inside(name: string): string | undefined {
  const steps = name.split("/").filter((step) => step !== "" && step !== ".");
  const isUnfit = (step: string): boolean =>
    step === ".." || (process.platform === "win32" && NOT_ON_WINDOWS.test(step));
  return name.startsWith("/") || steps.some(isUnfit) ? undefined : steps.join("/");
}

/** A hidden folder beside a download's target, in which the copy stays until it is known to be whole. */
export class Part {
  private readonly target: string;
  private readonly skipped: Skipped;
  private readonly folder: string;
  private readonly root: string;
  private readonly sizes = new Map<string, number>();
  /** Links are made last, so that nothing is written through one. */
  private readonly links = new Map<string, string>();
  private isFolder: boolean | undefined;

  constructor(target: string, skipped: Skipped) {
    const there = statSync(target, { throwIfNoEntry: false });
    if (there && !there.isFile() && !there.isDirectory()) throw new Failure(say("copy.notAFile", { path: target }));
    this.target = there ? realpathSync(target) : target;
    this.skipped = skipped;
    const parent = there?.isDirectory() ? this.target : dirname(this.target);
    mkdirSync(parent, { recursive: true });
    for (const near of new Set([parent, dirname(target)])) removeAbandoned(near);
    this.folder = mkdtempSync(join(parent, `${PREFIX}${process.pid}-`));
    this.root = join(this.folder, "copy");
    for (const signal of SIGNALS) process.once(signal, this.interrupt);
  }

  async add({ name: given, type, size = 0, mode = 0, linkname = "", pax, data = [] }: TarEntry): Promise<void> {
    this.isFolder ??= type === "directory";
    const name = this.isFolder ? inside(given) : "";
    if (name === undefined) return this.skipped.add("name", given);
    const path = join(this.root, name);
    mkdirSync(type === "directory" ? path : dirname(path), { recursive: true });
    if (pax instanceof Object && WITHHELD in pax) {
      rmSync(path, { force: true });
      this.sizes.delete(name);
      this.skipped.add("secret", name || given.replace(/^\.\//, ""));
    } else if (type === "file") {
      const file = openSync(path, "wx", mode & 0o100 ? 0o777 : 0o666);
      try {
        for await (const chunk of data) writeFileSync(file, chunk);
      } finally {
        closeSync(file);
      }
      this.sizes.set(name, size);
    } else if (type === "link") this.copyEarlier(inside(linkname), name);
    else if (type === "symlink" && name && staysInside(name, linkname)) this.links.set(name, linkname);
    else if (type !== "directory") this.skipped.add(type === "symlink" ? "link" : "special", name);
  }

  /** An archive holds a file with several names only once. */
  private copyEarlier(earlier: string | undefined, name: string): void {
    const size = earlier ? this.sizes.get(earlier) : undefined;
    if (!earlier || size === undefined) return this.skipped.add("link", name);
    copyFileSync(join(this.root, earlier), join(this.root, name), constants.COPYFILE_EXCL);
    this.sizes.set(name, size);
  }

  moveIntoPlace(): { files: number; bytes: number } {
    for (const [name, linkname] of this.links) {
      try {
        symlinkSync(linkname, join(this.root, name));
      } catch {
        this.skipped.add("special", name);
      }
    }
    const moves = existsSync(this.root) ? [...movesOf(this.root, this.target)] : [];
    for (const [from, to] of moves) renameSync(from, to);
    return { files: this.sizes.size, bytes: sum([...this.sizes.values()], (size) => size) };
  }

  remove(): void {
    for (const signal of SIGNALS) process.off(signal, this.interrupt);
    rmSync(this.folder, { recursive: true, force: true });
  }

  private readonly interrupt = (signal: NodeJS.Signals): void => {
    this.remove();
    process.kill(process.pid, signal);
  };
}

/** Folders are merged, and files replaced. A link in the target counts as a file, so nothing goes through it. */
function* movesOf(from: string, to: string): Generator<[string, string]> {
  const [isFolder, there] = [lstatSync(from).isDirectory(), lstatSync(to, { throwIfNoEntry: false })];
  if (there && there.isDirectory() !== isFolder) throw new Failure(say("copy.clash", { path: shown(to) }));
  if (there && isFolder) for (const name of readdirSync(from)) yield* movesOf(join(from, name), join(to, name));
  else yield [from, to];
}

/** Removes what this machine's copies left in the folder when they were killed. */
function removeAbandoned(folder: string): void {
  for (const name of readdirSync(folder).filter((one) => one.startsWith(PREFIX))) {
    const pid = Number(/^(\d+)-\w+$/.exec(name.slice(PREFIX.length))?.[1]);
    try {
      process.kill(pid, 0);
    } catch (error) {
      if (codeOf(error) === "ESRCH") rmSync(join(folder, name), { recursive: true, force: true });
    }
  }
}
