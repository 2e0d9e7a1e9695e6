/** @import { InputBlock, Option } from "../slack/blocks.ts" */
/** @import { Form } from "../slack/workspace.ts" */
import { encode } from "./attachments.js";
import { h } from "./dom.js";
import { showDialog } from "./modal.js";

/** @typedef {{ name: string, value: string }} Choice */
/** @typedef {(action: object) => Promise<{ form?: Form }>} Submit */
/** @typedef {(field: string, typed: string) => Promise<Choice[]>} Suggest */

/**
 * @typedef {object} Control
 * @property {HTMLInputElement | HTMLTextAreaElement} input
 * @property {HTMLElement} [element] This holds the input, if it does not stand alone.
 * @property {() => unknown} read Gives undefined to leave the field as the bot filled it in.
 */

/**
 * Like Slack's, the menu takes only what it has offered.
 * @param {Option | undefined} initial
 * @param {(typed: string) => Promise<Choice[]>} suggest
 * @returns {Control}
 */
function menu(initial, suggest) {
  let label = initial?.text.text ?? "";
  /** @type {string | undefined} */
  let value;
  const input = h("input", { role: "combobox", value: label });
  const list = h("div", { role: "listbox", className: "menu" });
  /** @param {Choice} choice */
  function drawChoice(choice) {
    const row = h("div", { role: "option" }, choice.name);
    row.addEventListener("click", () => take(choice));
    return row;
  }
  /** @param {Choice} choice */
  function take(choice) {
    [input.value, label, value] = [choice.name, choice.name, choice.value];
    list.replaceChildren();
  }
  async function refresh() {
    const typed = input.value;
    list.replaceChildren();
    const found = await suggest(typed === label ? "" : typed);
    if (input.value === typed && document.activeElement === input) list.replaceChildren(...found.map(drawChoice));
  }
  list.addEventListener("mousedown", (event) => event.preventDefault());
  for (const event of ["click", "input"]) input.addEventListener(event, () => void refresh());
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    list.querySelector("div")?.click();
  });
  input.addEventListener("blur", () => {
    if (!input.value) [label, value] = ["", ""];
    input.value = label;
    list.replaceChildren();
  });
  return { input, element: h("div", {}, input, list), read: () => value };
}

/**
 * @param {InputBlock} field
 * @param {Suggest} suggest
 * @returns {Control}
 */
function controlFor({ block_id = "", element }, suggest) {
  if (element.type === "file_input") {
    const input = h("input", { type: "file" });
    return { input, read: () => input.files?.[0] && encode(input.files[0]) };
  }
  if (element.type === "checkboxes") {
    const input = h("input", { type: "checkbox", checked: element.initial_options !== undefined });
    const box = h("label", { className: "checkbox" }, input, element.options[0]?.text.text);
    return { input, element: box, read: () => String(input.checked) };
  }
  if (element.type === "external_select") return menu(element.initial_option, (typed) => suggest(block_id, typed));
  if ("options" in element)
    return menu(element.initial_option, async () =>
      element.options.map(({ text, value }) => ({ name: text.text, value })),
    );
  const isText = element.type === "plain_text_input";
  const input = h(isText && element.multiline ? "textarea" : "input", { value: element.initial_value ?? "" });
  if (isText && element.max_length) input.maxLength = element.max_length;
  return { input, read: () => input.value };
}

/**
 * @param {InputBlock} field
 * @param {Suggest} suggest
 */
function drawField(field, suggest) {
  const { block_id: name = "", label, hint, optional, element: kind } = field;
  const { input, element = input, read } = controlFor(field, suggest);
  const placeholder = ("placeholder" in kind && kind.placeholder?.text) || "";
  Object.assign(input, {
    id: `field-${name}`,
    required: !optional,
    placeholder,
    spellcheck: false,
    autocapitalize: "off",
  });
  const error = h("p", { className: "error" });
  const help = h("small", {}, hint?.text);
  input.ariaDescribedByElements = [error, help];
  const title = h("label", { htmlFor: input.id }, label.text, optional && h("small", {}, " (optional)"));
  return { name, input, error, read, row: h("div", { className: "field" }, title, element, error, help) };
}

/**
 * Shows a form until the bot takes it. The bot's objections appear beside their fields.
 * @param {Form} form
 * @param {Submit} submit
 * @param {Suggest} suggest
 */
export function showForm({ title, submit: button, blocks }, submit, suggest) {
  const fields = blocks.filter((block) => block.type === "input").map((field) => drawField(field, suggest));
  const rows = fields.map(({ row }) => row);
  showDialog(title.text, rows, button?.text, async () => {
    const values = await Promise.all(fields.map(async ({ name, read }) => [name, await read()]));
    const { form } = await submit(Object.fromEntries(values));
    for (const { name, input, error } of fields) {
      error.textContent = form?.errors[name] ?? "";
      input.ariaInvalid = String(error.textContent !== "");
    }
    fields.find(({ error }) => error.textContent)?.row.scrollIntoView({ block: "center" });
    return !form;
  });
}
