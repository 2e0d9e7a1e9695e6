import { type Fault, faultKey, isActive } from "./incident.ts";

/**
 * Holds what a tracker remembers between observations, since a snapshot shows only the present. A key that an
 * observation does not ask about is forgotten. After a restart, the open incidents' faults take its place.
 */
export class Memory {
  private before = new Map<string, { value: string | number; since: number }>();
  private current: typeof this.before = new Map();
  private known: ReadonlyMap<string, Fault> = new Map();
  private now = 0;

  nextObservation(now: number, faults: readonly Fault[]): void {
    [this.before, this.current, this.now] = [this.current, new Map(), now];
    this.known = new Map(faults.filter(isActive).map((fault) => [faultKey(fault), fault]));
  }

  /** Keeps every key through an observation in which nothing could be seen. */
  skipObservation(): void {
    this.current = new Map([...this.before, ...this.current]);
  }

  activeFault(code: Fault["code"], subject: string): Fault | undefined {
    return this.known.get(faultKey({ code, subject }));
  }

  /** Returns since when `key` has had this value. It uses the local clock, since another machine's may be wrong. */
  unchangedSince(key: string, value: string | number, atFirst = this.now): number {
    const earlier = this.before.get(key);
    const entry = earlier?.value === value ? earlier : { value, since: earlier ? this.now : atFirst };
    this.current.set(key, entry);
    return entry.since;
  }

  /** Returns the highest value that `key` has had. */
  peak(key: string, value: number): number {
    const highest = Math.max(value, Number(this.before.get(key)?.value ?? 0));
    this.current.set(key, { value: highest, since: this.now });
    return highest;
  }

  /** Whether `key` is healthy now, or ever was. */
  everWell(key: string, well: boolean): boolean {
    return this.peak(key, Number(well)) > 0;
  }
}
