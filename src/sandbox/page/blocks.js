/** @import { Block, Button, RichPart, Span, TextObject } from "../slack/blocks.ts" */
import { h } from "./dom.js";
import { drawPicture } from "./files.js";
import { drawDate, drawLink, drawMention, mrkdwn } from "./mrkdwn.js";

/**
 * @typedef {object} Setting
 * @property {(id: string) => string} nameOf
 * @property {(button: string) => void} click
 */

const STYLES = /** @type {const} */ ([
  ["code", "code"],
  ["bold", "strong"],
  ["italic", "em"],
  ["strike", "s"],
]);

/**
 * @param {Span} span
 * @param {Setting} setting
 */
function drawUnstyled(span, { nameOf }) {
  if (span.type === "text") return span.text;
  if (span.type === "link") return drawLink(span.url, span.text);
  if (span.type === "date") return drawDate(span.timestamp, span.format);
  if (span.type === "user") return drawMention(`@${nameOf(span.user_id)}`);
  if (span.type === "channel") return drawMention(`#${nameOf(span.channel_id)}`);
  return span.type === "broadcast" ? drawMention(`@${span.range}`) : `:${span.name}:`;
}

/**
 * @param {Span} span
 * @param {Setting} setting
 */
function drawSpan(span, setting) {
  /** @type {Node | string} */
  let node = drawUnstyled(span, setting);
  for (const [style, tag] of STYLES) if (span.style?.[style]) node = h(tag, {}, node);
  return node;
}

/**
 * @param {RichPart} part
 * @param {Setting} setting
 * @returns {HTMLElement}
 */
function drawRich(part, setting) {
  if (part.type === "rich_text_list")
    return h(
      part.style === "bullet" ? "ul" : "ol",
      {},
      ...part.elements.map((item) => h("li", {}, drawRich(item, setting))),
    );
  const tag = part.type === "rich_text_preformatted" ? "pre" : part.type === "rich_text_quote" ? "blockquote" : "div";
  return h(tag, {}, ...part.elements.map((span) => drawSpan(span, setting)));
}

/**
 * Draws one block of Block Kit. An input is its form's to draw.
 * @param {Block} block
 * @param {Setting} setting
 */
export function drawBlock(block, setting) {
  /** @param {TextObject} object */
  const drawText = ({ type, text }) =>
    h("div", { className: "text" }, ...(type === "mrkdwn" ? mrkdwn(text, setting.nameOf) : [text]));
  /** @param {Button} button */
  const drawButton = ({ text, style, action_id = "" }) =>
    h("button", { className: style ?? "", onclick: () => setting.click(action_id) }, text.text);
  /** @param {Button[]} buttons */
  const drawButtons = (buttons) => h("div", { className: "buttons" }, ...buttons.map(drawButton));
  switch (block.type) {
    case "header":
      return h("h3", {}, block.text.text);
    case "section":
      return h(
        "div",
        {},
        block.text && drawText(block.text),
        block.fields && h("div", { className: "columns" }, ...block.fields.map(drawText)),
        block.accessory && drawButtons([block.accessory]),
      );
    case "context":
      return h("small", { className: "context" }, ...block.elements.map(drawText));
    case "rich_text":
      return h("div", { className: "text" }, ...block.elements.map((part) => drawRich(part, setting)));
    case "image":
      return h("div", {}, block.title?.text, drawPicture(`file/${block.slack_file.id}`, block.alt_text));
    case "actions":
      return drawButtons(block.elements);
    default:
      return h("hr", {});
  }
}
