/** @import { PageState } from "../page-state.ts" */
import { ATTACHMENT, attached, parseLine, startComposer } from "./composer.js";
import { byId, h, redraw } from "./dom.js";
import { relative } from "./markdown.js";
import { drawMessage } from "./message.js";

const SAMPLES = [
  ["Which GPU is there?", "/gpu test"],
  ["A short run", "/gpu run image:sandbox/vector-add:1"],
  ["A run that leaves a picture", "/gpu run image:sandbox/plot:1"],
  ["A long run, to fill a GPU", "/gpu run image:sandbox/train:1"],
  ["A program that fails", "/gpu run image:sandbox/crash:1"],
  ["An image that does not exist", "/gpu run image:sandbox/typo:1"],
];
const QUESTIONS = [
  ["How do things stand?", "/gpu status"],
  ["Why does it wait?", "/gpu why-pending"],
  ["Who holds the GPUs?", "/gpu who"],
];

/** @param {string} id */
const panel = (id) => byId(id, HTMLElement);
const picker = byId("member", HTMLSelectElement);

/** @type {PageState} */
let state = { channels: [], members: [], commands: [], messages: [], simulated: true, nodes: [], switches: [] };
let channel = "";
/** The newest message that has been seen in each channel. */
const seen = new Map();

/** @param {string} text */
function showError(text) {
  Object.assign(panel("error"), { textContent: text, hidden: !text });
}

/** @param {object} action */
async function act(action) {
  const response = await fetch("act", {
    method: "POST",
    body: JSON.stringify({ ...action, member: picker.value, channel }),
  }).catch(() => undefined);
  if (response?.ok) return response.json();
  showError((await response?.text()) ?? "The sandbox has stopped.");
  return undefined;
}

/** @param {string} line */
async function send(line) {
  const parsed = parseLine(line, state.commands);
  showError(parsed ? "" : "The bot only takes its commands. Type / to see them.");
  if (!parsed) return false;
  panel("messages").scrollTop = panel("messages").scrollHeight;
  const values = Object.fromEntries(
    Object.entries(parsed.values).flatMap(([name, value]) => {
      const isFile = parsed.command.options.find((option) => option.name === name)?.type === ATTACHMENT;
      return value ? [[name, (isFile && attached.get(value)) || value]] : [];
    }),
  );
  return (await act({ type: "command", name: parsed.command.name, values })) !== undefined;
}

/** Opens a channel as its own member. @param {number} index */
function open(index) {
  const { id = "", parent } = state.channels[index] ?? {};
  channel = id;
  const own = parent ? state.channels.findIndex((one) => one.id === parent) : index;
  // A channel that was made meanwhile has no member of its own.
  if (own < state.members.length) picker.selectedIndex = own;
  panel("messages").replaceChildren();
  draw();
}

function drawMessages() {
  const list = panel("messages");
  const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 80;
  const visible = state.messages.filter(
    (message) => message.channel === channel && (message.onlyFor ?? picker.value) === picker.value,
  );
  for (const row of list.querySelectorAll("article")) if (!visible.some(({ id }) => row.id === `m${id}`)) row.remove();
  /** @param {string} id */
  const nameOf = (id) => [...state.members, ...state.channels].find((one) => one.id === id)?.name ?? id;
  for (const [index, message] of visible.entries()) {
    const row =
      document.getElementById(`m${message.id}`) ??
      list.insertBefore(h("article", { id: `m${message.id}` }), list.children[index] ?? null);
    row.className = message.pinged.includes(picker.value) ? "pinged" : message.onlyFor ? "private" : "";
    redraw(row, message, () =>
      drawMessage(message, nameOf, (button) => void act({ type: "click", message: message.id, button })),
    );
  }
  if (atEnd) list.scrollTop = list.scrollHeight;
}

function drawChannels() {
  /** @param {string} id */
  const newest = (id) => state.messages.findLast((message) => message.channel === id && !message.onlyFor)?.id;
  seen.set(channel, newest(channel));
  const rows = state.channels.map(({ id, name, parent }) => ({
    name: parent ? `${name} (thread)` : name,
    className: id === channel ? "open" : seen.get(id) === newest(id) ? "" : "unread",
  }));
  redraw(panel("channels"), rows, () =>
    rows.map(({ name, className }, index) => h("button", { className, onclick: () => open(index) }, name)),
  );
  panel("channel-name").textContent = state.channels.find(({ id }) => id === channel)?.name ?? "";
}

function drawCluster() {
  const { nodes, switches, simulated } = state;
  panel("gpus-panel").hidden = !simulated;
  panel("about").textContent = simulated
    ? "The control plane and Valkey are real, and a switch kills the process. Nodes and programs are simulated: no command is executed."
    : "This sandbox uses your real cluster: runs are real Jobs.";
  redraw(panel("nodes"), nodes, () =>
    nodes.map(({ name, model, holders }) =>
      h(
        "div",
        { className: "node" },
        h("div", {}, h("strong", {}, name), h("small", {}, model)),
        ...holders.map((holder) => h("span", { className: holder ? "gpu held" : "gpu" }, holder || "free")),
      ),
    ),
  );
  redraw(panel("examples"), simulated, () =>
    [...(simulated ? SAMPLES : []), ...QUESTIONS].map(([title, line = ""]) =>
      h("button", { onclick: () => void send(line) }, title, h("code", {}, line)),
    ),
  );
  redraw(panel("switches"), switches, () =>
    switches.map(({ name, on }) =>
      h(
        "label",
        {},
        name,
        h("input", {
          type: "checkbox",
          role: "switch",
          checked: on,
          onchange: () => void act({ type: "switch", name, on: !on }),
        }),
      ),
    ),
  );
}

function draw() {
  drawChannels();
  drawMessages();
  drawCluster();
}

const updates = new EventSource("state");
updates.addEventListener("error", () => showError("The sandbox has stopped."));
updates.addEventListener("message", (event) => {
  state = JSON.parse(event.data);
  redraw(picker, state.members, () => state.members.map(({ id, name }) => h("option", { value: id }, name)));
  if (channel) draw();
  else open(0);
});
picker.addEventListener("change", draw);
startComposer(
  () => state.commands,
  async (name, option, typed) => (await act({ type: "suggest", name, option, typed })) ?? [],
  send,
);
setInterval(() => {
  for (const time of document.querySelectorAll("time"))
    if (time.dateTime) time.textContent = relative(Date.parse(time.dateTime));
}, 1000);
