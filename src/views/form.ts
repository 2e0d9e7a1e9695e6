import { say, type Text } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";

/** A field holds this many characters, unless it sets a lower limit. */
export const MAX_FIELD_LENGTH = 4000;

export interface Field {
  readonly label: Text;
  /** A short sentence that is shown with the label. */
  readonly hint?: Text;
  /** An example that is shown while the field is empty. */
  readonly placeholder?: string;
  readonly value?: string;
  readonly required?: boolean;
  readonly multiline?: boolean;
  readonly maxLength?: number;
  /** The field holds the options that have none of their own, so their errors are shown beside it. */
  readonly holdsOthers?: boolean;
  /** Neither kind of value reaches the audit. A secret is also never sent back, even to its author. */
  readonly privacy?: "private" | "secret";
}

/** A form of at most five text fields, independent of language, reader and chat service. */
export interface Form {
  readonly title: Text;
  readonly fields: Readonly<Record<string, Field>>;
}

/** What a form's fields hold when it opens. */
export type Filling<Name extends string> = { readonly [N in Name]?: Pick<Field, "value" | "hint"> };

/** Throws if a value does not fit, since a cut one would be submitted as if it were whole. */
export function filled(form: Form, filling: Filling<string>, limit = MAX_FIELD_LENGTH): Form {
  const fields = Object.entries(form.fields).map(([name, field]) => [name, { ...field, ...filling[name] }] as const);
  for (const [, { label, value = "", maxLength = limit }] of fields) {
    const max = Math.min(maxLength, limit);
    // An emoji counts as two, since neither service says that it counts as one.
    if (value.length > max) throw new UserError(say("form.tooLong", { label, max }));
  }
  return { ...form, fields: Object.fromEntries(fields) };
}
