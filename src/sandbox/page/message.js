/** @import { PageMessage } from "../page-state.ts" */
/** @import { Embed } from "../discord/payloads.ts" */
import { h } from "./dom.js";
import { clock, markdown } from "./markdown.js";

/**
 * @param {PageMessage} message
 * @param {(id: string) => string} nameOf
 * @param {(button: string) => void} click
 */
export function drawMessage(message, nameOf, click) {
  const { id, answers, thinking, content, embeds, files, components, edits, onlyFor } = message;
  const pictures = embeds.map((embed) => embed.image?.url.replace("attachment://", ""));
  const buttons = components
    .flatMap((row) => row.components)
    .map(({ label, style, custom_id }) =>
      h("button", { className: `style-${style}`, onclick: () => click(custom_id) }, label),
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
      ({ name, size }, index) =>
        !pictures.includes(name) &&
        (/\.(png|jpe?g|gif|webp)$/i.test(name)
          ? h("img", { className: "picture", src: `file/${id}/${index}`, alt: name })
          : h(
              "a",
              { className: "file", href: `file/${id}/${index}`, target: "_blank" },
              name,
              h("small", {}, `${Math.ceil(size / 1024)} KB`),
            )),
    ),
    ...embeds.map((embed) => drawEmbed(embed, id, nameOf)),
    buttons.length > 0 && h("div", { className: "buttons" }, ...buttons),
    onlyFor && h("small", {}, "Only you can see this"),
  );
  return [h("span", { className: "avatar" }, "g"), body];
}

/**
 * @param {Embed} embed
 * @param {string} messageId
 * @param {(id: string) => string} nameOf
 */
function drawEmbed({ title, description, fields, image, color = 0 }, messageId, nameOf) {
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
    image && h("img", { src: `file/${messageId}`, alt: title ?? "" }),
  );
  element.style.borderLeftColor = `#${color.toString(16).padStart(6, "0")}`;
  return element;
}
