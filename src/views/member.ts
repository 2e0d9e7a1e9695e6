import type { Run } from "../domain/run.ts";
import { showValues } from "../domain/sweep.ts";
import { code, confidential, joined, say, type Text } from "../locales/phrase.ts";
import { present } from "../util/collections.ts";

/** A run's command is shown as typed, so its card says what fills the placeholders, and which sweep it is part of. */
export const memberLines = ({ spec: { each }, sweep, namespace }: Run): Text[] =>
  present(
    sweep && say("each.member", { number: sweep.index + 1, size: sweep.size, id: sweep.id }),
    each && joined(": ", say("each.fact"), confidential(namespace, code(showValues(each)))),
  );
