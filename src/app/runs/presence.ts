import { openExec } from "../../kubernetes/exec.ts";
import { presence } from "../../runs/terminal.ts";
import { MINUTE } from "../../util/duration.ts";
import type { Entry } from "./entry.ts";

/**
 * Keeps a process in the pod until `signal` aborts, the bot dies or its connection breaks. That process keeps a dev shell
 * open, and at its end hangs up the terminal with the id `terminal`.
 */
export async function stayIn(
  { cluster, pod }: Entry,
  signal: AbortSignal,
  terminal?: string,
): Promise<{ readonly left: Promise<unknown> }> {
  const { stdin, stdout, stderr, exitCode } = await openExec(cluster.api, pod, presence(terminal), {
    stdin: true,
    signal,
  });
  stdout.resume();
  stderr.resume();
  // A container runtime closes a stream that has carried nothing for some hours.
  const timer = setInterval(() => stdin.write("\n"), MINUTE);
  return { left: exitCode.catch(() => {}).finally(() => clearInterval(timer)) };
}
