// @ts-check
// A match, to play or to watch. The board shows only what the server has saved: a move on its way
// is drawn faintly.

import { Cards } from "./cards.js";
import { el, setText, showButtons } from "./dom.js";
import { Entry, ghostsOf } from "./entry.js";
import { coordinates } from "./geometry.js";
import { label } from "./labels.js";
import { Players } from "./players.js";
import { PIECES } from "./sea-art.js";
import { Sea } from "./sea.js";
import { switchTo } from "./sign-in.js";
import { hasSound, play, toggleSound } from "./sound.js";
import { StudyPage } from "./study.js";

/** @import { Connection } from "./connection.js" */

export class MatchPage {
  #root;
  #connection;
  #players;
  #sea = new Sea({ pick: (cell, byKeyboard) => this.#pick(cell, byKeyboard), undo: () => this.#undo() });
  #cards = new Cards();
  #prompt = el("p", { className: "prompt" });
  #news = el("p", { className: "news" });
  #buttons = el("div", { className: "buttons" });
  #soundSwitch = el("div", { className: "sound" });
  #element;
  #entry = new Entry();
  /** @type {MatchScreen | null} */
  #screen = null;
  /** @type {Ghost[] | null} Set while a request has no answer. */
  #sending = null;
  #complaint = "";
  #asksToResign = false;

  /**
   * @param {HTMLElement} root
   * @param {Connection} connection
   */
  constructor(root, connection) {
    this.#root = root;
    this.#connection = connection;
    this.#players = new Players(() => connection.now());
    const chart = el("div", { className: "chart" }, this.#sea.element, this.#cards.element, this.#soundSwitch);
    const words = el("div", { className: "words", ariaLive: "polite" }, this.#news, this.#prompt);
    this.#element = el("div", { className: "table" }, this.#players.element, chart, el("footer", {}, words, this.#buttons));
    root.replaceChildren(this.#element);
  }

  /** @param {MatchScreen} screen */
  show(screen) {
    const earlier = this.#screen;
    this.#screen = screen;
    this.#entry.follow(screen.choice);
    this.#players.show(screen);
    const drewCard = this.#cards.show(screen.board);
    if (earlier && (earlier.turn !== screen.turn || earlier.record !== screen.record)) {
      this.#complaint = lostPremove(earlier, screen) ? label("page-premove-dropped") : "";
      play(screen.record ? "end" : drewCard ? "card" : screen.isOwnTurn ? "turn" : "move");
    }
    document.title = screen.isOwnTurn ? `${label("page-your-turn")} · HexRoutes` : "HexRoutes";
    this.#draw();
  }

  #draw() {
    const screen = this.#screen;
    if (!screen) return;
    /** @type {Marks} */
    const marks = this.#sending ? { ghosts: this.#sending } : this.#entry.marks();
    if (!marks.ghosts?.length && screen.ownSide) marks.ghosts = ghostsOf(screen.premove, screen.ownSide, "fleet");
    this.#sea.draw(screen.board, { ...marks, isPremove: !screen.isOwnTurn });
    setText(this.#prompt, this.#promptFor(screen));
    setText(this.#news, this.#complaint || screen.news);
    this.#news.classList.toggle("complaint", this.#complaint !== "");
    const hadFocus = this.#buttons.contains(document.activeElement);
    showButtons(this.#buttons, this.#buttonsFor(screen));
    if (hadFocus && !this.#buttons.contains(document.activeElement)) this.#sea.focus();
    const toggle = () => this.#change(toggleSound);
    const sound = label(hasSound() ? "page-sound-on" : "page-sound-off");
    showButtons(this.#soundSwitch, [{ label: sound, style: "quiet", press: toggle }]);
  }

  /** @param {() => void} change */
  #change(change) {
    change();
    this.#draw();
  }

  /** @param {MatchScreen} screen */
  #promptFor({ prompt, isOwnTurn, record }) {
    if (record) return prompt;
    if (this.#asksToResign) return label("page-ask-resign");
    if (this.#sending?.length) return label("page-sending");
    if (this.#entry.isComplete()) return label(isOwnTurn ? "page-check-turn" : "page-check-premove");
    if (this.#entry.wantsBlockade()) return label(isOwnTurn ? "page-pick-blockade" : "page-pick-premove-blockade");
    return prompt;
  }

  /**
   * @param {MatchScreen} screen
   * @returns {ButtonSpec[]}
   */
  #buttonsFor({ buttons, rematch, record }) {
    const isDisabled = this.#sending !== null;
    const askToResign = (/** @type {boolean} */ asks) => this.#change(() => (this.#asksToResign = asks));
    const press = (/** @type {string} */ button) => void this.#send({ type: "press", button }, []);
    /** @type {(ButtonSpec | false)[]} */
    let offered;
    if (record) {
      offered = [
        rematch !== null && { label: rematch, style: "primary", isDisabled, press: () => void this.#rematch() },
        { label: label("page-analyse"), press: () => this.#analyse(record) },
      ];
    } else if (this.#asksToResign) {
      // In this order, so that a double tap on Resign keeps playing.
      offered = [
        { label: label("page-resign"), style: "danger", press: () => press("resign") },
        { label: label("page-keep-playing"), press: () => askToResign(false) },
      ];
    } else if (this.#entry.cells.length > 0) {
      offered = [
        this.#entry.isComplete() && { label: label("page-confirm"), style: "primary", press: () => this.#submit() },
        { label: label("page-undo"), press: () => this.#undo() },
      ];
    } else {
      offered = buttons.map(({ button, label: text }) =>
        button === "resign"
          ? { label: text, style: "quiet", isDisabled, press: () => askToResign(true) }
          : { label: text, style: "primary", isDisabled, press: () => press(button) },
      );
    }
    return offered.filter((button) => button !== false);
  }

  /**
   * @param {Cell} cell
   * @param {boolean} byKeyboard
   */
  #pick(cell, byKeyboard) {
    if (this.#sending || !this.#entry.choice) return;
    this.#asksToResign = false;
    this.#complaint = this.#entry.pick(cell);
    const isWhole = this.#entry.isComplete() && !this.#complaint;
    if (isWhole && !this.#screen?.isSlow) return this.#submit();
    this.#draw();
    if (isWhole && byKeyboard) this.#buttons.querySelector("button")?.focus();
  }

  #undo() {
    this.#complaint = "";
    this.#change(() => this.#entry.undo());
  }

  #submit() {
    const ghosts = this.#entry.take();
    const type = this.#screen?.isOwnTurn ? "move" : "premove";
    void this.#send({ type, cells: ghosts.map(({ cell }) => cell) }, ghosts);
  }

  /**
   * @param {PageAction} action
   * @param {Ghost[]} ghosts
   */
  async #send(action, ghosts) {
    this.#asksToResign = false;
    await this.#ask({ type: "act", turn: this.#screen?.turn ?? 0, action }, ghosts);
  }

  async #rematch() {
    /** @type {Reply<{ secret: string }>} */
    const reply = await this.#ask({ type: "rematch" }, []);
    if (reply.type === "answer") switchTo(reply.answer.secret);
  }

  /**
   * @template T
   * @param {PageRequest} request
   * @param {Ghost[]} ghosts
   */
  async #ask(request, ghosts) {
    this.#change(() => (this.#sending = ghosts));
    /** @type {Reply<T>} */
    const reply = await this.#connection.ask(request);
    this.#complaint = reply.type === "refused" ? reply.text : "";
    this.#change(() => (this.#sending = null));
    return reply;
  }

  /** @param {string} record */
  #analyse(record) {
    const goBack = () => this.#root.replaceChildren(this.#element);
    return new StudyPage(this.#root, this.#connection, { record, mayShare: true, goBack });
  }
}

/**
 * Whether a premove has gone without its fleet piece having been placed.
 * @param {MatchScreen} earlier
 * @param {MatchScreen} screen
 */
function lostPremove(earlier, screen) {
  if (earlier.premove.length === 0 || screen.premove.length > 0 || screen.record) return false;
  const [column, row] = coordinates(earlier.premove[0]);
  const piece = PIECES[screen.board.rows[row][column]];
  return piece?.kind !== "fleet" || piece.side !== earlier.ownSide;
}
