import type { WebSocket } from "ws";
import { SECOND } from "../../util/duration.ts";

const GREETING = "[simulated] This shell executes no command. Type exit to leave.\n";
const ANSWER = "[simulated] The sandbox executes no command.\n";
const PROMPT = "simulated$ ";
const [CTRL_C, CTRL_D, BACKSPACE] = ["\x03", "\x04", "\x7f"];

interface Exec {
  readonly socket: WebSocket;
  readonly hasTty: boolean;
  readonly isRunning: () => boolean;
  readonly exit: (exitCode: number) => void;
}

/** Plays the commands of `gpu shell` and `gpu forward` that stay until they are ended. Returns false for any other. */
export function playShell(script: string, exec: Exec): boolean {
  const isShell = script.startsWith("{ echo $$ >") && !script.includes('-c "$2"');
  if (!isShell && !script.startsWith("while read -r _;")) return false;
  const timer = setInterval(() => exec.isRunning() || exec.exit(137), SECOND / 2).unref();
  exec.socket.once("close", () => clearInterval(timer));
  if (isShell) converse(exec);
  return true;
}

function converse({ socket, hasTty, exit }: Exec): void {
  const print = (text: string): void =>
    socket.send(Buffer.from(`\x01${hasTty ? text.replaceAll("\n", "\r\n") : text}`));
  const echo = (text: string): void => (hasTty ? print(text) : undefined);
  let line = "";
  const press = (key: string): void => {
    if (key === CTRL_D && !line) exit(0);
    else if (key === BACKSPACE) {
      if (line) echo("\b \b");
      line = line.slice(0, -1);
    } else if (["\r", "\n", CTRL_C].includes(key)) {
      const typed = key === CTRL_C ? "" : line.trim();
      const leaving = /^exit(?: +(\d+))?$/.exec(typed);
      line = "";
      echo("\n");
      if (leaving) return exit(Number(leaving[1] ?? 0) % 256);
      if (typed) print(ANSWER);
      echo(PROMPT);
    } else if (key >= " ") {
      line += key;
      echo(key);
    }
  };
  echo(GREETING + PROMPT);
  socket.on("message", (frame: Buffer) => {
    if (frame[0] === 0) for (const key of frame.subarray(1).toString()) press(key);
    // This channel closes the input.
    if (frame[0] === 255) exit(0);
  });
}
