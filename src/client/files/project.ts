import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative, sep } from "node:path";
import ignore, { type Ignore } from "ignore";
import { say } from "../../locales/phrase.ts";
import { Failure } from "../failure.ts";
import type { Skipped } from "./local.ts";

export interface ProjectFile {
  /** The path within the folder, with forward slashes. */
  readonly name: string;
  /** Where this machine has it. */
  readonly path: string;
  readonly size: number;
  readonly isExecutable: boolean;
}

const CREDENTIALS =
  /(^|\/)(\.env(\.(?!example$|sample$|template$)[^/]+)?|\.netrc|\.git-credentials|id_(rsa|ecdsa|ed25519)|\.(ssh|aws)\/.*|gpubot\/login\.json)$/;
const MADE_BY_TOOLS = ["node_modules", "__pycache__", ".ipynb_checkpoints", ".DS_Store"];
/** A container's HOME may be just a project, which has none of these. */
const SIGNS_OF_HOME = [".ssh", ".profile", ".bashrc", ".zshrc", "AppData", "Library"];
/** Listing stops here, far beyond any limit, so that a data set is refused quickly. */
export const MAX_LISTED = 50_000;

/** Lists what a run gets of a folder, in a fixed order. */
export function projectIn(folder: string, skipped: Skipped): ProjectFile[] {
  const root = realpathSync(folder);
  const home = homedir();
  const holdsHome = existsSync(home) && join(realpathSync(home), sep).startsWith(join(root, sep));
  if (holdsHome && SIGNS_OF_HOME.some((name) => existsSync(join(home, name))))
    throw new Failure(say("folder.isHome", { path: root }));
  const files: ProjectFile[] = [];
  const links: string[] = [];
  for (const name of namesIn(root)) {
    const path = join(root, name);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    // Git also lists what has been deleted since the last commit.
    if (!stats && !name.includes("\ufffd")) continue;
    if (!stats) skipped.add("name", name);
    else if (CREDENTIALS.test(name)) skipped.add("credentials", name);
    else if (stats.isSymbolicLink()) links.push(name);
    else if (!stats.isFile()) skipped.add("special", name);
    // Windows has no executable bit.
    else files.push({ name, path, size: stats.size, isExecutable: sep === "\\" || (stats.mode & 0o100) > 0 });
    if (files.length >= MAX_LISTED) return files;
  }
  return [...files, ...links.flatMap((link) => behind(link, root, files, skipped))].toSorted((a, b) =>
    a.name < b.name ? -1 : 1,
  );
}

/** A link stands for what it leads to, as far as that is sent anyway. */
function behind(link: string, root: string, files: readonly ProjectFile[], skipped: Skipped): ProjectFile[] {
  const path = join(root, link);
  const target = existsSync(path) ? relative(root, realpathSync(path)).replaceAll(sep, "/") : "..";
  const found = files.filter(({ name }) => name === target || name.startsWith(`${target}/`));
  if (found.length === 0) skipped.add("link", link);
  return found.map((file) => ({ ...file, name: link + file.name.slice(target.length) }));
}

/** Git lists nothing where there is no repository, or where the repository ignores the whole folder. */
function* namesIn(folder: string): Generator<string> {
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const { status, stdout } = spawnSync("git", args, { cwd: folder, encoding: "utf8", maxBuffer: Infinity });
  if (status !== 0 || !stdout) return yield* walk(folder, "", []);
  for (const listed of new Set(stdout.slice(0, -1).split("\0"))) {
    const name = listed.replace(/\/$/, "");
    // A folder in this list is a submodule, or a repository of its own.
    if (!lstatSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory()) yield name;
    else if (name !== ".") for (const inner of namesIn(join(folder, name))) yield `${name}/${inner}`;
  }
}

function* walk(root: string, prefix: string, outer: readonly { prefix: string; rules: Ignore }[]): Generator<string> {
  const entries = readdirSync(join(root, prefix), { withFileTypes: true });
  const has = (file: string): boolean => entries.some((entry) => entry.name === file && entry.isFile());
  if (prefix && has("pyvenv.cfg")) return;
  const own = has(".gitignore") ? readFileSync(join(root, prefix, ".gitignore"), "utf8") : "";
  const lists = own
    ? [{ prefix, rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(own) }, ...outer]
    : outer;
  for (const entry of entries) {
    const name = prefix + entry.name + (entry.isDirectory() ? "/" : "");
    // The nearest list that speaks of a name decides.
    const verdict = lists
      .map((list) => list.rules.test(name.slice(list.prefix.length)))
      .find((one) => one.ignored || one.unignored);
    if (verdict?.ignored || entry.name === ".git" || MADE_BY_TOOLS.includes(entry.name)) continue;
    if (entry.isDirectory()) yield* walk(root, name, lists);
    else yield name;
  }
}
