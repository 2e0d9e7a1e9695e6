/** A map in memory whose entries go after a while. */
export class Expiring<V> {
  private readonly lifetime: number;
  private readonly entries = new Map<string, { value: V; until: number }>();

  constructor(lifetime: number) {
    this.lifetime = lifetime;
  }

  get(key: string): V | undefined {
    const entry = this.entries.get(key);
    return entry && entry.until > Date.now() ? entry.value : undefined;
  }

  set(key: string, value: V): void {
    this.entries.delete(key);
    // The oldest entries come first.
    for (const [other, { until }] of this.entries) {
      if (until > Date.now()) break;
      this.entries.delete(other);
    }
    this.entries.set(key, { value, until: Date.now() + this.lifetime });
  }

  delete(key: string): void {
    this.entries.delete(key);
  }
}
