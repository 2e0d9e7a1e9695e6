export interface Log {
  readonly bytes: Buffer;
  /** The start was dropped. */
  readonly cut: boolean;
}

/** Keeps the end of a stream of any length. It copies, since a node may send each short line as a chunk of its own. */
export class Tail {
  private readonly most: number;
  /** Grows to `most`, and is then written round and round. */
  private ring = Buffer.of();
  private total = 0;

  constructor(most: number) {
    this.most = most;
  }

  add(chunk: Buffer): void {
    const { most } = this;
    const needed = Math.min(most, this.total + chunk.length);
    if (needed > this.ring.length) this.ring = Buffer.concat([this.ring], Math.min(most, 2 * needed));
    const kept = chunk.subarray(-most);
    this.total += chunk.length;
    const copied = kept.copy(this.ring, (this.total - kept.length) % most);
    kept.copy(this.ring, 0, copied);
  }

  read(): Log {
    const { ring, most, total } = this;
    if (total <= most) return { bytes: ring.subarray(0, total), cut: false };
    return { bytes: Buffer.concat([ring.subarray(total % most), ring.subarray(0, total % most)]), cut: true };
  }
}
