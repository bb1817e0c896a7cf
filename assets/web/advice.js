// @ts-check
// The computer's view of the position on the analysis board.

import { el, setText, showButtons } from "./dom.js";
import { label } from "./labels.js";
import { cellsOf } from "./variations.js";

/** @import { Connection } from "./connection.js" */

/** Stepping quickly through a game asks about none of the positions on the way. */
const SETTLE_MS = 250;

export class Adviser {
  #share = el("span", { className: "share" });
  #summary = el("span", { className: "summary" });
  bar = el("div", { className: "chances", role: "group", ariaLabel: label("page-chances") }, this.#share, this.#summary);
  #note = el("p", { role: "status" });
  #turns = el("div", { className: "buttons" });
  element = el("section", {}, el("h2", {}, label("page-best-turns")), this.#note, this.#turns);
  /** @type {Map<string, Advice>} */
  #known = new Map();
  #record = "";
  #isAsking = false;
  /** @type {number | undefined} */
  #timer;
  #connection;
  #listener;

  /**
   * @param {Connection} connection
   * @param {{ changed: () => void, play: (steps: Step[]) => void }} listener
   */
  constructor(connection, listener) {
    this.#connection = connection;
    this.#listener = listener;
  }

  /** The cells of the best turn, once it is known. */
  suggested() {
    return cellsOf(this.#known.get(this.#record)?.candidates[0]?.steps ?? []);
  }

  /** @param {string} record */
  follow(record) {
    if (record === this.#record) return;
    this.#record = record;
    this.#draw("");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#ask(), SETTLE_MS);
  }

  async #ask() {
    const record = this.#record;
    if (this.#isAsking || this.#known.has(record)) return;
    this.#draw("");
    this.#isAsking = true;
    const reply = await this.#connection.study("advice", record);
    this.#isAsking = false;
    if (reply.type === "answer") this.#known.set(record, reply.answer);
    if (record !== this.#record) return void this.#ask();
    this.#draw(reply.type === "refused" ? reply.text : "");
    this.#listener.changed();
  }

  /** @param {string} refusal */
  #draw(refusal) {
    const advice = this.#known.get(this.#record);
    this.bar.classList.toggle("unknown", !advice);
    if (advice) this.#share.style.width = `${advice.blueberryChance * 100}%`;
    setText(this.#summary, advice?.summary ?? label(refusal ? "page-no-advice" : "page-thinking"));
    setText(this.#note, refusal);
    const buttons = (advice?.candidates ?? []).map(({ steps, chance }) => ({
      label: `${cellsOf(steps).join(" ")} · ${Math.round(chance * 100)}%`,
      press: () => this.#listener.play(steps),
    }));
    showButtons(this.#turns, refusal ? [{ label: label("page-try-again"), press: () => void this.#ask() }] : buttons);
  }
}
