/** @import { PageState } from "../page-state.ts" */
import { attach, ATTACHMENT } from "./attachments.js";
import { byId, h, panel } from "./dom.js";

const BOOLEAN = 5;

/** @typedef {{ label: string, hint: string, line: string }} Suggestion */
/** @typedef {PageState["commands"]} Commands */

/**
 * @typedef {object} Chat
 * @property {() => Commands} commands
 * @property {() => string | undefined} locale That of the member's client.
 * @property {(name: string, option: string, typed: string) => Promise<{ name: string, value: string }[]>} suggest
 * @property {(line: string) => Promise<void>} send Rejects with what is wrong with the line.
 * @property {(error: unknown) => void} showError
 */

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
 * @param {Chat} chat
 * @returns {Promise<Suggestion[]>}
 */
async function suggestionsFor(line, { commands, locale, suggest }) {
  /** @param {Pick<Commands[number], "description" | "description_localizations">} described */
  const hintOf = ({ description, description_localizations: texts }) => texts?.[locale() ?? ""] ?? description;
  const parsed = parseLine(line, commands());
  if (!parsed) {
    const offered = commands().map(({ name, options, ...described }) => ({
      label: `/${name}`,
      hint: hintOf(described),
      line: `/${name} ${options[0]?.required ? `${options[0].name}:` : ""}`,
    }));
    return line.startsWith("/") ? offered.filter(({ label }) => label.includes(line.slice(1).trim())) : [];
  }
  const { command, values, last, typed } = parsed;
  const option = typed.includes(" ") ? undefined : command.options.find(({ name }) => name === last);
  if (option && (option.autocomplete || option.type === BOOLEAN)) {
    const start = line.slice(0, line.length - typed.length);
    const choices = option.autocomplete
      ? await suggest(command.name, option.name, typed)
      : ["True", "False"]
          .filter((name) => name.toLowerCase().startsWith(typed.toLowerCase()))
          .map((name) => ({ name, value: name }));
    return choices.map(({ name, value }) => ({
      label: name,
      hint: "",
      line: `${start}${value} `,
    }));
  }
  const [, start = line, word] = /^(.*\s)([\w-]*)$/s.exec(line) ?? [];
  return command.options
    .filter(({ name }) => word !== undefined && name.startsWith(word) && !(name in values))
    .map(({ name, ...described }) => ({ label: name, hint: hintOf(described), line: `${start}${name}:` }));
}

/**
 * The input line: suggestions as you type, arrows and Tab to take one, Enter to send. `file:` opens a file dialog.
 * @param {Chat} chat
 */
export function startComposer(chat) {
  const input = byId("line", HTMLTextAreaElement);
  const chooser = byId("chooser", HTMLInputElement);
  const list = panel("suggestions");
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
    rows[chosen]?.scrollIntoView({ block: "nearest" });
  }
  /** @param {Suggestion[]} found */
  function offer(found) {
    [suggestions, chosen] = [found, -1];
    draw();
  }
  function awaitsFile() {
    const { command, last, typed } = parseLine(input.value, chat.commands()) ?? {};
    return !typed?.trim() && command?.options.find(({ name }) => name === last)?.type === ATTACHMENT;
  }
  async function refresh() {
    // The line wraps, but it holds no line break.
    if (input.value.includes("\n")) input.value = input.value.replaceAll("\n", " ");
    const line = input.value;
    if (line.length > before && line.endsWith(":") && awaitsFile()) chooser.click();
    before = line.length;
    const found = await suggestionsFor(line, chat);
    if (input.value === line && document.activeElement === input) offer(found);
  }
  /** @param {FileList | null | undefined} files */
  function addFiles(files) {
    if (panel("attach").hidden) return;
    for (const file of files ?? []) {
      attach(file);
      if (awaitsFile()) input.value += `${file.name} `;
    }
    chat.showError("");
    input.focus();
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
    before = 0;
    try {
      if (line.trim()) await chat.send(line);
    } catch (error) {
      chat.showError(error);
      input.value ||= line;
    }
  }

  input.addEventListener("input", () => void refresh());
  panel("attach").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    addFiles(chooser.files);
    chooser.value = "";
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    addFiles(event.dataTransfer?.files);
  });
  input.addEventListener("blur", () => offer([]));
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const current = suggestions[event.key === "Tab" ? Math.max(0, chosen) : chosen];
    if (event.key === "Escape") offer([]);
    else if (current && (event.key === "Tab" || event.key === "Enter")) take(current, event);
    else if (event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      void submit();
    } else if (step && suggestions.length > 0) {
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
