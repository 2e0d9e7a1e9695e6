import type { SecretList, SecretsQuestion } from "../answers/secrets.ts";
import type { Run } from "../domain/run.ts";
import { hostsOf, isVariable } from "../domain/secret.ts";
import { atMost, code, joined, say, type Text, time } from "../locales/phrase.ts";
import { present } from "../util/collections.ts";
import { type Button, type Card, note } from "./card.ts";

function secretLine({ name, savedAt, isReadable }: SecretList["secrets"][number]): Text {
  const hosts = hostsOf(name).map(code);
  const uses = present(
    isVariable(name) && say("secret.asVariable"),
    hosts.length > 0 && say("secret.asPassword", { hosts }),
  );
  return joined(" · ", code(name), ...(isReadable ? uses : [say("secret.lost")]), time(savedAt));
}

export function secretsCard({ secrets, change }: SecretList): Card {
  const lost = secrets.filter(({ isReadable }) => !isReadable).map(({ name }) => code(name));
  return {
    tone: lost.length > 0 ? "bad" : change ? "good" : "neutral",
    title: say("secret.title"),
    sections: present(
      change && { lines: [say(`secret.${change.kind}`, { name: change.name })] },
      { lines: secrets.length > 0 ? secrets.map(secretLine) : [say("secret.none")] },
      lost.length > 0 && { lines: [say("secret.unreadable"), say("secret.saveAgain", { names: lost })] },
      { lines: [say("secret.naming"), say("secret.onlyYours")] },
    ),
    buttons: present<Button>(
      { action: "addSecret", id: "-", label: say("secret.add"), style: "primary" },
      secrets.length > 0 && { action: "removeSecret", id: "-", label: say("secret.remove") },
    ),
  };
}

export const secretsQuestionCard = ({ confirmation, id, names }: SecretsQuestion): Card => ({
  ...note("waiting", say("secret.question", { id, names: atMost(8, names.map(code)) }), say("run.nothingQueued")),
  buttons: [
    { action: "repeat", id: `${confirmation}.without`, label: say("secret.runWithout"), style: "primary" },
    { action: "repeat", id: `${confirmation}.with`, label: say("secret.runWith"), style: "danger" },
  ],
});

/** Tells a run's author which of their secrets it gets. */
export const grantedLine = ({ secrets: { names } = { names: [] } }: Run): Text | false =>
  names.length > 0 && say("secret.granted", { names: atMost(8, names.map(code)) });
