// @ts-check
// A tournament's standings and live boards.

import { el, emblem, setText, showButtons } from "./dom.js";
import { label } from "./labels.js";
import { SIDES } from "./sea-art.js";
import { Sea } from "./sea.js";

/** @import { Connection } from "./connection.js" */

/** One game, which a tap enlarges. */
class LiveGame {
  #sea = new Sea();
  #names = SIDES.map(() => el("bdi", { className: "name" }));
  #status = el("span", { className: "news" });

  constructor() {
    const players = SIDES.map((side, index) => el("span", { className: "who" }, emblem(side), this.#names[index]));
    this.#sea.element.role = "img";
    this.element = el("button", { className: "live", ariaExpanded: "false" }, ...players, this.#sea.element, this.#status);
    this.element.addEventListener("click", () => {
      this.element.ariaExpanded = String(this.element.ariaExpanded === "false");
      this.element.scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {LiveBoard} game */
  show({ names, status, description, board }) {
    names.forEach((name, index) => setText(this.#names[index], name));
    setText(this.#status, status);
    this.#sea.element.ariaLabel = description;
    this.#sea.draw(board);
  }
}

export class TournamentPage {
  #name = el("bdi");
  #terms = el("p", { className: "news" });
  #status = el("p", { className: "prompt", role: "status" });
  #rows = el("tbody");
  #explanation = el("p", { className: "news" });
  #boards = el("div", { className: "boards" });
  #noBoards = el("p", {}, label("page-no-live-boards"));
  #pager = el("div", { className: "buttons" });
  /** @type {Map<string, LiveGame>} */
  #games = new Map();
  #shownRows = "";
  #connection;

  /**
   * @param {HTMLElement} root
   * @param {Connection} connection
   */
  constructor(root, connection) {
    this.#connection = connection;
    const headings = [label("page-place"), label("page-player"), label("page-points")];
    const head = el("thead", {}, el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text))));
    const table = el("table", {}, head, this.#rows);
    root.replaceChildren(
      el(
        "div",
        { className: "tournament" },
        el("header", {}, el("h1", {}, this.#name), this.#terms, this.#status),
        el("section", {}, el("h2", {}, label("page-live-boards")), this.#noBoards, this.#boards, this.#pager),
        el("section", {}, el("h2", {}, label("page-standings")), table, this.#explanation),
      ),
    );
  }

  /** @param {TournamentScreen} screen */
  show(screen) {
    document.title = `${screen.name} · HexRoutes`;
    setText(this.#name, screen.name);
    setText(this.#terms, screen.terms);
    setText(this.#status, screen.status);
    setText(this.#explanation, screen.explanation);
    this.#showRows(screen.rows);
    this.#showGames(screen.games);
    const turn = (/** @type {string} */ text, /** @type {number} */ page) => ({
      label: text,
      isDisabled: page < 0 || page >= screen.pages,
      press: () => void this.#connection.ask({ type: "boards", page }),
    });
    const turners = [turn(label("page-earlier-boards"), screen.page - 1), turn(label("page-later-boards"), screen.page + 1)];
    showButtons(this.#pager, screen.pages > 1 ? turners : []);
  }

  /** @param {TournamentScreen["rows"]} rows */
  #showRows(rows) {
    if (JSON.stringify(rows) === this.#shownRows) return;
    this.#shownRows = JSON.stringify(rows);
    const lines = rows.map(({ place, name, note, points, tieBreaks }) =>
      el(
        "tr",
        {},
        el("td", {}, String(place)),
        el("th", { scope: "row" }, el("bdi", {}, name), " ", el("small", {}, note)),
        el("td", {}, String(points), " ", el("small", {}, tieBreaks ? `(${tieBreaks.join(", ")})` : "")),
      ),
    );
    this.#rows.replaceChildren(...lines);
  }

  /** @param {LiveBoard[]} games */
  #showGames(games) {
    this.#noBoards.hidden = games.length > 0;
    for (const [id, { element }] of this.#games) {
      if (games.some((game) => game.id === id)) continue;
      element.remove();
      this.#games.delete(id);
    }
    for (const game of games) {
      const shown = this.#games.get(game.id) ?? new LiveGame();
      if (!this.#games.has(game.id)) this.#boards.append(shown.element);
      this.#games.set(game.id, shown);
      shown.show(game);
    }
  }
}
