// @ts-check
// A message's buttons and menus.

import { el, reconcile, redraw } from "./dom.js";
import { link } from "./inline.js";

const STYLES = ["", "primary", "secondary", "success", "danger"];

/** @param {Face} face */
const faceOf = ({ emoji, label }) => [emoji?.name, label].filter(Boolean).join(" ");

/**
 * @param {HTMLElement} parent
 * @param {Message} message
 * @param {App} app
 */
export function showControls(parent, message, app) {
  reconcile(
    parent,
    message.rows,
    (_, index) => String(index),
    () => el("div", { className: "row" }),
    (row, controls) => showRow(row, controls, message.id, app),
  );
}

/**
 * @param {HTMLElement} row
 * @param {(Button | Menu)[]} controls
 * @param {Id} message
 * @param {App} app
 */
function showRow(row, controls, message, app) {
  reconcile(
    row,
    controls,
    // A button is known by its place, so that focus stays on it when the bot changes its id.
    (control, index) =>
      `${index} ${control.type} ${control.type === 2 && control.url ? control.url + control.label : ""}`,
    (control) => {
      if (control.type === 3) return el("details", { className: "menu" });
      if (!control.url) return el("button");
      return Object.assign(link(control.url, app, [`${faceOf(control)} ↗`]), { className: "control secondary" });
    },
    (child, control) => {
      if (control.type === 3) showMenu(child, control, message, app);
      else if (control.custom_id)
        showButton(child, control, { kind: "press", message, button: control.custom_id }, app);
    },
  );
}

/**
 * @param {HTMLElement} element
 * @param {Button} button
 * @param {Act} press
 * @param {App} app
 */
function showButton(element, button, press, app) {
  element.className = `control ${STYLES[button.style]}`;
  // Not the `disabled` attribute, which would throw a keyboard user's focus away.
  element.ariaDisabled = String(button.disabled);
  redraw(element, faceOf(button), () => [faceOf(button)]);
  element.onclick = async () => {
    if (button.disabled) return;
    element.ariaBusy = "true";
    await app.act(press);
    element.ariaBusy = null;
  };
}

/**
 * @param {HTMLElement} element
 * @param {Menu} menu
 * @param {Id} message
 * @param {App} app
 */
function showMenu(element, menu, message, app) {
  element.inert = menu.disabled;
  const close = () => {
    element.removeAttribute("open");
    element.querySelector("summary")?.focus();
  };
  const pick = (/** @type {string[]} */ values) => {
    close();
    app.act({ kind: "pick", message, menu: menu.custom_id, values });
  };
  element.onkeydown = (event) => {
    if (event.key === "Escape") close();
  };

  const hadFocus = element.contains(document.activeElement);
  redraw(element, menu, () => {
    const placeholder = menu.placeholder ?? "Make a selection";
    const chosen = menu.options.filter((option) => option.default).map(faceOf);
    const options = (menu.max_values ?? 1) > 1 ? checkboxes(menu, pick) : buttons(menu, pick);
    return [
      el("summary", {}, chosen.join(", ") || placeholder),
      el("div", { role: "group", ariaLabel: placeholder }, ...options),
    ];
  });
  if (hadFocus && !element.contains(document.activeElement)) element.querySelector("summary")?.focus();
}

/** @param {Menu["options"][number]} option */
const optionText = (option) => [faceOf(option), el("small", {}, option.description ?? "")];

/**
 * @param {Menu} menu
 * @param {(values: string[]) => void} pick
 */
function buttons(menu, pick) {
  return menu.options.map((option) => el("button", { onclick: () => pick([option.value]) }, ...optionText(option)));
}

/**
 * @param {Menu} menu
 * @param {(values: string[]) => void} pick
 */
function checkboxes(menu, pick) {
  const boxes = menu.options.map(({ value, default: checked }) => el("input", { type: "checkbox", value, checked }));
  const onclick = () => pick(boxes.filter((box) => box.checked).map((box) => box.value));
  const labels = menu.options.map((option, index) => el("label", {}, boxes[index], ...optionText(option)));
  return [...labels, el("button", { onclick }, "Done")];
}
