/** @import { Subcommand } from "../discord/payloads.ts" */
import { h, panel } from "./dom.js";

export const ATTACHMENT = 11;

/** The files that go with the next command, and with no later one. @type {Map<string, File>} */
const attached = new Map();

function draw() {
  const chips = [...attached.keys()].map((name) =>
    h(
      "span",
      {},
      name,
      h("button", { type: "button", ariaLabel: `Remove ${name}`, onclick: () => detach([name]) }, "×"),
    ),
  );
  panel("attached").replaceChildren(...chips);
}

/** @param {File} file */
export function attach(file) {
  attached.set(file.name, file);
  draw();
}

export function detach(names = [...attached.keys()]) {
  for (const name of names) attached.delete(name);
  draw();
}

/** The browser refuses to read a file that has changed since it was chosen. @param {File} file */
export async function encode(file) {
  const content = await file.arrayBuffer().catch(() => {
    detach([file.name]);
    throw new Error(`${file.name} has changed. Attach it again.`);
  });
  const data = btoa(Array.from(new Uint8Array(content), (byte) => String.fromCodePoint(byte)).join(""));
  return { name: file.name, data };
}

/**
 * The files for a command, by option: each goes to the option that names it, or else to the first that is free.
 * @param {Subcommand} command
 * @param {Record<string, string>} values
 */
export async function filesFor(command, values) {
  const unnamed = [...attached.keys()].filter((name) => !Object.values(values).includes(name));
  const options = command.options.filter(({ type }) => type === ATTACHMENT);
  if (options.length === 0 && attached.size > 0) throw new Error(`/${command.name} takes no file. Remove it first.`);
  /** @type {Record<string, { name: string, data: string }>} */
  const files = {};
  for (const option of options) {
    const name = values[option.name] || unnamed.shift();
    const file = name && attached.get(name);
    if (file) files[option.name] = await encode(file);
    else if (name) throw new Error(`Attach ${name} with the + button. A file is sent only once.`);
  }
  if (Object.keys(files).length < attached.size) throw new Error(`/${command.name} takes fewer files. Remove one.`);
  return files;
}
