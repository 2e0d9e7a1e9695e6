import { statfsSync } from "node:fs";
import type { DiskSpace } from "../incidents/detectors/store.ts";

const MIB = 2 ** 20;
/** Valkey's own threshold, below which a file is not worth compacting. */
const MIN_WASTE = 64 * MIB;
/** Staff are warned when a tenth of the disk is left to spare, or this much of a large one. */
const MAX_MARGIN = 1024 * MIB;

/** What Valkey's INFO says of its append-only file, in bytes. */
export interface AppendOnlyFile {
  readonly size: number;
  /** Compacting writes a second copy, which is no larger than the data in memory. */
  readonly copySize: number;
  readonly isCompacting: boolean;
}

export function appendOnlyFileIn(info: string): AppendOnlyFile {
  const field = (name: string): number => Number(new RegExp(`^${name}:(\\d+)`, "m").exec(info)?.[1] ?? 0);
  return {
    size: field("aof_current_size"),
    copySize: field("used_memory"),
    isCompacting: field("aof_rewrite_in_progress") > 0,
  };
}

function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

export const isFull = (folder: string): boolean => freeBytes(folder) < MIB;

/** What compacting would give back counts as free, so that the file's daily growth is no news. */
export function diskSpace(folder: string, { size, copySize }: AppendOnlyFile): DiskSpace {
  const { blocks, bsize } = statfsSync(folder);
  const margin = Math.min((blocks * bsize) / 10, MAX_MARGIN);
  return { folder, free: freeBytes(folder), needed: copySize + Math.max(0, copySize + margin - size) };
}

/** When the file is twice its data; sooner if the room for the copy is running out, and never without it. */
export function shouldCompact(folder: string, { size, copySize }: AppendOnlyFile): boolean {
  const waste = size - copySize;
  const spare = freeBytes(folder) - copySize;
  return spare > 0 && waste > Math.min(spare, Math.max(copySize, MIN_WASTE));
}
