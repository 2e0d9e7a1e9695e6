import { PassThrough, Transform } from "node:stream";
import type { RemoteProcess } from "../../kubernetes/exec.ts";
import { exitMarkOf } from "../../runs/terminal.ts";

/** Passes on all but the mark, which may be split between chunks. */
export function withoutMark(mark: string, onMark: () => void): Transform {
  let held = "";
  return new Transform({
    transform(chunk: Buffer, _, done) {
      const seen = held + chunk.toString("latin1");
      if (seen.includes(mark)) onMark();
      const text = seen.replace(mark, "");
      const tail = text.slice(Math.max(0, text.lastIndexOf(mark.charAt(0))));
      held = mark.startsWith(tail) ? tail : "";
      done(null, Buffer.from(text.slice(0, text.length - held.length), "latin1"));
    },
    flush: (done) => done(null, Buffer.from(held, "latin1")),
  });
}

/** Plays the bot's part in the ending of a terminal without a tty, which src/runs/terminal.ts describes. */
export function endingInputAtExit(remote: RemoteProcess, id: string): RemoteProcess {
  const stdin = new PassThrough();
  stdin.pipe(remote.stdin);
  const endInput = (): void => {
    stdin.unpipe().resume();
    if (remote.stdin.writable) remote.stdin.end(`\n${id}\n`);
  };
  return { ...remote, stdin, stderr: remote.stderr.pipe(withoutMark(exitMarkOf(id), endInput)) };
}
