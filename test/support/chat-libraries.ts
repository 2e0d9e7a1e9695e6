import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "./cli.ts";

/** Processes that are given `env` note each chat library that they resolve, by import or by require. */
export function watchChatLibraries() {
  const folder = scratchFolder();
  const [hook, notes] = ["hook.mjs", "notes"].map((name) => join(folder, name));
  writeFileSync(notes, "");
  writeFileSync(
    hook,
    `import { appendFileSync } from "node:fs";
    import { registerHooks } from "node:module";
    registerHooks({
      resolve(specifier, context, next) {
        if (/^(@slack|@discordjs|discord[.-])/.test(specifier)) appendFileSync(${JSON.stringify(notes)}, specifier + "\\n");
        return next(specifier, context);
      },
    });`,
  );
  return {
    env: { NODE_OPTIONS: `--import=${pathToFileURL(hook).href}` },
    services: () => [...new Set(readFileSync(notes, "utf8").match(/slack|discord/g))],
  };
}
