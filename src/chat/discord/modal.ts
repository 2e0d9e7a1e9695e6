import { type APIModalInteractionResponseCallbackData, ComponentType, TextInputStyle } from "discord.js";
import type { Text } from "../../locales/phrase.ts";
import { plainWords, type Reader } from "../../locales/wording.ts";
import { type Form, MAX_FIELD_LENGTH } from "../../views/form.ts";
import type { Pressed } from "./button-id.ts";
import { clip } from "../clip.ts";

const MAX = { title: 45, label: 45, hint: 100 };

/** The modal has the id of its button, so that a submission finds the same handler. A value is never cut. */
export function renderModal(
  { title, fields }: Form,
  { action, id }: Pressed,
  reader: Reader,
): APIModalInteractionResponseCallbackData {
  const show = (text: Text, max: number): string => clip(plainWords(text, reader), max);
  return {
    custom_id: `${action}:${id}`,
    title: show(title, MAX.title),
    components: Object.entries(fields).map(([name, field]) => ({
      type: ComponentType.Label,
      label: show(field.label, MAX.label),
      description: field.hint === undefined ? undefined : show(field.hint, MAX.hint),
      component: {
        type: ComponentType.TextInput,
        custom_id: name,
        style: field.multiline ? TextInputStyle.Paragraph : TextInputStyle.Short,
        required: field.required ?? false,
        max_length: field.maxLength ?? MAX_FIELD_LENGTH,
        placeholder: field.placeholder,
        value: field.value || undefined,
      },
    })),
  };
}
