import { ENTER_DEV_SHELL, waitUntilSetUp } from "./dev-shell.ts";
import { BEST_SHELL, shell } from "./shell.ts";

// A container runtime leaves a command running when its connection drops. It does close the input of one without a tty,
// so each terminal has such a command beside it, which then hangs it up.

const PID_FILE = "/dev/shm/.gpubot-terminal-$1";

/** The terminal may be only just starting, so its file gets a moment to appear. One that has exited is left alone. */
const HANG_UP = `[ -s ${PID_FILE} ] || sleep 2
read -r gpubot_pid <${PID_FILE} && kill -HUP $gpubot_pid && kill -HUP -$gpubot_pid
rm -f ${PID_FILE}`;

const UNTIL_INPUT_ENDS = "while read -r _; do :; done";

/** Returns a command that runs until its input ends, and then hangs up the terminal with this id. */
export const presence = (terminal?: string): string[] =>
  terminal ? shell(`${UNTIL_INPUT_ENDS}\n${HANG_UP}`, terminal) : shell(UNTIL_INPUT_ENDS);

export interface Screen {
  readonly term: string;
  readonly columns: number;
  readonly rows: number;
}

/** The size is also sent as a resize, which may come after the program has asked. Few images know every terminal. */
const SET_SCREEN = `export TERM="$4"; stty cols "$5" rows "$6" 2>/dev/null
for gpubot_f in xterm-256color xterm; do ! command -v tput >/dev/null || tput longname >/dev/null 2>&1 || TERM=$gpubot_f; done`;

export const exitMarkOf = (id: string): string => `\x01${id}`;

/**
 * Unread input makes containerd hold back the exit, or resets the connection before the last output. So the script marks
 * the command's end on standard error, and reads on until the bot answers with the id.
 */
const DRAIN_AND_EXIT = String.raw`gpubot_code=$?; printf '\001%s' "$1" >&2; grep -qs "$1" 2>/dev/null; exit $gpubot_code`;

interface TerminalSpec {
  readonly id: string;
  readonly command?: string;
  readonly screen?: Screen;
  /** This is set for a dev shell, with what to print while that is being set up. */
  readonly dev?: { readonly settingUp: string };
}

export function terminalCommand({ id, command = "", screen, dev }: TerminalSpec): string[] {
  const start = `${BEST_SHELL}${command && ' -c "$2"'}`;
  const steps = [
    `{ echo $$ >${PID_FILE}; } 2>/dev/null`,
    ...(screen ? [SET_SCREEN] : []),
    ...(dev ? [waitUntilSetUp('"$3"'), ENTER_DEV_SHELL] : []),
    screen ? `exec ${start}` : `${start}; ${DRAIN_AND_EXIT}`,
  ];
  const size = screen ? [screen.term, String(screen.columns), String(screen.rows)] : [];
  return shell(steps.join("\n"), id, command, dev?.settingUp ?? "", ...size);
}
