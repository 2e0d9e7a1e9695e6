import { hash } from "node:crypto";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { REFUSALS, TAR_FAILED } from "../../runs/volume-scripts.ts";
import { packed, type TarEntry, unpacked } from "../../system/tar.ts";
import { groupBy, present, sum } from "../../util/collections.ts";
import { SECOND } from "../../util/duration.ts";
import { baseName } from "../../util/files.ts";
import { CHECKSUM_BYTES } from "../../util/transfer.ts";

interface SimulatedFile {
  readonly size: number;
  readonly at: number;
  /** A file that is too large to fetch has only a size. */
  readonly data?: Uint8Array;
}

export interface ScriptResult {
  readonly output?: Uint8Array | string;
  readonly errors?: string;
  readonly exitCode?: number;
}

/** A copy is held in memory, so it has to be small. */
const MAX_COPY = 256 * 2 ** 20;
const CAPACITY = 100 * 2 ** 30;
const NOTE = "[simulated] This volume is kept in the sandbox's memory. Nothing is executed, and nothing is saved.\n";

const base64 = (data: Uint8Array | string): string => Buffer.from(data).toString("base64");

/** Returns how many bytes a script reads before it answers. */
export function inputSizeOf(operation: string, [size]: readonly string[]): number {
  if (operation === "put") return Number(size) > MAX_COPY ? 0 : Number(size) + CHECKSUM_BYTES;
  return operation === "write" ? Number(size) : 0;
}

/** Stands in for a group's volume, and answers as the scripts of `/gpu files` and `gpu cp` would. */
export class SimulatedVolume {
  private readonly files = new Map<string, SimulatedFile>([
    ["simulated-dataset/train.tar", { size: 48e9, at: Date.now() }],
    [".cache/huggingface/hub/simulated-model.safetensors", { size: 2.2e9, at: Date.now() }],
  ]);

  constructor() {
    this.write("simulated-dataset/labels.csv", Buffer.from("file,label\n0001.png,heron\n0002.png,egret\n"));
    this.write("SIMULATED.txt", Buffer.from(NOTE));
  }

  write(path: string, data: Uint8Array): void {
    this.files.set(path, { size: data.length, at: Date.now(), data });
  }

  async answer(operation: string, path: string, args: readonly string[], input: Buffer): Promise<ScriptResult> {
    const prefix = path && `${path}/`;
    const below = [...this.files].flatMap(([name, file]) =>
      name.startsWith(prefix) ? { ...file, name: name.slice(prefix.length) } : [],
    );
    const file = this.files.get(path);
    if (operation === "write") {
      if ([...this.files.keys()].some((name) => path.startsWith(`${name}/`))) return { exitCode: REFUSALS.notFolder };
      this.write(path, input);
      return {};
    }
    if (operation === "put") return this.put(path, !path || below.length > 0, args, input);
    if (path && !file && below.length === 0) return { exitCode: REFUSALS.missing };
    if (operation === "renew") return {};
    if (operation === "measure") return { output: String(sum(file ? [file] : below, ({ size }) => size) / 1024) };
    if (operation === "get") return archiveOf(file ? [{ ...file, name: baseName(path) }] : below, !file);
    if (operation === "read") return { output: file?.data };
    if (operation === "look") return { output: this.listing(file, below) };
    if (operation === "pack") {
      const lines = below.map(({ name, size, data }) =>
        data ? `file ${size} ${base64(name)}\n${base64(data)}\n` : `left ${size} ${base64(name)}\n`,
      );
      return { output: `begin\n${lines.join("")}end ${below.filter(({ data }) => !data).length}\n` };
    }
    for (const name of [path, ...below.map((one) => prefix + one.name)]) this.files.delete(name);
    return {};
  }

  private async put(
    path: string,
    isFolder: boolean,
    [, , name = "", placing]: readonly string[],
    input: Buffer,
  ): Promise<ScriptResult> {
    if (input.length === 0) return { output: String(MAX_COPY), exitCode: REFUSALS.noRoom };
    const archive = input.subarray(0, -CHECKSUM_BYTES);
    if (String(input.subarray(-CHECKSUM_BYTES)).trim() !== hash("md5", archive)) return { exitCode: REFUSALS.garbled };
    const target = placing === "into" || (isFolder && placing !== "contents") ? present(path, name).join("/") : path;
    for await (const { name: inside, type, data = [] } of unpacked([archive]))
      if (type === "file")
        this.write(present(target, inside.slice(name.length + 1)).join("/"), await buffer(Readable.from(data)));
    return { output: target };
  }

  private listing(self: SimulatedFile | undefined, below: readonly (SimulatedFile & { name: string })[]): string {
    const stat = (isFile: boolean, files: readonly SimulatedFile[]): string =>
      [
        isFile ? "81b6" : "41ff",
        sum(files, ({ size }) => size),
        Math.floor(Math.max(0, ...files.map(({ at }) => at)) / SECOND),
      ].join(" ");
    const kibibytes = (files: Iterable<SimulatedFile>): number => Math.ceil(sum([...files], ({ size }) => size) / 1024);
    const entries = groupBy(below, ({ name }) => name.split("/")[0]);
    const records = [
      `self ${stat(Boolean(self), self ? [self] : below)} `,
      `free ${CAPACITY / 1024 - kibibytes(this.files.values())} `,
      `count ${entries.size} `,
      ...[...entries].flatMap(([name, files]) =>
        files[0].name === name
          ? `entry ${stat(true, files)} ./${name}`
          : [`entry ${stat(false, files)} ./${name}`, `${kibibytes(files)}\t./${name}`],
      ),
    ];
    return records.map((record) => `${record}/\n`).join("");
  }
}

async function archiveOf(
  files: readonly (SimulatedFile & { name: string })[],
  isFolder: boolean,
): Promise<ScriptResult> {
  const hollow = files.find(({ data }) => !data);
  if (hollow) return { errors: `[simulated] ${hollow.name} has a size and no contents\n${TAR_FAILED}\n` };
  const entries = files.map(({ name, size, data }): TarEntry => ({
    name: `./${name}`,
    type: "file",
    size,
    data: present(data),
  }));
  const output = await buffer(packed(isFolder ? [{ name: "./", type: "directory" }, ...entries] : entries));
  return { output, errors: hash("md5", output) };
}
