import type { ExecReport } from "../answers/runs.ts";
import type { Run } from "../domain/run.ts";
import { atMost, code, duration, joined, say } from "../locales/phrase.ts";
import { present } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";
import { tailOf } from "../util/log-text.ts";
import type { Card, Section } from "./card.ts";
import { attached, leftOutLines } from "./results.ts";

export function execCard({ name, copied, command, fetched }: ExecReport): Card {
  const tail = tailOf(command?.output ?? "", { lines: 30, characters: 2500 });
  const isEmpty = fetched?.files.length === 0 && fetched.leftOut.count === 0 && !fetched.leftOut.cut;
  return {
    tone: command?.exitCode || isEmpty ? "bad" : command && command.exitCode === undefined ? "waiting" : "good",
    title: say("exec.title", { name }),
    sections: present<Section>(
      copied.length > 0 && { lines: [say("exec.copied", { files: atMost(5, copied.map(code)) })] },
      command && { lines: [joined(" ", "$", code(command.line.slice(0, 300)))], block: tail.text || undefined },
      command && {
        lines: present(
          command.exitCode === undefined
            ? say("exec.stillRuns", { waited: duration(command.timeout) })
            : say("exec.ended", { exitCode: String(command.exitCode) }),
          tail.partial && say("card.logAttached"),
        ),
      },
      fetched && { lines: isEmpty ? [say("exec.nothingAt", { path: fetched.path })] : leftOutLines(fetched.leftOut) },
    ),
    files: [
      ...(command && tail.partial ? [{ name: "output.log", data: command.output }] : []),
      ...(fetched ? attached(fetched, "files.zip") : []),
    ],
  };
}

/** The first message in the thread of a dev shell. */
export function shellGuide({ id, spec }: Run): Card {
  const idle = duration((spec.idleSeconds ?? 0) * SECOND);
  return {
    tone: "active",
    title: say("dev.title", { id }),
    sections: [{ lines: [say("dev.how"), say("dev.files"), say("dev.closes", { idle })] }],
  };
}
