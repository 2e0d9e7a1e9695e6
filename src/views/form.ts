import type { Text } from "../locales/phrase.ts";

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

export const filled = (form: Form, filling: Filling<string>): Form => ({
  ...form,
  fields: Object.fromEntries(
    Object.entries(form.fields).map(([name, field]) => [name, { ...field, ...filling[name] }]),
  ),
});
