/**
 * Makes an element. Strings become text nodes, so nothing that the bot or a user wrote is ever read as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {...(Node | string | false | undefined)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {string} id */
export const panel = (id) => byId(id, HTMLElement);

/**
 * Fills a container, unless it already shows this data: a redraw would swallow a click or a selection.
 * @param {HTMLElement} container
 * @param {unknown} data
 * @param {() => (Node | string)[]} draw
 */
export function redraw(container, data, draw) {
  const shown = JSON.stringify(data);
  if (drawn.get(container) === shown) return;
  drawn.set(container, shown);
  container.replaceChildren(...draw());
}

/** @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();
