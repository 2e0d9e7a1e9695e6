/** @import { PageMessage } from "../page-state.ts" */
/** @import { Embed } from "../discord/payloads.ts" */
import { h } from "./dom.js";
import { clock, markdown } from "./markdown.js";

/**
 * @param {PageMessage} message
 * @param {(id: string) => string} nameOf
 * @param {(button: string) => void} click
 * @param {(() => void) | undefined} openThread Present if a thread hangs from the message.
 */
export function drawMessage(message, nameOf, click, openThread) {
  const { id, answers, thinking, content, embeds, files, components, edits, onlyFor } = message;
  const sources = new Map(files.map(({ name }, index) => [`attachment://${name}`, `file/${id}/${index}`]));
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
    h(
      "div",
      { className: "author" },
      h("strong", {}, "gpubot"),
      h("span", { className: "tag app" }, "app"),
      h("small", {}, clock(message.sentAt), edits > 0 && " (edited)"),
    ),
    h("div", { className: "text" }, ...(thinking ? ["gpubot is thinking…"] : markdown(content, nameOf))),
    ...files.map(
      (file, index) => !embedded.includes(`attachment://${file.name}`) && drawFile(file, `file/${id}/${index}`),
    ),
    ...embeds.map((embed) => drawEmbed(embed, sources.get(embed.image?.url ?? ""), nameOf)),
    ...rows,
    openThread && h("button", { className: "thread", onclick: openThread }, "Open the thread ›"),
    onlyFor && h("small", {}, "Only you can see this"),
  );
  return [h("span", { className: "avatar" }, "g"), body];
}

/**
 * @param {string} src
 * @param {string} alt
 */
const drawPicture = (src, alt) => h("a", { href: src, target: "_blank" }, h("img", { className: "picture", src, alt }));

/**
 * @param {PageMessage["files"][number]} file
 * @param {string} href
 */
function drawFile({ name, size }, href) {
  return h(
    "div",
    { className: "attachment" },
    /\.(png|jpe?g|gif|webp)$/i.test(name) && drawPicture(href, name),
    h(
      "div",
      { className: "file" },
      h("a", { href, target: "_blank" }, name),
      h("small", {}, `${Math.ceil(size / 1024)} KB`),
      h("a", { href, download: name, ariaLabel: `Download ${name}` }, "Download"),
    ),
  );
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
