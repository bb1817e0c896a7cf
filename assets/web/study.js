// @ts-check
// The analysis board. It keeps the turns, and asks the server what each position holds and allows.

import { Adviser } from "./advice.js";
import { Cards } from "./cards.js";
import { el, setText, showButtons } from "./dom.js";
import { Entry } from "./entry.js";
import { label } from "./labels.js";
import { Sea } from "./sea.js";
import { Sharing } from "./sharing.js";
import { Turn, turnButtons } from "./variations.js";

/** @import { Connection } from "./connection.js" */

/** Keeps a held arrow key within the server's limit on messages. */
const ASK_SPACING_MS = 80;

export class StudyPage {
  #connection;
  #goBack;
  #sea = new Sea({ pick: (cell) => this.#pick(cell), undo: () => this.#undo() });
  #cards = new Cards();
  #adviser;
  #sharing;
  #prompt = el("p", { className: "prompt" });
  #news = el("p", { className: "news" });
  #buttons = el("div", { className: "buttons" });
  #turns = el("div", { className: "turns" });
  #ways = el("div", { className: "buttons" });
  #entry = new Entry();
  #start = new Turn(null, null, []);
  #gameEnd = this.#start;
  #current = this.#start;
  /** @type {Step[]} Those of a turn that waits for a card, a roll or a card's choice. */
  #unfinished = [];
  /** @type {Map<string, StudyPosition>} */
  #positions = new Map();
  #isAsking = false;
  #complaint = "";

  /**
   * @param {HTMLElement} root
   * @param {Connection} connection
   * @param {{ record: string, mayShare: boolean, goBack?: () => void }} options
   */
  constructor(root, connection, { record, mayShare, goBack }) {
    this.#connection = connection;
    this.#goBack = goBack;
    this.#adviser = new Adviser(connection, { changed: () => this.#drawBoard(), play: (steps) => this.#play(steps) });
    this.#sharing = new Sharing(connection, mayShare, (pasted) => this.#open(pasted));
    const header = el("header", { className: "heading" }, el("h1", {}, label("page-analysis")), this.#adviser.bar);
    const chart = el("div", { className: "chart" }, this.#sea.element, this.#cards.element);
    const words = el("div", { className: "words", ariaLive: "polite" }, this.#news, this.#prompt);
    const turns = el("section", {}, el("h2", {}, label("page-turns")), this.#turns, this.#ways);
    const page = el(
      "div",
      { className: "study" },
      el("div", { className: "table" }, header, chart, el("footer", {}, words, this.#buttons)),
      el("aside", {}, this.#adviser.element, turns, ...this.#sharing.sections),
    );
    page.addEventListener("keydown", (event) => this.#stepByKey(event));
    root.replaceChildren(page);
    void this.#open(record).then((fault) => {
      if (fault) setText(this.#prompt, fault);
      else this.#buttons.querySelector("button")?.focus({ preventScroll: true });
    });
  }

  /** @param {string} record */
  async #open(record) {
    const reply = await this.#connection.study("line", record);
    if (reply.type === "refused") return reply.text;
    const { setup, turns, unfinished } = reply.answer;
    this.#start = new Turn(null, null, [setup]);
    this.#gameEnd = turns.reduce((turn, { side, steps }) => turn.child(side, steps), this.#start);
    this.#go(this.#gameEnd, unfinished);
    scrollTo(0, 0);
    return "";
  }

  #record() {
    return [this.#current.record, ...this.#unfinished].join();
  }

  /**
   * @param {Turn} turn
   * @param {Step[]} unfinished
   */
  #go(turn, unfinished = []) {
    [this.#current, this.#unfinished, this.#complaint] = [turn, unfinished, ""];
    this.#entry.follow(null);
    void this.#refresh();
  }

  /** @param {Step[]} steps */
  #play(steps) {
    if (this.#positions.has(this.#record())) this.#go(this.#current, [...this.#unfinished, ...steps]);
  }

  async #refresh() {
    const record = this.#record();
    const position = this.#positions.get(record);
    if (position) return this.#arrive(position);
    if (this.#isAsking) return;
    this.#isAsking = true;
    const spacing = new Promise((resolve) => setTimeout(resolve, ASK_SPACING_MS));
    const reply = await this.#connection.study("position", record);
    if (reply.type === "answer") this.#positions.set(record, reply.answer);
    if (record === this.#record()) {
      if (reply.type === "answer") this.#arrive(reply.answer);
      else setText(this.#news, reply.text);
    }
    await spacing;
    this.#isAsking = false;
    if (record !== this.#record()) await this.#refresh();
  }

  /** @param {StudyPosition} position */
  #arrive(position) {
    if (this.#unfinished.length > 0 && position.finishesTurnOf) {
      this.#current = this.#current.child(position.finishesTurnOf, this.#unfinished);
      this.#unfinished = [];
    }
    this.#entry.follow(position.choice);
    this.#adviser.follow(this.#record());
    this.#sharing.follow(this.#record());
    this.#cards.show(position.board);
    this.#drawBoard();
    this.#drawTurns();
  }

  #drawBoard() {
    const position = this.#positions.get(this.#record());
    if (!position) return;
    this.#sea.draw(position.board, { ...this.#entry.marks(), suggested: this.#adviser.suggested() });
    const hint = position.outcomes.length > 0 ? label("page-pick-outcome") : "";
    setText(this.#prompt, this.#entry.wantsBlockade() ? label("page-pick-blockade") : `${position.prompt} ${hint}`);
    setText(this.#news, this.#complaint || position.news || label("page-start"));
    this.#news.classList.toggle("complaint", this.#complaint !== "");
    const isMidTurn = this.#entry.cells.length > 0 || this.#unfinished.length > 0;
    const outcomes = position.outcomes.map(({ step, label: text }) => ({ label: text, press: () => this.#play([step]) }));
    const undo = { label: label("page-undo"), press: () => this.#undo() };
    const hadFocus = this.#buttons.contains(document.activeElement);
    showButtons(this.#buttons, isMidTurn ? [...outcomes, undo] : this.#steppers());
    if (hadFocus && !this.#buttons.contains(document.activeElement)) this.#sea.focus();
  }

  #drawTurns() {
    const hadFocus = this.#turns.contains(document.activeElement);
    this.#turns.replaceChildren(...turnButtons(this.#start, this.#current, (turn) => this.#go(turn)));
    const current = this.#turns.querySelector("[aria-current]");
    if (hadFocus && current instanceof HTMLElement) current.focus({ preventScroll: true });
    const inGame = this.#current.inGame();
    const lastInGame = inGame.number > this.#gameEnd.number ? this.#gameEnd : inGame;
    /** @type {ButtonSpec[]} */
    const ways = [];
    if (lastInGame !== this.#current) ways.push({ label: label("page-back-to-game"), press: () => this.#go(lastInGame) });
    if (this.#goBack) ways.push({ label: label("page-back-to-match"), style: "quiet", press: this.#goBack });
    showButtons(this.#ways, ways);
  }

  /** @returns {ButtonSpec[]} */
  #steppers() {
    const stepper = (/** @type {string} */ text, /** @type {string} */ symbol, /** @type {() => Turn} */ target) => ({
      label: text,
      symbol,
      isDisabled: target() === this.#current,
      press: () => this.#go(target()),
    });
    return [
      stepper(label("page-first"), "«", () => this.#start),
      stepper(label("page-previous"), "‹", () => this.#current.parent ?? this.#current),
      stepper(label("page-next"), "›", () => this.#current.children[0] ?? this.#current),
      stepper(label("page-last"), "»", () => this.#current.endOfLine()),
    ];
  }

  /** @param {KeyboardEvent} event */
  #stepByKey(event) {
    const index = ["Home", "ArrowLeft", "ArrowRight", "End"].indexOf(event.key);
    if (index < 0 || !(event.target instanceof HTMLButtonElement) || event.altKey) return;
    event.preventDefault();
    this.#steppers()[index].press();
  }

  /** @param {Cell} cell */
  #pick(cell) {
    if (!this.#entry.choice) return;
    this.#complaint = this.#entry.pick(cell);
    if (this.#entry.isComplete()) this.#play(this.#entry.take().map((ghost) => `${ghost.kind} ${ghost.cell}`));
    else this.#drawBoard();
  }

  #undo() {
    if (this.#entry.cells.length === 0) return this.#go(this.#current);
    this.#entry.undo();
    this.#drawBoard();
  }
}
