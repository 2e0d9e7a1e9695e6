import type { OptionValues, Upload } from "../chat.ts";
import type { InputBlock, Option } from "./blocks.ts";
import type { Form } from "./workspace.ts";

const MAX_FILE_SIZE = 10 * 2 ** 20;

/** What filling in a form needs of Slack. */
export interface FormClient {
  suggest(field: InputBlock, typed: string): Promise<Option[]>;
  /** Returns the file's JSON. */
  upload(file: Upload): object;
}

export const fieldsOf = (form: Form): InputBlock[] => form.blocks.filter((block) => block.type === "input");

/** A field goes by its block's id or by its element's. */
export function fieldOf(form: Form, name: string): InputBlock {
  const field = fieldsOf(form).find(({ block_id, element }) => block_id === name || element.action_id === name);
  if (!field) throw new Error(`The form has no field "${name}".`);
  return field;
}

/** Returns a submission's `state.values`. It refuses what Slack's client would not let a user send. */
export async function formValues(form: Form, changes: OptionValues, client: FormClient): Promise<object> {
  const changed = new Map(Object.entries(changes).map(([name, value]) => [fieldOf(form, name), value]));
  const values: Record<string, object> = {};
  for (const [index, field] of fieldsOf(form).entries()) {
    const { block_id = `block${index}`, element, label, optional } = field;
    const [key, value] = await valueOf(field, changed.get(field), client);
    if (!optional && (value === null || (Array.isArray(value) && value.length === 0)))
      throw new Error(`The field "${label.text}" is required.`);
    values[block_id] = { [element.action_id ?? `action${index}`]: { type: element.type, [key]: value } };
  }
  return values;
}

async function valueOf(
  field: InputBlock,
  given: OptionValues[string] | undefined,
  client: FormClient,
): Promise<[key: string, value: unknown]> {
  const { element } = field;
  const refuse = (what: string): never => {
    throw new Error(`The field "${field.label.text}" takes ${what}.`);
  };
  if (element.type === "file_input") {
    if (given === undefined) return ["files", []];
    if (typeof given !== "object") return refuse("a file");
    return given.data.length > MAX_FILE_SIZE ? refuse("10 MB") : ["files", [client.upload(given)]];
  }
  if (typeof given === "object") return refuse("no file");
  const typed = given?.toString();
  if (element.type === "checkboxes") {
    if (typed === undefined) return ["selected_options", element.initial_options ?? []];
    return ["selected_options", /^true$/i.test(typed) ? element.options.slice(0, 1) : []];
  }
  if (element.type === "number_input") {
    if (typed && !(element.is_decimal_allowed ? /^-?[\d.]+$/ : /^-?\d+$/).test(typed)) refuse("a number");
    return ["value", (typed ?? element.initial_value) || null];
  }
  if (element.type === "plain_text_input") {
    const value = (typed ?? element.initial_value ?? "").replaceAll(/\r\n?|\n/g, element.multiline ? "\n" : "");
    const { max_length = 3000 } = element;
    return value.length > max_length ? refuse(`${max_length} characters`) : ["value", value || null];
  }
  if (!typed) return ["selected_option", (typed === undefined && element.initial_option) || null];
  const options = element.type === "external_select" ? await client.suggest(field, typed) : element.options;
  return ["selected_option", options.find(({ value }) => value === typed) ?? refuse(`no "${typed}"`)];
}
