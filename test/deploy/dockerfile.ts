import { cpSync, lstatSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { basename, dirname, join, matchesGlob, posix } from "node:path";
import { ROOT } from "#bin/launch.js";
import { onPath } from "#bin/programs.js";
import { build, copySources, sourceFiles } from "./tools.ts";

const linesOf = (file) =>
  readFileSync(join(ROOT, file), "utf8")
    .replaceAll(/^#.*\n/gm, "")
    .replaceAll("\\\n", "")
    .split("\n")
    .filter(Boolean);

/** The last line of .dockerignore that matches the file, or a folder above it, decides. */
function inContext(file) {
  const paths = file.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"));
  const matches = (line) => line === "*" || paths.some((path) => matchesGlob(path, line.replace(/^!/, "")));
  return linesOf(".dockerignore").findLast(matches)?.startsWith("!") ?? true;
}

/**
 * Follows deploy/Dockerfile with no engine, and returns its stages by name. A stage's file system is a folder, and this
 * machine stands in for every base image. An instruction that it does not know is an error.
 */
export async function buildStages(folder) {
  const context = { root: join(folder, "context") };
  copySources(context.root, sourceFiles().filter(inContext));
  const PATH = baseTools(join(folder, "tools"));
  const stages = {};
  let stage;
  for (const line of linesOf("deploy/Dockerfile")) {
    const [, instruction, rest] = /^(\w+) (.*)$/.exec(line);
    const words = rest.split(/\s+/);
    switch (instruction) {
      case "FROM": {
        const [base, , name] = words;
        const parent = stages[base];
        const root = join(folder, name);
        stage = stages[name] = { workdir: "/", ...parent, env: { ...parent?.env }, root, bare: !parent };
        if (parent) copy(parent.root, root);
        break;
      }
      case "WORKDIR":
        stage.workdir = rest;
        mkdirSync(join(stage.root, rest), { recursive: true });
        stage.bare = false;
        break;
      case "COPY": {
        const from = words[0].startsWith("--from=") ? stages[words.shift().slice("--from=".length)] : context;
        // What comes from a base image, micromamba and the certificates, this machine has of its own.
        if (from.bare) break;
        const target = words.pop();
        const path = join(stage.root, posix.resolve(stage.workdir, target));
        for (const source of words.map((word) => join(from.root, word)))
          copy(source, target.endsWith("/") && lstatSync(source).isFile() ? join(path, basename(source)) : path);
        break;
      }
      case "RUN":
        await build("sh", ["-c", rest], {
          cwd: join(stage.root, stage.workdir),
          env: { ...environmentOf(stage), PATH },
        });
        break;
      case "ENV":
        Object.assign(stage.env, Object.fromEntries(words.map((word) => word.split("="))));
        break;
      case "USER":
        stage.user = rest;
        break;
      case "ENTRYPOINT":
      case "CMD":
        stage[instruction.toLowerCase()] = JSON.parse(rest);
        break;
      default:
        throw new Error(`not understood: ${line}`);
    }
  }
  return stages;
}

/** A PATH of what the steps may call, so that a Valkey or etcd of this machine is not taken for the image's. */
function baseTools(folder) {
  mkdirSync(folder);
  for (const name of ["node", "npm", "sh", "chmod", "micromamba", "mamba", "conda", "pixi"]) {
    const [found] = onPath(name);
    if (found) symlinkSync(found, join(folder, name));
  }
  return folder;
}

function copy(source, target) {
  mkdirSync(dirname(target), { recursive: true });
  cpSync(source, target, { recursive: true, verbatimSymlinks: true });
}

/** An absolute path of the container, on this machine. Any other word stays as it is. */
export const inside = ({ root }, word) => (word.startsWith("/") ? join(root, word) : word);

export const environmentOf = (stage, more = {}) =>
  Object.fromEntries(Object.entries({ ...stage.env, ...more }).map(([name, value]) => [name, inside(stage, value)]));
