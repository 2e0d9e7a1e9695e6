import { GAP } from "../util/log-text.ts";
import type { LinePosition } from "./log-cursor.ts";

export interface Line {
  /** The line as it was printed, with its newline if it has one. */
  readonly raw: string;
  readonly position: LinePosition;
}

const STAMP = /^(\d{4}-[-\d]{5}T[:\d]{8})(?:\.(\d{1,9}))?(Z|[-+][:\d]{5}) /;

/** Splits a node's log with timestamps into lines, and leaves out those up to a position. */
export class LineSplitter {
  /** The time of the log's first line. */
  beginsAt: number | undefined;
  /** Whether the log has the line to resume after. This is undefined until that shows. */
  hasPosition: boolean | undefined;
  private readonly after: LinePosition | undefined;
  private readonly maxLength: number;
  private position: LinePosition = { at: "", lines: 0 };
  private partial = "";
  private isTooLong = false;

  constructor(after: LinePosition | undefined, maxLength: number) {
    this.after = after;
    this.maxLength = maxLength;
  }

  /** Whether the node has sent something other than a log, as it does for one that it has lost. */
  get isNoLog(): boolean {
    return this.beginsAt === undefined && this.partial !== "" && !STAMP.test(this.partial);
  }

  /** The last whole redraw of a progress bar whose line has not ended. */
  get redraw(): string | undefined {
    const end = this.partial.lastIndexOf("\r");
    const start = end > 0 ? this.partial.lastIndexOf("\r", end - 1) : -1;
    return start < 0 ? undefined : this.partial.slice(start, end);
  }

  add(chunk: string): Line[] {
    const pieces = chunk.split("\n");
    const rest = pieces.pop() ?? "";
    const lines = pieces.flatMap((piece) => this.finish(`${piece}\n`));
    if (!this.isTooLong) this.partial += rest;
    if (rest.includes("\r")) this.dropOldRedraws();
    if (this.partial.length > this.maxLength) {
      // The whole line goes, since a cut inside a secret would leave a part that is not masked.
      this.partial = `${STAMP.exec(this.partial)?.[0] ?? ""}${GAP}\n`;
      this.isTooLong = true;
    }
    return lines;
  }

  /** Returns a last line that has no newline. */
  end(): Line[] {
    return this.partial ? this.finish("") : [];
  }

  /** A bar may redraw one line for days. */
  private dropOldRedraws(): void {
    const [first, kept] = [this.partial.indexOf("\r"), this.partial.lastIndexOf("\r", this.partial.length - 2 ** 14)];
    if (kept > first) this.partial = this.partial.slice(0, first) + this.partial.slice(kept);
  }

  private finish(end: string): Line[] {
    const whole = this.isTooLong ? this.partial : this.partial + end;
    this.partial = "";
    this.isTooLong = false;
    const [stamp = "", second, nanoseconds = "", zone] = STAMP.exec(whole) ?? [];
    const time = Date.parse(`${second}${zone}`);
    // In this form, times compare as text whatever the node's time zone.
    const at = stamp && `${time / 1000}.${nanoseconds.padEnd(9, "0")}`;
    if (stamp) this.beginsAt ??= time + Number(nanoseconds.padEnd(3, "0").slice(0, 3));
    const { after, position: before } = this;
    const position = at > before.at ? { at, lines: 1 } : { at: before.at, lines: before.lines + 1 };
    this.position = position;
    if (after && position.at >= after.at) this.hasPosition ??= position.at === after.at;
    const isSeen = after && (position.at < after.at || (position.at === after.at && position.lines <= after.lines));
    return isSeen ? [] : [{ raw: whole.slice(stamp.length), position }];
  }
}
