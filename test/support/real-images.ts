import { execFileSync } from "node:child_process";
import { globSync, readFileSync, realpathSync, statSync } from "node:fs";

// These images are made of this machine's own programs, since the tests reach no registry.

function withLibraries(...programs) {
  const libraries = execFileSync("ldd", programs, { encoding: "utf8" }).match(/\/\S+(?= \(0x)/g);
  return [...programs, ...libraries];
}

const contentsOf = (paths) => Object.fromEntries([...new Set(paths)].map((path) => [path, readFileSync(path)]));

export const gitFiles = () => contentsOf(withLibraries("/usr/bin/git", "/usr/lib/git-core/git-remote-http"));

/** Debian's Python, which is marked as externally managed, with pip. */
export function pythonFiles() {
  const library = realpathSync("/usr/bin/python3").replace("/bin/", "/lib/");
  const modules = globSync([`${library}/**`, "/usr/lib/python3/dist-packages/pip{,-*}/**"]).filter(
    (path) =>
      !/\/(test|config-[^/]+|lib2to3|idlelib|tkinter|pydoc_data)\/|sitecustomize|\.exe$/.test(path) &&
      statSync(path).isFile(),
  );
  return contentsOf([
    ...withLibraries("/usr/bin/python3", ...modules.filter((path) => path.endsWith(".so"))),
    ...modules,
  ]);
}
