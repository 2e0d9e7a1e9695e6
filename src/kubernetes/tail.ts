export interface Log {
  readonly bytes: Buffer;
  /** True if the start was dropped. */
  readonly cut: boolean;
}

/** Keeps the end of a stream of any length. It copies, since a node may send each short line as a chunk of its own. */
export class TailBuffer {
  private readonly max: number;
  /** This ring buffer grows to `max` and then wraps around. */
  private ring = Buffer.of();
  private total = 0;

  constructor(max: number) {
    this.max = max;
  }

  get length(): number {
    return Math.min(this.total, this.max);
  }

  add(chunk: Buffer): void {
    const { max } = this;
    const needed = Math.min(max, this.total + chunk.length);
    if (needed > this.ring.length) this.ring = this.grown(needed);
    const kept = chunk.subarray(-max);
    this.total += chunk.length;
    const copied = kept.copy(this.ring, (this.total - kept.length) % max);
    kept.copy(this.ring, 0, copied);
  }

  /** Pages that are never written take no memory, so a large ring gets its whole size at once. */
  private grown(needed: number): Buffer<ArrayBuffer> {
    const ring = Buffer.alloc(needed > 2 ** 18 ? this.max : Math.min(this.max, 2 * needed));
    this.ring.copy(ring);
    return ring;
  }

  read(): Log {
    const { ring, max, total } = this;
    if (total <= max) return { bytes: ring.subarray(0, total), cut: false };
    return { bytes: Buffer.concat([ring.subarray(total % max), ring.subarray(0, total % max)]), cut: true };
  }
}
