import { Channel, TERM_NAME } from "../../domain/tunnel.ts";
import { say } from "../../locales/phrase.ts";
import type { Tunnel } from "../../system/tunnel.ts";
import { KILLED, TERMINATED, UNREAD } from "../exit-codes.ts";
import { Failure } from "../failure.ts";

const { stdin, stdout, stderr, env } = process;

/** A tty would merge the two outputs and change their line ends, so there is one only if nothing is redirected. */
export const hasTty = stdin.isTTY && stdout.isTTY && stderr.isTTY;

/** Windows sets no TERM, and its console understands xterm's codes. */
export const term = env["TERM"] && TERM_NAME.test(env["TERM"]) ? env["TERM"] : "xterm-256color";

/** A terminal that does not know its size reports 0. */
export const screenSize = (): { columns: number; rows: number } => ({
  columns: stdout.columns || 80,
  rows: stdout.rows || 24,
});

/**
 * Undoes what a full-screen program has had no chance to: colours, a hidden cursor, mouse reports, bracketed paste and the
 * second screen. The cursor is saved first, since leaving that screen restores it.
 */
const RESET_SCREEN = "\x1b[0m\x1b[?25h\x1b[?1000l\x1b[?1002l\x1b[?1003l\x1b[?1006l\x1b[?2004l\x1b7\x1b[?1049l\n";

/** Joins this program's standard streams to a remote shell, and returns its exit code. */
export async function attach(tunnel: Tunnel, name: string): Promise<number> {
  let ending: number | Failure | undefined;
  const endWith = (how: number | Failure): void => {
    ending ??= how;
    tunnel.drop();
  };
  const resize = (): void => tunnel.send({ type: "resize", ...screenSize() });
  try {
    if (hasTty) {
      // Node itself leaves raw mode at a crash or an exit.
      stdin.setRawMode(true);
      stdout.on("resize", resize);
      process.once("SIGTERM", () => endWith(TERMINATED));
    }
    // The program exits with this at once if its reader leaves.
    process.exitCode = UNREAD;
    stdin.once("end", () => tunnel.send({ type: "end" })).pipe(tunnel.writer(Channel.Input));
    tunnel.listen({ [Channel.Output]: stdout, [Channel.Errors]: stderr }, (message) => {
      if (message.type === "exit") endWith(message.code);
      if (message.type === "error") endWith(new Failure(message.message));
    });
    await tunnel.closed;
  } finally {
    if (hasTty) stdin.setRawMode(false);
    stdin.destroy();
  }
  if (hasTty && (typeof ending !== "number" || ending === KILLED || ending === TERMINATED)) stdout.write(RESET_SCREEN);
  if (typeof ending === "number") return ending;
  throw ending ?? new Failure(say("shell.dropped", { name }));
}
