import type { Text } from "../../locales/phrase.ts";
import { tell } from "../words.ts";
import type { Event } from "./events.ts";

const ERASE_LINE = "\r\x1b[K";

/** Writes a log to one stream and everything else to standard error, without garbling a terminal that shows both. */
export class Screen {
  private readonly out: NodeJS.WriteStream;
  /** Whose line has been left open, if any has. */
  private open: { readonly source: string | undefined } | undefined;
  private hasBar = false;

  constructor(out: NodeJS.WriteStream) {
    this.out = out;
  }

  async show({ type, text, pod, source }: Event): Promise<void> {
    if (!text) return;
    const label = pod ? `[${pod}] ` : "";
    if (type === "progress") return this.showBar(label + text);
    if (type !== "log") return this.tell(label + text);
    this.eraseBar();
    const isContinued = this.open && this.open.source === source;
    const lines = label ? text.replaceAll(/\n(?!$)/g, `\n${label}`) : text;
    const start = isContinued ? "" : `${this.open ? "\n" : ""}${label}`;
    this.open = text.endsWith("\n") ? undefined : { source };
    await new Promise((resolve) => this.out.write(start + lines, resolve));
  }

  async tell(...lines: readonly Text[]): Promise<void> {
    this.eraseBar();
    if (this.open && (this.out.isTTY || Object.is(this.out, process.stderr))) {
      this.out.write("\n");
      this.open = undefined;
    }
    await tell(...lines);
  }

  /** The terminal is told not to wrap, since only the last row of a wrapped bar could be erased. */
  private showBar(text: string): void {
    if (!this.out.isTTY || process.env["TERM"] === "dumb" || this.open) return;
    this.out.write(`${ERASE_LINE}\x1b[?7l${text}\x1b[?7h`);
    this.hasBar = true;
  }

  private eraseBar(): void {
    if (this.hasBar) this.out.write(ERASE_LINE);
    this.hasBar = false;
  }
}
