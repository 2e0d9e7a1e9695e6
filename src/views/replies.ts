import { say, type Text } from "../locales/phrase.ts";
import { tailOf } from "../model/log-text.ts";
import { hasEnded, type Run } from "../model/run.ts";
import { type Card, note, present } from "./card.ts";

export function acceptedCard(run: Run, { reachable, canPost }: { reachable: boolean; canPost: boolean }): Card {
  const lines = present(
    say("run.accepted", { id: run.id }),
    !reachable && say("run.acceptedOffline"),
    !canPost && say("run.cannotPost"),
  );
  return note("good", ...lines);
}

export function cancelledCard(run: Run): Card {
  if (!hasEnded(run)) return note("waiting", say("cancel.later", { id: run.id }));
  return note(
    "neutral",
    say(run.attempt.ending?.outcome === "cancelled" ? "cancel.done" : "cancel.tooLate", { id: run.id }),
  );
}

export function confirmCard(question: Text, intent: string): Card {
  return {
    ...note("waiting", question),
    buttons: [{ action: "confirm", id: intent, label: say("button.delete"), style: "danger" }],
  };
}

export function logsCard(name: string, log: string): Card {
  const tail = tailOf(log, { lines: 30, characters: 3000 });
  const remark = tail.partial ? say("card.logAttached") : !tail.text && say("logs.empty");
  return {
    tone: "neutral",
    title: say("logs.title", { name }),
    sections: [{ lines: present(remark), block: tail.text || undefined }],
    files: tail.partial ? [{ name: `${name.replace("/", "-")}.log`, data: log }] : undefined,
  };
}

export function yamlCard(run: Run, yaml: string): Card {
  return {
    tone: "neutral",
    title: say("yaml.title", { id: run.id }),
    sections: [{ lines: present(say("yaml.attached"), run.spec.env.length > 0 && say("yaml.envHidden")) }],
    files: [{ name: `${run.id}.yaml`, data: yaml }],
  };
}
