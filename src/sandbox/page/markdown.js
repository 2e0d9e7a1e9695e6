import { h, panel } from "./dom.js";

const TOKEN =
  /\n?```\n(?<block>[^]*?)\n```\n?|`(?<code>[^`]+)`|\\(?<escaped>.)|\*\*(?<bold>(?:`[^`]*`|\\.|[^\n])+?)\*\*|<(?<sign>[@#])(?<user>\d+)>|<t:(?<seconds>\d+):(?<style>[sR])>/g;

/** A time is worded in its reader's language. */
export const locale = () => panel("messages").lang || undefined;

/** @param {number} at */
export const clock = (at) => new Date(at).toLocaleTimeString(locale(), { hour: "numeric", minute: "2-digit" });

const UNITS = /** @type {const} */ ([
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
]);

/** @param {number} at */
export function relative(at) {
  const seconds = Math.round((at - Date.now()) / 1000);
  const [unit, size] = UNITS.find(([, least]) => Math.abs(seconds) >= least) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale()).format(Math.round(seconds / size), unit);
}

/**
 * The part of Discord's markup that the bot uses.
 * @param {string} text
 * @param {(id: string) => string} nameOf
 * @returns {(Node | string)[]}
 */
export function markdown(text, nameOf) {
  const nodes = [];
  let end = 0;
  for (const match of text.matchAll(TOKEN)) {
    const { block, code, escaped, bold, sign, user, seconds, style } = match.groups ?? {};
    nodes.push(text.slice(end, match.index));
    end = match.index + match[0].length;
    const at = Number(seconds) * 1000;
    if (block !== undefined) nodes.push(h("pre", {}, block));
    else if (code) nodes.push(h("code", {}, code));
    else if (bold) nodes.push(h("strong", {}, ...markdown(bold, nameOf)));
    else if (user) nodes.push(h("span", { className: "mention" }, `${sign}${nameOf(user)}`));
    else if (style === "s")
      nodes.push(h("time", {}, new Date(at).toLocaleString(locale(), { dateStyle: "short", timeStyle: "short" })));
    else if (style) nodes.push(h("time", { dateTime: new Date(at).toISOString() }, relative(at)));
    else nodes.push(escaped ?? "");
  }
  return [...nodes, text.slice(end)];
}
