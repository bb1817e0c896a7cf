// @ts-check
// Making elements. Text only ever goes in as text.

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Partial<HTMLElementTagNameMap[T]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * Leaves the same text alone, or a screen reader would read it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Side} side */
export const emblem = (side) => el("img", { className: "emblem", src: `art/pieces/${side}-fleet.svg`, alt: "" });

/** @type {WeakMap<Element, ButtonSpec>} */
const specs = new WeakMap();

/**
 * A button that is still there keeps its element, and so its focus and any tap in progress.
 * @param {HTMLElement} parent
 * @param {ButtonSpec[]} buttons
 */
export function showButtons(parent, buttons) {
  for (const old of Array.from(parent.children)) {
    if (!buttons.some(({ label }) => label === specs.get(old)?.label)) old.remove();
  }
  buttons.forEach((spec, index) => {
    const button = [...parent.children].find((old) => specs.get(old)?.label === spec.label) ?? newButton();
    specs.set(button, spec);
    button.className = spec.style ?? "";
    button.ariaLabel = spec.symbol ? spec.label : null;
    // Not the `disabled` attribute, which would throw a keyboard user's focus away.
    button.ariaDisabled = spec.isDisabled ? "true" : null;
    setText(button, spec.symbol ?? spec.label);
    if (parent.children[index] !== button) parent.insertBefore(button, parent.children[index] ?? null);
  });
}

function newButton() {
  const button = el("button", { type: "button" });
  button.addEventListener("click", () => {
    const spec = specs.get(button);
    if (!spec?.isDisabled) spec?.press();
  });
  return button;
}
