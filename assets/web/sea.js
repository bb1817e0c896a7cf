// @ts-check
// The board as an SVG grid, which can be tapped, or walked by keyboard and screen reader.

import { el, svg } from "./dom.js";
import { Geometry, cellName, coordinates } from "./geometry.js";
import { label } from "./labels.js";
import { CELL_SHAPE, PIECES, RING_SHAPE, art, coasts, drifts, joins, ornaments, pieceArt, placedAt } from "./sea-art.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, string>} */
const CONTENTS = {
  ".": label("page-empty"),
  B: label("page-blueberry-fleet"),
  b: label("page-blueberry-blockade"),
  R: label("page-redington-fleet"),
  r: label("page-redington-blockade"),
};

/**
 * @typedef {object} Controls
 * @property {(cell: Cell, byKeyboard: boolean) => void} pick
 * @property {() => void} undo
 */

export class Sea {
  element = el("div", { className: "sea" });
  #controls;
  #geometry = new Geometry(0, false);
  /** @type {Map<Cell, { group: SVGGElement, look: string, symbol: string }>} */
  #cells = new Map();
  /** What lies over more than one cell. */
  #overlay = svg("g", { class: "overlay", "aria-hidden": "true" });
  /** @type {[Board, Marks] | null} */
  #shown = null;
  #focused = "a1";
  #typed = "";

  /** @param {Controls} [controls] Without them it is only a picture. */
  constructor(controls) {
    this.#controls = controls;
    new ResizeObserver(() => this.#shown && this.draw(...this.#shown)).observe(this.element);
    this.element.addEventListener("keydown", (event) => this.#press(event));
  }

  /**
   * @param {Board} board
   * @param {Marks} marks
   */
  draw(board, marks = {}) {
    this.#shown = [board, marks];
    const { clientWidth, clientHeight } = this.element;
    const wanted = new Geometry(board.rows.length, clientHeight > clientWidth);
    if (wanted.span !== this.#geometry.span || wanted.isUpright !== this.#geometry.isUpright) this.#build(wanted);
    for (const cell of this.#cells.keys()) this.#drawCell(cell, board, marks);
    const mark = (/** @type {Cell} */ cell, /** @type {SVGElement} */ drawing) =>
      placedAt(wanted.point(coordinates(cell)), drawing);
    this.#overlay.replaceChildren(
      ...joins(wanted, board.rows),
      ...board.placed.map((cell) => mark(cell, art("marks/placed", 124))),
      ...drifts(wanted, board),
      ...(marks.suggested ?? []).map((cell) => mark(cell, svg("circle", { class: "suggested", r: 45 }))),
    );
  }

  focus() {
    this.#cells.get(this.#focused)?.group.focus({ preventScroll: true });
  }

  /** @param {Geometry} geometry */
  #build(geometry) {
    const hadFocus = this.element.contains(document.activeElement);
    const isGrid = Boolean(this.#controls);
    const numbers = Array.from({ length: geometry.span }, (_, number) => number);
    this.#geometry = geometry;
    this.#cells.clear();
    const rows = numbers.map((row) => svg("g", { role: "row" }, ...numbers.map((column) => this.#newCell(column, row))));
    const shore = svg("g", { "aria-hidden": "true" }, ...coasts(geometry), ...(isGrid ? ornaments(geometry) : []));
    const picture = svg("svg", { viewBox: geometry.viewBox(isGrid) }, shore, ...rows, this.#overlay);
    if (isGrid) {
      picture.role = "grid";
      picture.ariaLabel = `${label("page-sea")}. ${label("page-sea-keys")}`;
    } else {
      picture.ariaHidden = "true";
    }
    this.element.replaceChildren(picture);
    this.#makeTabStop(this.#cells.has(this.#focused) ? this.#focused : "a1");
    if (hadFocus) this.focus();
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  #newCell(column, row) {
    const cell = cellName(column, row);
    const transform = `translate(${this.#geometry.point([column, row])})`;
    const group = svg("g", { role: "gridcell", transform, "data-cell": cell });
    // The shape is never replaced, so a tap survives a redraw between its press and its release.
    group.append(svg("polygon", { class: "water", points: CELL_SHAPE }), svg("g", { class: "contents" }));
    group.addEventListener("click", () => {
      this.#makeTabStop(cell);
      this.#controls?.pick(cell, false);
    });
    this.#cells.set(cell, { group, look: "", symbol: "" });
    return group;
  }

  /**
   * @param {Cell} cell
   * @param {Board} board
   * @param {Marks} marks
   */
  #drawCell(cell, board, marks) {
    const drawn = this.#cells.get(cell);
    const [column, row] = coordinates(cell);
    const symbol = board.rows[row][column];
    const piece = PIECES[symbol];
    const ghost = marks.ghosts?.find((each) => each.cell === cell);
    const isOpen = marks.open?.includes(cell) ?? false;
    const [isSpot, isPlaced] = [board.spots.includes(cell), board.placed.includes(cell)];
    const isEmptied = !piece && board.emptied.includes(cell);
    const classes = [
      "cell",
      piece && `holds-${piece.side}`,
      board.route.includes(cell) && "route",
      isOpen && `open for-${marks.kind} ${marks.side} ${marks.isPremove ? "later" : "now"}`,
      ghost && "picked",
    ];
    const className = classes.filter(Boolean).join(" ");
    const look = JSON.stringify([className, symbol, ghost, isSpot, isPlaced, isEmptied]);
    if (!drawn || drawn.look === look) return;

    const isNew = drawn.symbol !== "" && drawn.symbol !== symbol;
    const layers = [
      svg("polygon", { class: "ring", points: RING_SHAPE }),
      isSpot && art("marks/spot", 100),
      isSpot && isOpen && marks.kind === "fleet" && art("marks/spot-in-reach", 66),
      isEmptied && art("marks/sunk", 96, isNew ? "whirls" : ""),
      piece && pieceArt(piece, isNew ? "arrives" : ""),
      !piece && !ghost && svg("text", { "aria-hidden": "true" }, cell),
      isOpen && marks.kind === "sink" && art("marks/sinkable", 120),
      ghost && pieceArt(ghost, "ghost"),
    ];
    drawn.group.lastElementChild?.replaceChildren(...layers.filter((layer) => layer instanceof Node));
    drawn.group.setAttribute("class", className);
    const description = [
      cell,
      CONTENTS[symbol],
      isSpot && label("page-spot"),
      isPlaced && label("page-latest"),
      ghost ? label("page-picked") : isOpen && label("page-legal"),
    ];
    drawn.group.ariaLabel = description.filter(Boolean).join(", ");
    Object.assign(drawn, { look, symbol });
  }

  /** @param {Cell} cell */
  #makeTabStop(cell) {
    if (!this.#controls || !this.#cells.has(cell)) return;
    this.#cells.get(this.#focused)?.group.setAttribute("tabindex", "-1");
    this.#focused = cell;
    this.#cells.get(cell)?.group.setAttribute("tabindex", "0");
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key;
    const [column, row] = coordinates(this.#focused);
    const arrow = ARROWS[key];
    if (arrow) {
      this.#makeTabStop(cellName(column + arrow[0], row + arrow[1]));
    } else if (/^[a-m0-9]$/i.test(key)) {
      this.#typed = /\d/.test(key) ? this.#typed + key : key.toLowerCase();
      this.#makeTabStop(this.#typed);
    } else if (!["Enter", " ", "Escape", "Backspace"].includes(key)) {
      return;
    }
    event.preventDefault();
    this.focus();
    if (event.repeat) return;
    if (key === "Enter" || key === " ") this.#controls?.pick(this.#focused, true);
    if (key === "Escape" || key === "Backspace") this.#controls?.undo();
  }
}
