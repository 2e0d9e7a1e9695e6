/** @import { Modal } from "../discord/payloads.ts" */
import { h } from "./dom.js";

const PARAGRAPH = 2;

/** @param {Modal["components"][number]} field */
function drawField({ label, description, component }) {
  const { custom_id: name, style, required, max_length: maxLength, placeholder = "", value = "" } = component;
  const id = `field-${name}`;
  const input = Object.assign(h(style === PARAGRAPH ? "textarea" : "input", { spellcheck: false }), {
    id,
    name,
    required,
    maxLength,
    placeholder,
    value,
    autocapitalize: "off",
  });
  const hint = description === undefined ? undefined : h("small", {}, description);
  input.ariaDescribedByElements = hint ? [hint] : null;
  return h("div", { className: "field" }, h("label", { htmlFor: id }, label), hint, input);
}

/**
 * @param {Modal} modal
 * @param {(values: object) => Promise<unknown>} submit
 */
export const showModal = ({ title, components }, submit) =>
  showDialog(title, components.map(drawField), undefined, (typed) =>
    submit(Object.fromEntries(typed)).then(() => true),
  );

/**
 * Shows a modal until it is submitted or dismissed. The browser's dialog holds the focus, and closes on Escape.
 * @param {string} title
 * @param {HTMLElement[]} fields
 * @param {string | undefined} button
 * @param {(typed: FormData) => Promise<boolean>} submit Unless this gives true, the modal stays open with what was typed.
 */
export function showDialog(title, fields, button, submit) {
  // A double click opens one modal.
  if (document.querySelector("dialog")) return;
  const error = h("p", { role: "alert" });
  const send = h("button", { className: "style-1" }, button ?? "Submit");
  const cancel = h("button", { onclick: () => dialog.close() }, "Cancel");
  cancel.type = "button";
  const form = h(
    "form",
    { autocomplete: "off" },
    h("h3", {}, title),
    h(
      "div",
      { className: "fields" },
      h("p", { className: "notice" }, "This form goes to gpubot. It is a sandbox, so type no real password or token."),
      ...fields,
    ),
    h("footer", { className: "buttons" }, error, cancel, send),
  );
  const dialog = h("dialog", { ariaLabel: title }, form);
  dialog.addEventListener("close", () => dialog.remove());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send.disabled = true;
    error.textContent = "";
    void submit(new FormData(form))
      .then(
        (isTaken) => isTaken && dialog.close(),
        (/** @type {Error} */ reason) => (error.textContent = reason.message),
      )
      .finally(() => (send.disabled = false));
  });
  document.body.append(dialog);
  dialog.showModal();
}
