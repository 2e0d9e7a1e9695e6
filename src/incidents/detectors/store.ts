import { showBytes } from "../../snapshot/quantity.ts";
import type { Sighting } from "../incident.ts";
import type { Memory } from "../memory.ts";
import type { AlertDelays } from "../observation.ts";

/** The disk of the embedded Valkey's folder, in bytes. */
export interface DiskSpace {
  readonly folder: string;
  readonly free: number;
  readonly needed: number;
}

export interface EmbeddedStatus {
  readonly disk?: DiskSpace;
  /** The reason why Valkey cannot be restarted. */
  readonly failure?: string;
}

export interface StoreStatus extends EmbeddedStatus {
  /** The reason why the store cannot be reached. */
  readonly trouble?: string;
}

export const STORE_DOWN = { code: "store-down", subject: "Valkey" } as const;

/** A warning ends only when free space exceeds the need by this factor, so that a disk near the limit does not flap. */
const RECOVERY_FACTOR = 1.2;

export function storeFaults({ trouble, failure, disk }: StoreStatus, memory: Memory, timing: AlertDelays): Sighting[] {
  const pendingFor = timing.outageAfter / 2;
  const faults: Sighting[] = [];
  if (trouble !== undefined)
    faults.push({ ...STORE_DOWN, detail: failure ?? trouble, pendingFor, concerns: "everyone" });
  if (disk && disk.free < disk.needed * (memory.activeFault("disk-low", disk.folder) ? RECOVERY_FACTOR : 1)) {
    const detail = `${showBytes(disk.free)} free, ${showBytes(disk.needed * RECOVERY_FACTOR)} needed`;
    faults.push({ code: "disk-low", subject: disk.folder, detail, pendingFor, concerns: [] });
  }
  return faults;
}
