import { REFUSALS } from "../../runs/volume-scripts.ts";
import { groupBy, sum } from "../../util/collections.ts";
import { SECOND } from "../../util/duration.ts";

interface SimulatedFile {
  readonly size: number;
  readonly at: number;
  /** A file that is too large to fetch has only a size. */
  readonly data?: Uint8Array;
}

const CAPACITY = 100 * 2 ** 30;
const NOTE = "[simulated] This volume is kept in the sandbox's memory. Nothing is executed, and nothing is saved.\n";

const base64 = (data: Uint8Array | string): string => Buffer.from(data).toString("base64");

/** Stands in for a group's volume, and answers as the scripts of `/gpu files` would. */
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

  answer(operation: string, path: string, input: Uint8Array): { output?: Uint8Array | string; exitCode?: number } {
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
    if (path && !file && below.length === 0) return { exitCode: REFUSALS.missing };
    if (operation === "read") return { output: file?.data };
    if (operation === "look") return { output: this.listing(file, below) };
    if (operation === "pack") {
      const packed = below.map(({ name, size, data }) =>
        data ? `file ${size} ${base64(name)}\n${base64(data)}\n` : `left ${size} ${base64(name)}\n`,
      );
      return { output: `begin\n${packed.join("")}end ${below.filter(({ data }) => !data).length}\n` };
    }
    for (const name of [path, ...below.map((one) => prefix + one.name)]) this.files.delete(name);
    return {};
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
