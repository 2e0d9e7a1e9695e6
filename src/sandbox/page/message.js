/** @import { DiscordMessage } from "../page-discord.ts" */
/** @import { Embed } from "../discord/payloads.ts" */
import { h } from "./dom.js";
import { drawFile, drawPicture } from "./files.js";
import { clock, markdown } from "./markdown.js";

/** @param {{ sentAt: number, edits: number }} message */
export const drawAuthor = ({ sentAt, edits }) =>
  h(
    "div",
    { className: "author" },
    h("strong", {}, "gpubot"),
    h("span", { className: "tag app" }, "app"),
    h("small", {}, clock(sentAt), edits > 0 && " (edited)"),
  );

/**
 * @param {DiscordMessage} message
 * @param {(id: string) => string} nameOf
 * @param {(button: string) => void} click
 * @param {(() => void) | undefined} openThread Present if a thread hangs from the message.
 */
export function drawMessage(message, nameOf, click, openThread) {
  const { answers, thinking, content, embeds, files, components, onlyFor } = message;
  const sources = new Map(files.map(({ name, href }) => [`attachment://${name}`, href]));
  const embedded = embeds.map(({ image }) => image?.url);
  const rows = components.map((row) =>
    h(
      "div",
      { className: "buttons" },
      ...row.components.map(({ label, style, custom_id }) =>
        h("button", { className: `style-${style}`, onclick: () => click(custom_id) }, label),
      ),
    ),
  );
  const body = h(
    "div",
    { className: "body" },
    answers && h("div", { className: "answers" }, `${nameOf(answers.user)} used `, h("span", {}, answers.text)),
    drawAuthor(message),
    h("div", { className: "text" }, ...(thinking ? ["gpubot is thinking…"] : markdown(content, nameOf))),
    ...files.map((file) => !embedded.includes(`attachment://${file.name}`) && drawFile(file)),
    ...embeds.map((embed) => drawEmbed(embed, sources.get(embed.image?.url ?? ""), nameOf)),
    ...rows,
    openThread && h("button", { className: "thread", onclick: openThread }, "Open the thread ›"),
    onlyFor && h("small", {}, "Only you can see this"),
  );
  return [h("span", { className: "avatar" }, "g"), body];
}

/**
 * @param {Embed} embed
 * @param {string | undefined} picture Its address.
 * @param {(id: string) => string} nameOf
 */
function drawEmbed({ title, description, fields, footer, color = 0 }, picture, nameOf) {
  const element = h(
    "div",
    { className: "embed" },
    title && h("h3", {}, ...markdown(title, nameOf)),
    description && h("div", { className: "text" }, ...markdown(description, nameOf)),
    fields.length > 0 &&
      h(
        "dl",
        {},
        ...fields.map(({ name, value }) => h("div", {}, h("dt", {}, name), h("dd", {}, ...markdown(value, nameOf)))),
      ),
    picture && drawPicture(picture, title ?? ""),
    footer && h("small", {}, footer.text),
  );
  element.style.borderLeftColor = `#${color.toString(16).padStart(6, "0")}`;
  return element;
}
