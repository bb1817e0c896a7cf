// @ts-check
// The cells that have been tapped for one move. What may be tapped comes from the server.

import { label } from "./labels.js";

export class Entry {
  /** @type {Cell[]} */
  cells = [];
  /** @type {Choice | null} */
  choice = null;

  /**
   * Keeps as many taps as still fit, so that a rival's move does not undo half a premove.
   * @param {Choice | null} choice
   */
  follow(choice) {
    const isSameSort = choice?.side === this.choice?.side && choice?.kind === this.choice?.kind;
    const earlier = isSameSort ? this.cells : [];
    this.choice = choice;
    this.cells = [];
    for (const cell of earlier) {
      if (this.isComplete() || !this.#open().includes(cell)) break;
      this.cells.push(cell);
    }
  }

  isComplete() {
    return this.cells.length === 2 || (this.cells.length === 1 && !this.wantsBlockade());
  }

  wantsBlockade() {
    return this.cells.length > 0 && !this.choice?.alone.includes(this.cells[0]);
  }

  /**
   * Tapping a picked cell takes it back, and tapping another after a whole move replaces its last.
   * @param {Cell} cell
   * @returns {string} Why not, or else nothing.
   */
  pick(cell) {
    if (this.cells.includes(cell)) this.cells = this.cells.slice(0, this.cells.indexOf(cell));
    else if (this.#open().includes(cell)) this.cells = this.wantsBlockade() ? [this.cells[0], cell] : [cell];
    else return label(this.choice?.kind === "fleet" && !this.wantsBlockade() ? "page-not-white" : "page-not-open");
    return "";
  }

  undo() {
    this.cells = this.cells.slice(0, -1);
  }

  /** @returns {Ghost[]} */
  take() {
    const ghosts = this.#ghosts();
    this.cells = [];
    return ghosts;
  }

  /** @returns {Marks} */
  marks() {
    if (!this.choice) return {};
    const kind = this.wantsBlockade() ? "blockade" : this.choice.kind;
    return { open: this.#open(), kind, side: this.choice.side, ghosts: this.#ghosts() };
  }

  #open() {
    if (!this.choice) return [];
    return this.wantsBlockade() ? this.choice.blockades.filter((cell) => cell !== this.cells[0]) : this.choice.cells;
  }

  #ghosts() {
    return this.choice ? ghostsOf(this.cells, this.choice.side, this.choice.kind) : [];
  }
}

/**
 * @param {Cell[]} cells
 * @param {Side} side
 * @param {Kind} kind Of the first cell.
 * @returns {Ghost[]}
 */
export const ghostsOf = (cells, side, kind) =>
  cells.map((cell, index) => ({ cell, side, kind: index === 0 ? kind : "blockade" }));
