import { h } from "./dom.js";
import { clock, locale, relative } from "./markdown.js";

/** A style's marks count only at the edge of a word, and with no space inside them. */
const TOKEN =
  /\n?```\n?(?<block>[^]+?)\n?```\n?|`(?<code>[^`\n]+)`|<(?<target>[^<>|]+)(?:\|(?<label>[^<>]*))?>|(?<![\p{L}\d\u200b])(?<mark>[*_~])(?<styled>[^\s\u200b](?:[^\n]*?\S)??)\k<mark>(?![\p{L}\d\u200b])/gu;

/** @param {string} text */
const decode = (text) => text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

/** @param {string} text */
export const drawMention = (text) => h("span", { className: "mention" }, text);

/**
 * Only a web address becomes a link, since another scheme could run a script.
 * @param {string} href
 * @param {string} [label]
 */
export const drawLink = (href, label) =>
  /^https?:\/\//.test(href) ? h("a", { href, target: "_blank", rel: "noreferrer" }, label || href) : label || href;

/**
 * @param {number} at
 * @param {string} token Such as `date_short`. One that ends in `_pretty` has a word for the nearest days.
 */
function dayOf(at, token) {
  const days = Math.round((new Date(at).setHours(0, 0, 0, 0) - new Date().setHours(0, 0, 0, 0)) / 86_400_000);
  return token.endsWith("_pretty") && Math.abs(days) <= 1
    ? new Intl.RelativeTimeFormat(locale(), { numeric: "auto" }).format(days, "day")
    : new Date(at).toLocaleDateString(locale(), { dateStyle: token.includes("short") ? "medium" : "long" });
}

/**
 * Slack words a time in its reader's language and zone.
 * @param {number} seconds
 * @param {string} format
 */
export function drawDate(seconds, format) {
  const at = seconds * 1000;
  const text = format.replaceAll(/\{(\w+)\}/g, (_, token) =>
    token === "ago" ? relative(at) : token.startsWith("time") ? clock(at) : dayOf(at, token),
  );
  return h("time", {}, text);
}

/**
 * Draws what stands between angle brackets.
 * @param {string} target
 * @param {string} label
 * @param {(id: string) => string} nameOf
 */
function drawTarget(target, label, nameOf) {
  const [, seconds, format] = /^!date\^(\d+)\^([^^]+)/.exec(target) ?? [];
  if (format) return drawDate(Number(seconds), format);
  if (target.startsWith("!")) return drawMention(`@${target.slice(1)}`);
  return /^[@#]/.test(target) ? drawMention(target.charAt(0) + nameOf(target.slice(1))) : drawLink(target, label);
}

/**
 * Draws Slack's markup.
 * @param {string} text
 * @param {(id: string) => string} nameOf
 * @returns {(Node | string)[]}
 */
export function mrkdwn(text, nameOf) {
  const nodes = [];
  let end = 0;
  for (const match of text.matchAll(TOKEN)) {
    const { block, code, target, label = "", mark, styled = "" } = match.groups ?? {};
    nodes.push(decode(text.slice(end, match.index)));
    end = match.index + match[0].length;
    if (block) nodes.push(h("pre", {}, decode(block)));
    else if (code) nodes.push(h("code", {}, decode(code)));
    else if (target) nodes.push(drawTarget(decode(target), decode(label), nameOf));
    else nodes.push(h(mark === "*" ? "strong" : mark === "_" ? "em" : "s", {}, ...mrkdwn(styled, nameOf)));
  }
  return [...nodes, decode(text.slice(end))];
}
