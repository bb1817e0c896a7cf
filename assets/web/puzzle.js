// @ts-check
// A puzzle. A turn waits for Confirm, since the first try is rated.

import { Cards } from "./cards.js";
import { el, emblem, setText, showButtons } from "./dom.js";
import { Entry } from "./entry.js";
import { label } from "./labels.js";
import { Sea } from "./sea.js";

/** @import { Connection } from "./connection.js" */

/** A press changes the buttons, so one this soon after it is the rest of a double tap. */
const DOUBLE_TAP_MS = 500;

export class PuzzlePage {
  #connection;
  #header = el("header", { className: "heading" });
  #sea = new Sea({ pick: (cell, byKeyboard) => this.#pick(cell, byKeyboard), undo: () => this.#undo() });
  #cards = new Cards();
  #prompt = el("p", { className: "prompt" });
  #news = el("p", { className: "news" });
  #buttons = el("div", { className: "buttons" });
  #entry = new Entry();
  /** @type {PuzzleScreen | null} */
  #screen = null;
  #isAsking = false;
  #complaint = "";
  #changedAt = -Infinity;

  /**
   * @param {HTMLElement} root
   * @param {Connection} connection
   */
  constructor(root, connection) {
    this.#connection = connection;
    const chart = el("div", { className: "chart" }, this.#sea.element, this.#cards.element);
    const words = el("div", { className: "words", ariaLive: "polite" }, this.#prompt, this.#news);
    root.replaceChildren(el("div", { className: "table puzzle" }, this.#header, chart, el("footer", {}, words, this.#buttons)));
  }

  /** @param {PuzzleScreen} screen */
  show(screen) {
    if (screen.name !== this.#screen?.name) this.#entry.follow(null);
    if (screen.title !== this.#screen?.title) this.#cards.forget();
    this.#screen = screen;
    this.#entry.follow(screen.choice);
    this.#header.replaceChildren(el("h1", {}, screen.title), emblem(screen.side), screen.company);
    this.#cards.show(screen.board);
    this.#draw();
  }

  #draw() {
    const [screen, entry] = [this.#screen, this.#entry];
    if (!screen) return;
    this.#sea.draw(screen.board, { ...entry.marks(), suggested: screen.hinted });
    const midTurn = entry.isComplete() ? label("page-check-turn") : label("page-pick-blockade");
    setText(this.#prompt, entry.cells.length > 0 ? midTurn : screen.prompt);
    setText(this.#news, this.#complaint || screen.news);
    this.#news.classList.toggle("complaint", this.#complaint !== "");
    const hadFocus = this.#buttons.contains(document.activeElement);
    showButtons(this.#buttons, this.#buttonsFor(screen));
    if (hadFocus && !this.#buttons.contains(document.activeElement)) this.#sea.focus();
  }

  /**
   * @param {PuzzleScreen} screen
   * @returns {ButtonSpec[]}
   */
  #buttonsFor({ buttons }) {
    const { cells } = this.#entry;
    if (cells.length === 0) {
      return buttons.map(({ action, label: text }) => ({
        label: text,
        style: action === "hint" || action === "solution" ? "quiet" : "primary",
        press: () => {
          if (performance.now() - this.#changedAt > DOUBLE_TAP_MS) void this.#ask({ type: action });
        },
      }));
    }
    const confirm = () => void this.#ask({ type: "move", cells });
    return [
      { label: label("page-confirm"), style: "primary", isDisabled: !this.#entry.isComplete(), press: confirm },
      { label: label("page-undo"), press: () => this.#undo() },
    ];
  }

  /**
   * @param {Cell} cell
   * @param {boolean} byKeyboard
   */
  #pick(cell, byKeyboard) {
    if (this.#isAsking || !this.#entry.choice) return;
    this.#complaint = this.#entry.pick(cell);
    this.#draw();
    if (byKeyboard && this.#entry.isComplete()) this.#buttons.querySelector("button")?.focus();
  }

  #undo() {
    this.#changedAt = performance.now();
    this.#entry.undo();
    this.#draw();
  }

  /** @param {{ type: string, cells?: Cell[] }} action */
  async #ask(action) {
    if (this.#isAsking || !this.#screen) return;
    this.#isAsking = true;
    const reply = await this.#connection.ask({ type: "puzzle", at: this.#screen.name, action });
    this.#isAsking = false;
    this.#changedAt = performance.now();
    this.#complaint = reply.type === "refused" ? reply.text : "";
    this.#draw();
  }
}
