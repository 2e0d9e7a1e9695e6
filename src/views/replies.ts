import { envOf } from "../domain/env.ts";
import { hasEnded, type Run } from "../domain/run.ts";
import { say, type Text } from "../locales/phrase.ts";
import { tailOf } from "../util/log-text.ts";
import { type Card, note, present } from "./card.ts";
import { attachedLogLine } from "./run.ts";

export function acceptedCard(run: Run, { reachable, canPost }: { reachable: boolean; canPost: boolean }): Card {
  const lines = present(
    say("run.accepted", { id: run.id }),
    !reachable && say("run.acceptedOffline"),
    !canPost && say("run.cannotPost"),
  );
  return note("good", ...lines);
}

export function cancelledCard(run: Run): Card {
  return note(isStopPending(run) ? "waiting" : "neutral", cancelledLine(run));
}

/** The cluster has not taken the cancel yet. */
export const isStopPending = (run: Run): boolean => !hasEnded(run) && !run.attempt.stopping;

function cancelledLine(run: Run): Text {
  const { outcome = "cancelled" } = run.attempt.ending ?? {};
  return say(isStopPending(run) ? "cancel.later" : outcome === "cancelled" ? "cancel.done" : "cancel.tooLate", {
    id: run.id,
  });
}

export function confirmCard(question: readonly Text[], intent: string): Card {
  return {
    ...note("waiting", ...question),
    buttons: [{ action: "confirm", id: intent, label: say("button.delete"), style: "danger" }],
  };
}

interface LogExtras {
  readonly remarks?: readonly Text[];
  /** The logs of the attempts that the cluster lost, in order. */
  readonly earlier?: readonly string[];
}

export function logsCard(name: string, log: string, { remarks = [], earlier = [] }: LogExtras = {}): Card {
  const tail = tailOf(log, { lines: 30, characters: 3000 });
  const remark = tail.partial ? attachedLogLine(log) : !tail.text && remarks.length === 0 && say("logs.empty");
  const stem = name.replace("/", "-");
  const files = [
    ...(tail.partial ? [{ name: `${stem}.log`, data: log }] : []),
    ...earlier.flatMap((data, index) => (data ? { name: `${stem}.attempt-${index + 1}.log`, data } : [])),
  ];
  return {
    tone: "neutral",
    title: say("logs.title", { name }),
    sections: [
      {
        lines: present(...remarks, remark, earlier.some(Boolean) && say("logs.earlier")),
        block: tail.text || undefined,
      },
    ],
    files: files.length > 0 ? files : undefined,
  };
}

export function yamlCard({ id, spec }: Run, yaml: string, { hasFiles }: { hasFiles: boolean }): Card {
  const lines = present(
    say("yaml.attached", { file: `${id}.yaml` }),
    envOf(spec).length > 0 && say("yaml.envHidden"),
    spec.source && say(hasFiles ? "yaml.withFiles" : "yaml.withoutFiles", { name: spec.source.name }),
  );
  return {
    tone: "neutral",
    title: say("yaml.title", { id }),
    sections: [{ lines }],
    files: [{ name: `${id}.yaml`, data: yaml }],
  };
}
