/** @import { PageState } from "../page-state.ts" */
import { byId, h } from "./dom.js";

/** @typedef {{ label: string, hint: string, line: string }} Suggestion */
/** @typedef {PageState["commands"]} Commands */

export const ATTACHMENT = 11;

/** The files that were chosen, by name. @type {Map<string, { name: string, data: string }>} */
export const attached = new Map();

/** @param {File} file */
async function keep(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  attached.set(file.name, {
    name: file.name,
    data: btoa(Array.from(bytes, (byte) => String.fromCodePoint(byte)).join("")),
  });
}

/**
 * Reads `/gpu NAME option:value …`. Text before the first option is the first option's value.
 * @param {string} line
 * @param {Commands} commands
 */
export function parseLine(line, commands) {
  const command = commands.find(({ name }) => `${line.trimStart()} `.startsWith(`/${name} `));
  if (!command) return undefined;
  const rest = line.trimStart().slice(command.name.length + 1);
  const names = command.options.map((option) => option.name);
  const [bare = "", ...pairs] = rest.split(new RegExp(`\\s(${names.join("|")}):`));
  /** @type {Record<string, string>} */
  const values = bare.trim() && names[0] ? { [names[0]]: bare.trim() } : {};
  for (let i = 0; i < pairs.length; i += 2) values[pairs[i] ?? ""] = pairs[i + 1]?.trim() ?? "";
  return { command, values, last: pairs.at(-2), typed: pairs.at(-1) ?? bare };
}

/**
 * @param {string} line
 * @param {Commands} commands
 * @param {(name: string, option: string, typed: string) => Promise<{ name: string, value: string }[]>} ask
 * @returns {Promise<Suggestion[]>}
 */
async function suggestionsFor(line, commands, ask) {
  const parsed = parseLine(line, commands);
  if (!parsed) {
    const offered = commands.map(({ name, description, options }) => ({
      label: `/${name}`,
      hint: description,
      line: `/${name} ${options[0]?.required ? `${options[0].name}:` : ""}`,
    }));
    return line.startsWith("/") ? offered.filter(({ label }) => label.includes(line.slice(1).trim())) : [];
  }
  const { command, values, last, typed } = parsed;
  if (last && !typed.includes(" ") && command.options.find((option) => option.name === last)?.autocomplete) {
    const start = line.slice(0, line.length - typed.length);
    return (await ask(command.name, last, typed)).map(({ name, value }) => ({
      label: name,
      hint: "",
      line: `${start}${value} `,
    }));
  }
  const [, start = line, word] = /^(.*\s)([\w-]*)$/s.exec(line) ?? [];
  return command.options
    .filter(({ name }) => word !== undefined && name.startsWith(word) && !(name in values))
    .map(({ name, description }) => ({ label: name, hint: description, line: `${start}${name}:` }));
}

/**
 * The input line: suggestions as you type, arrows and Tab to take one, Enter to send. `file:` opens a file dialog.
 * @param {() => Commands} commands
 * @param {Parameters<typeof suggestionsFor>[2]} ask
 * @param {(line: string) => Promise<boolean>} send Resolves with whether the line was accepted.
 */
export function startComposer(commands, ask, send) {
  const input = byId("line", HTMLInputElement);
  const chooser = byId("chooser", HTMLInputElement);
  const list = byId("suggestions", HTMLElement);
  /** @type {Suggestion[]} */
  let suggestions = [];
  let chosen = -1;
  let before = 0;

  function draw() {
    list.hidden = suggestions.length === 0;
    const rows = suggestions.map((suggestion, index) => {
      const row = h(
        "div",
        { role: "option", ariaSelected: String(index === chosen) },
        h("strong", {}, suggestion.label),
        h("span", {}, suggestion.hint),
      );
      row.addEventListener("mousedown", (event) => take(suggestion, event));
      return row;
    });
    list.replaceChildren(...rows);
  }
  /** @param {Suggestion[]} found */
  function offer(found) {
    [suggestions, chosen] = [found, -1];
    draw();
  }
  async function refresh() {
    const line = input.value;
    const { command, last, typed } = parseLine(line, commands()) ?? {};
    if (!typed && line.length > before && command?.options.find(({ name }) => name === last)?.type === ATTACHMENT)
      chooser.click();
    before = line.length;
    const found = await suggestionsFor(line, commands(), ask);
    if (input.value === line) offer(found);
  }
  /**
   * @param {Suggestion} suggestion
   * @param {Event} event
   */
  function take({ line }, event) {
    event.preventDefault();
    input.value = line;
    void refresh();
  }
  async function submit() {
    const line = input.value;
    input.value = "";
    offer([]);
    if (line.trim() && !(await send(line))) input.value ||= line;
  }

  input.addEventListener("input", () => void refresh());
  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    if (file) void keep(file).then(() => (input.value += `${file.name} `));
    chooser.value = "";
    input.focus();
  });
  input.addEventListener("blur", () => offer([]));
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const current = suggestions[event.key === "Tab" ? Math.max(0, chosen) : chosen];
    if (event.key === "Escape") offer([]);
    else if (current && (event.key === "Tab" || event.key === "Enter")) take(current, event);
    else if (step && suggestions.length > 0) {
      event.preventDefault();
      chosen = (Math.max(chosen, -step) + step + suggestions.length) % suggestions.length;
      draw();
    }
  });
  byId("composer", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    void submit();
  });
}
