// @ts-check
// Building and patching elements. Text only ever enters the page as text nodes.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @template {keyof HTMLElementTagNameMap[Tag]} Key
 * @param {Tag} tag
 * @param {Pick<HTMLElementTagNameMap[Tag], Key>} [properties]
 * @param {(Node | string)[]} children
 */
export function el(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`The page has no #${id}`);
}

/** @param {string} id */
export const part = (id) => byId(id, HTMLElement);

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Refills an element, unless it already shows this data.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => (Node | string)[]} draw
 */
export function redraw(element, data, draw) {
  const fingerprint = JSON.stringify(data);
  if (drawnFrom.get(element) === fingerprint) return;
  drawnFrom.set(element, fingerprint);
  element.replaceChildren(...draw());
}

/**
 * Keeps one child for each item. A child whose key stays is reused, so that it keeps its focus,
 * its picture and any click that is halfway done.
 * @template Item
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {(item: Item, index: number) => string} keyOf
 * @param {(item: Item) => HTMLElement} create
 * @param {(child: HTMLElement, item: Item, index: number) => void} update
 */
export function reconcile(parent, items, keyOf, create, update) {
  const keys = items.map(keyOf);
  /** @type {Map<string, HTMLElement>} */
  const kept = new Map();
  for (const child of [...parent.children]) {
    if (child instanceof HTMLElement && keys.includes(child.dataset.key ?? ""))
      kept.set(child.dataset.key ?? "", child);
    else child.remove();
  }
  items.forEach((item, index) => {
    const child = kept.get(keys[index]) ?? create(item);
    child.dataset.key = keys[index];
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    update(child, item, index);
  });
}

/**
 * @param {App} app
 * @param {Id} user
 */
export function avatar(app, user) {
  if (user === app.setup.bot.id) return el("img", { className: "avatar", src: "/icon.svg", alt: "" });
  const tint = app.people.findIndex((person) => person.id === user) % 3;
  const [initial = ""] = app.nameOf(user);
  return el("span", { className: `avatar tint-${tint}`, ariaHidden: "true" }, initial);
}
