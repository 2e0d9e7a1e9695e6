/** @import { SlackMessage } from "../page-slack.ts" */
import { drawBlock } from "./blocks.js";
import { h } from "./dom.js";
import { drawFile } from "./files.js";
import { drawAuthor } from "./message.js";
import { mrkdwn } from "./mrkdwn.js";

/**
 * @param {SlackMessage} message
 * @param {(id: string) => string} nameOf
 * @param {(button: string) => void} click
 * @param {(() => void) | undefined} openThread Present if a thread hangs from the message.
 */
export function drawSlackMessage(message, nameOf, click, openThread) {
  const { text, blocks, attachments, files, replies, onlyFor } = message;
  /** @param {SlackMessage["blocks"]} some */
  const drawBlocks = (some) =>
    h("div", { className: "blocks" }, ...some.map((block) => drawBlock(block, { nameOf, click })));
  const coloured = attachments.map((attachment) => {
    const element = drawBlocks(attachment.blocks);
    element.classList.add("coloured");
    element.style.borderLeftColor = attachment.color ?? "";
    return element;
  });
  const body = h(
    "div",
    { className: "body" },
    onlyFor && h("small", {}, "Only visible to you"),
    drawAuthor(message),
    // Beside blocks, the text is only the notification's.
    blocks.length > 0 ? drawBlocks(blocks) : h("div", { className: "text" }, ...mrkdwn(text, nameOf)),
    ...coloured,
    ...files.map(drawFile),
    openThread &&
      h("button", { className: "thread", onclick: openThread }, replies === 1 ? "1 reply" : `${replies} replies`),
  );
  return [h("span", { className: "avatar" }, "g"), body];
}
