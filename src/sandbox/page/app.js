/** @import { PageMessage, PageState, PageUpdate } from "../page-state.ts" */
/** @import { Form } from "../slack/workspace.ts" */
import { detach, filesFor } from "./attachments.js";
import { drawCluster } from "./cluster.js";
import { parseLine, startComposer } from "./composer.js";
import { byId, h, panel, redraw } from "./dom.js";
import { drawExamples } from "./examples.js";
import { relative } from "./markdown.js";
import { drawMessage } from "./message.js";
import { showModal } from "./modal.js";
import { followNewest } from "./scroll.js";
import { showForm } from "./slack-form.js";
import { drawSlackMessage } from "./slack-message.js";

const STOPPED = "The sandbox has stopped.";
const picker = byId("member", HTMLSelectElement);
const showNewest = followNewest(panel("scroller"), panel("messages"), panel("newest"));

/** @type {PageState} */
let state = { service: "discord", channels: [], members: [], commands: [], simulated: true, nodes: [], switches: [] };
/** Oldest first. @type {Map<string, PageMessage>} */
const messages = new Map();
let channel = "";
let member = "";
/** Who the user last was in each channel. @type {Map<string, string>} */
const lastMember = new Map();
/** The newest message that has been seen in each channel. @type {Map<string, string | undefined>} */
const seen = new Map();

/** @param {string} id */
const channelById = (id) => state.channels.find((one) => one.id === id);

/** @param {string} id */
const nameOf = (id) => [...state.members, ...state.channels].find((one) => one.id === id)?.name ?? id;

const locale = () => state.members.find(({ id }) => id === member)?.locale;

/** @param {unknown} error */
function showError(error) {
  Object.assign(panel("error"), { textContent: error instanceof Error ? error.message : error, hidden: !error });
}

/** @param {object} action */
async function act(action) {
  const body = JSON.stringify({ ...action, member, channel });
  const response = await fetch("act", { method: "POST", body }).catch(() => undefined);
  if (!response?.ok) throw new Error((await response?.text()) ?? STOPPED);
  return response.json();
}

/** Does something that the bot answers, and brings the answer into view. @param {object} action */
function ask(action) {
  showError("");
  showNewest();
  closeDrawers();
  return act(action);
}

/** Shows the form of Slack's that an answer holds, if it has one. @param {{ form?: Form }} answer */
function offerForm({ form }) {
  if (!form) return;
  showForm(
    form,
    (values) => ask({ type: "submit", form: form.id, values }),
    (field, typed) => act({ type: "suggest", form: form.id, field, typed }).catch(() => []),
  );
}

/** @param {string} line */
async function send(line, { withFiles = true } = {}) {
  if (state.service === "slack") return offerForm(await ask({ type: "line", line }));
  const { command, values } = parseLine(line, state.commands) ?? {};
  if (!command || !values) throw new Error("The bot only takes its commands. Type / to see them.");
  const typed = Object.fromEntries(Object.entries(values).filter(([, value]) => value));
  const files = withFiles ? await filesFor(command, values) : {};
  await ask({ type: "command", name: command.name, values: { ...typed, ...files } });
  if (withFiles) detach();
}

/**
 * @param {string} message
 * @param {string} button
 */
async function press(message, button) {
  const { modal, form } = await ask({ type: "click", message, button });
  if (modal) showModal(modal, (values) => ask({ type: "submit", modal, values }));
  offerForm({ form });
}

function closeDrawers() {
  for (const id of ["channel-drawer", "cluster-drawer"]) panel(id).togglePopover(false);
}

/** Opens a channel as whoever was last there, or as one of its own. A thread goes by its parent. @param {string} id */
function open(id) {
  const { parent = id, host, viewers = [] } = channelById(id) ?? {};
  lastMember.set(channelById(channel)?.parent ?? channel, member);
  member = lastMember.get(parent) ?? host ?? (viewers.includes(member) ? member : (viewers[0] ?? member));
  channel = id;
  history.replaceState(null, "", `#${id}`);
  showError("");
  closeDrawers();
  draw();
  showNewest();
}

function drawMessages() {
  const list = panel("messages");
  list.lang = locale() ?? "";
  const mayView = channelById(channel)?.viewers.includes(member) ?? false;
  const visible = [...messages.values()].filter(
    (message) => mayView && message.places.includes(channel) && (message.onlyFor ?? member) === member,
  );
  panel("no-access").hidden = mayView;
  panel("welcome").hidden = !mayView || visible.length > 0;
  const ids = new Set(visible.map(({ id }) => `m${id}`));
  for (const row of list.querySelectorAll("article")) if (!ids.has(row.id)) row.remove();
  for (const [index, message] of visible.entries()) {
    const row =
      document.getElementById(`m${message.id}`) ??
      list.insertBefore(h("article", { id: `m${message.id}` }), list.children[index] ?? null);
    row.className = message.pinged.includes(member) ? "pinged" : message.onlyFor ? "private" : "";
    /** @param {string} button */
    const click = (button) => void press(message.id, button).catch(showError);
    // A thread has the id of the message that it hangs from.
    const openThread = message.id !== channel && channelById(message.id) ? () => open(message.id) : undefined;
    redraw(row, [message, list.lang, Boolean(openThread)], () =>
      "blocks" in message
        ? drawSlackMessage(message, nameOf, click, openThread)
        : drawMessage(message, nameOf, click, openThread),
    );
  }
}

function drawChannels() {
  const shared = [...messages.values()].filter(({ onlyFor }) => !onlyFor);
  const newest = new Map(shared.flatMap(({ id, places }) => places.map((place) => [place, id])));
  seen.set(channel, newest.get(channel));
  const rows = state.channels
    .flatMap((one) => (one.parent ? [] : [one, ...state.channels.filter(({ parent }) => parent === one.id)]))
    // Slack lists no threads.
    .filter(({ id, parent }) => !parent || id === channel || state.service !== "slack")
    .map(({ id, name, parent, isDirect }) => ({
      id,
      name,
      parent,
      isDirect,
      isUnread: seen.get(id) !== newest.get(id),
    }));
  redraw(panel("channels"), [rows, channel], () =>
    rows.map(({ id, name, parent, isDirect, isUnread }) => {
      const className = [parent && "thread", isDirect && "direct", isUnread && "unread"].filter(Boolean).join(" ");
      return h("button", { className, ariaCurrent: String(id === channel), onclick: () => open(id) }, name);
    }),
  );
  panel("show-channels").className = rows.some(({ isUnread }) => isUnread) ? "unread" : "";
  panel("channel-name").textContent = nameOf(channel);
  panel("channel-name").className = channelById(channel)?.isDirect ? "direct" : "";
}

function drawService() {
  const isSlack = state.service === "slack";
  document.body.className = state.service;
  panel("attach").hidden = isSlack;
  for (const name of document.querySelectorAll(".service")) name.textContent = isSlack ? "Slack" : "Discord";
}

function draw() {
  redraw(picker, state.members, () => state.members.map(({ id, name }) => h("option", { value: id }, name)));
  if (picker.value !== member) picker.value = member;
  drawChannels();
  drawMessages();
  drawCluster(state, (name, on) => void act({ type: "switch", name, on }).catch(showError));
  const place = { ...state, forStaff: channelById(channel)?.isStaff ?? false };
  drawExamples(place, (line) => void send(line, { withFiles: false }).catch(showError));
}

const updates = new EventSource("state");
updates.addEventListener("error", () => showError(STOPPED));
updates.addEventListener("open", () => {
  showError("");
  messages.clear();
});
updates.addEventListener("message", (event) => {
  /** @type {PageUpdate} */
  const update = JSON.parse(event.data);
  state = update.state ?? state;
  if (update.state) drawService();
  for (const message of update.changed) messages.set(message.id, message);
  for (const id of update.deleted) messages.delete(id);
  if (channelById(channel)) draw();
  else open((channelById(location.hash.slice(1)) ?? state.channels[0])?.id ?? "");
});
picker.addEventListener("change", () => {
  member = picker.value;
  draw();
});
startComposer({
  commands: () => state.commands,
  locale,
  suggest: (name, option, typed) => act({ type: "suggest", name, option, typed }).catch(() => []),
  send,
  showError,
});
setInterval(() => {
  for (const time of document.querySelectorAll("time"))
    if (time.dateTime) time.textContent = relative(Date.parse(time.dateTime));
}, 1000);
