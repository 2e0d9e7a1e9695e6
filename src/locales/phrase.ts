import type { en } from "./en/index.ts";

export type Key = keyof typeof en;

/** A sentence that has no language yet: a key of the catalogue, and what fills its placeholders. */
export interface Phrase {
  readonly type: "phrase";
  readonly key: Key;
  readonly values: Readonly<Record<string, Text>>;
  /** The option that a refusal is about, so that a form can show it beside that field. */
  readonly option?: string;
}

/** Anything that can be put into words. A string is literal text, never markup; an array reads "a, b and c". */
export type Text =
  | string
  | number
  | Phrase
  | readonly Text[]
  | { readonly type: "code"; readonly text: string }
  | { readonly type: "time"; readonly at: number }
  | { readonly type: "duration"; readonly ms: number }
  | { readonly type: "user" | "channel"; readonly id: string }
  | { readonly type: "joined"; readonly parts: readonly Text[]; readonly separator: string }
  | { readonly type: "confidential"; readonly namespace: string; readonly text: Text; readonly otherwise: Text };

type PluralBranch = `${string}${"one" | "two" | "few" | "other" | `=${number}`}`;
type NameAtStart<S> = S extends `${infer Inside}}${string}`
  ? Inside extends `${infer Name},${string}`
    ? Name
    : Inside
  : never;
type Placeholders<S> = S extends `${infer Before}{${infer After}`
  ? (Before extends PluralBranch ? never : NameAtStart<After>) | Placeholders<After>
  : never;
type Values<K extends Key> = Placeholders<(typeof en)[K]>;

/** The compiler checks `values` against the placeholders of the English text. */
export function say<K extends Key>(
  key: K,
  ...values: [Values<K>] extends [never] ? [] : [Record<Values<K>, Text>]
): Phrase;
export function say(key: Key, values: Record<string, Text> = {}): Phrase {
  return { type: "phrase", key, values };
}

export const phraseKeyOf = (text: Text): Key | undefined =>
  typeof text === "object" && "key" in text ? text.key : undefined;

export const forOption = (option: string, reason: Text): Text =>
  typeof reason === "object" && "key" in reason ? { ...reason, option } : reason;

export const optionOf = (reason: Text): string | undefined =>
  typeof reason === "object" && "key" in reason ? reason.option : undefined;

export const code = (text: string): Text => ({ type: "code", text });
export const time = (at: number): Text => ({ type: "time", at });
export const duration = (ms: number): Text => ({ type: "duration", ms });
export const user = (id: string): Text => ({ type: "user", id });

export const channel = (id: string): Text => ({ type: "channel", id });

export function joined(separator: string, ...parts: readonly (Text | undefined)[]): Text {
  return { type: "joined", separator, parts: parts.filter((part) => part !== undefined) };
}

/** Text that only those who may look into `namespace` get to read. Everyone else reads `otherwise`. */
export function confidential(namespace: string, text: Text, otherwise: Text = ""): Text {
  return { type: "confidential", namespace, text, otherwise };
}

/** The first `max` items, and a count of the rest. */
export function atMost(max: number, items: readonly Text[]): readonly Text[] {
  if (items.length <= max) return items;
  return [...items.slice(0, max - 1), say("list.more", { count: items.length - max + 1 })];
}
