const SEPARATOR = " · ";
/** A run's label is recognised by its shape, since the run may have dropped out of the suggestions. */
const RUN_LABEL = /^run-\w{6} · .+ · /;

type Suggest = (typed: string) => Promise<readonly { label: string; value: string }[]>;

interface Named {
  readonly name: string;
  readonly autocomplete?: boolean;
  readonly options?: readonly Named[];
}

/** `path` leads from a command, through its subcommands, to an option. */
export function hasSuggestions(siblings: readonly Named[], [name, ...rest]: readonly string[]): boolean {
  const { options = [], autocomplete = false } = siblings.find((one) => one.name === name) ?? {};
  return rest.length > 0 ? hasSuggestions(options, rest) : autocomplete;
}

/**
 * After a paste or a change of channel, Discord sends a picked suggestion's label, which starts with its value. A name
 * may hold the separator too, and cutting it could name another run, so only what is known to be a label is cut.
 */
export async function pickedValue(typed: string, suggest: Suggest): Promise<string> {
  const [head = typed] = typed.split(SEPARATOR);
  if (head === typed || (await suggest(typed)).length > 0) return typed;
  const isLabel =
    RUN_LABEL.test(typed) || (await suggest(head)).some(({ label, value }) => value === head && label !== head);
  return isLabel ? head : typed;
}
