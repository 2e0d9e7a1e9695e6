import { statfsSync } from "node:fs";
import type { DiskSpace } from "../incidents/detectors/store.ts";

const MIB = 2 ** 20;
/** Valkey's own threshold, below which a file is not worth compacting. */
const MIN_WASTE = 64 * MIB;
/** Staff are warned when the spare room falls to a tenth of the disk, or to this much on a large disk. */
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

/** Space that compaction would free counts as free, so that the file's daily growth raises no warning. */
export function diskSpace(folder: string, { size, copySize }: AppendOnlyFile): DiskSpace {
  const { blocks, bsize } = statfsSync(folder);
  const margin = Math.min((blocks * bsize) / 10, MAX_MARGIN);
  return { folder, free: freeBytes(folder), needed: copySize + Math.max(0, copySize + margin - size) };
}

/**
 * Compaction is due when the file is twice its data, or sooner if room for the copy is running out. It never starts
 * without that room.
 */
export function shouldCompact(folder: string, { size, copySize }: AppendOnlyFile): boolean {
  const waste = size - copySize;
  const spare = freeBytes(folder) - copySize;
  return spare > 0 && waste > Math.min(spare, Math.max(copySize, MIN_WASTE));
}
