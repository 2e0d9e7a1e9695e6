/** @import { PageFile } from "../page-chat.ts" */
import { h } from "./dom.js";

/**
 * @param {string} src
 * @param {string} alt
 */
export const drawPicture = (src, alt) =>
  h("a", { href: src, target: "_blank" }, h("img", { className: "picture", src, alt }));

/** @param {PageFile} file */
export function drawFile({ name, size, href }) {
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
