import { credentialsIn, type Env, LOST_SECRET } from "../../domain/env.ts";
import { type TarEntry, zeros } from "../../system/tar.ts";
import { unique } from "../../util/collections.ts";
import { memoize } from "../../util/memoize.ts";
import { allSpellingsOf, unwrapped } from "../../util/spellings.ts";
import { WITHHELD } from "../../util/transfer.ts";

// A mask would change a checkpoint unseen. So a file is copied exactly or, if it holds a hidden value, not at all.

const spellingsIn = (env: Env): Buffer[] =>
  unique(unique(env.map(({ value }) => value)).flatMap(allSpellingsOf)).map((one) => Buffer.from(one));

const needlesOf = memoize((env: Env) => {
  const [text, binary] = [spellingsIn(credentialsIn(env, true)), spellingsIn(credentialsIn(env, false))];
  // Wrapped base64 is longer than its value, and is known by a whole line of 76 characters.
  return { text, binary, reach: 2 * Math.max(0, ...text.map(({ length }) => length)) + 160 };
});

/** Yields the entry. If it holds a value of `env`, zeros replace it from before that on, and a second entry takes it back. */
export function* withholding(entry: TarEntry, env: Env): Generator<TarEntry> {
  const { name, size = 0, data = [] } = entry;
  const { text, binary, reach } = needlesOf(env);
  let isWithheld = size > 0 && env.includes(LOST_SECRET);

  async function* scanned(): AsyncGenerator<Uint8Array> {
    let [held, sent, isText] = [Buffer.of(), 0, true];
    for await (const chunk of data) {
      if (isWithheld) continue;
      const window = Buffer.concat([held, chunk]);
      isText &&= !window.includes(0);
      const forms = isText ? [window, Buffer.from(unwrapped(window.toString("latin1")), "latin1")] : [window];
      isWithheld = (isText ? text : binary).some((needle) => forms.some((form) => form.includes(needle)));
      if (isWithheld) continue;
      const safe = window.subarray(0, Math.max(0, window.length - reach));
      held = window.subarray(safe.length);
      sent += safe.length;
      if (safe.length > 0) yield safe;
    }
    yield* isWithheld ? zeros(size - sent) : [held];
  }

  if (!isWithheld) yield text.length > 0 ? { ...entry, data: scanned() } : entry;
  if (isWithheld) yield { name, type: "file", pax: { [WITHHELD]: "true" } };
}
