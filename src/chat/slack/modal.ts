import type { InputBlock, ModalView } from "@slack/types";
import { valueOf } from "../../../commands/option-fields.ts";
import type { Options } from "../../../commands/options.ts";
import { joined, say, type Text } from "../../locales/phrase.ts";
import { plainWords, type Reader } from "../../locales/wording.ts";
import { type Field, filled, type Form } from "../../views/form.ts";
import { type Choices, plainText } from "./choices.ts";
import type { Purpose } from "./payloads.ts";

export const MAX_INPUT = 3000;
const MAX = { title: 24, label: 2000, placeholder: 150, checkbox: 75 };

/** Makes a command's form. A file that was named has to be attached, so that the command does not go without it. */
export function commandForm(title: string, options: Options, texts: Readonly<Record<string, string>>): Form {
  const fields = Object.entries(options).map(([name, { type, description, required, syntax }]): [string, Field] => {
    const value = texts[name];
    if (type === "attachment" && value)
      return [
        name,
        { label: name, hint: joined(" · ", description, say("modal.attach", { name: value })), required: true },
      ];
    return [
      name,
      { label: name, hint: description, required, value, multiline: syntax === "shell" || value?.includes("\n") },
    ];
  });
  return filled({ title, fields: Object.fromEntries(fields) }, {}, MAX_INPUT);
}

interface Setting {
  readonly purpose: Purpose;
  readonly reader: Reader;
  /** A field that stands for one of these gets the input of its type. */
  readonly options: Options;
  readonly choices: Choices;
}

/** A field's name is its `block_id` and its `action_id`. A value is never cut. */
export function renderModal({ title, fields }: Form, { purpose, reader, options, choices }: Setting): ModalView {
  const show = (text: Text, max: number): ReturnType<typeof plainText> => plainText(plainWords(text, reader), max);
  function elementOf(
    name: string,
    { value, placeholder, multiline, maxLength = MAX_INPUT }: Field,
  ): InputBlock["element"] {
    const option = options[name];
    if (option?.type === "attachment") return { type: "file_input", action_id: name, max_files: 1 };
    if (option?.type === "flag") {
      const box = { text: show(option.description, MAX.checkbox), value: "true" };
      return {
        type: "checkboxes",
        action_id: name,
        options: [box],
        initial_options: valueOf(value ?? "", option) ? [box] : undefined,
      };
    }
    if (option?.suggest)
      return {
        type: "external_select",
        action_id: name,
        min_query_length: 0,
        placeholder: show(say("modal.pick"), MAX.placeholder),
        initial_option: value ? choices.optionFor(value) : undefined,
      };
    return {
      type: "plain_text_input",
      action_id: name,
      multiline,
      max_length: Math.min(maxLength, MAX_INPUT),
      placeholder: placeholder ? show(placeholder, MAX.placeholder) : undefined,
      initial_value: value || undefined,
    };
  }
  return {
    type: "modal",
    title: show(title, MAX.title),
    submit: show(say("modal.submit"), MAX.title),
    private_metadata: JSON.stringify(purpose),
    blocks: Object.entries(fields).map(([name, field]) => ({
      type: "input",
      block_id: name,
      label: show(field.label, MAX.label),
      // A checkbox has the description beside it.
      hint: field.hint && options[name]?.type !== "flag" ? show(field.hint, MAX.label) : undefined,
      optional: !field.required,
      element: elementOf(name, field),
    })),
  };
}
