// @ts-check
// Where things lie on the sea. As in the artwork, a cell is 100 units wide.

/** @typedef {[number, number]} Point */

const ROW_HEIGHT = 50 * Math.sqrt(3);
const LETTERS = "abcdefghijklm";

/** How far a coast reaches beyond its cells. */
export const COAST = 24;

/**
 * @param {number} column
 * @param {number} row
 * @returns {Cell}
 */
export const cellName = (column, row) => `${LETTERS[column]}${row + 1}`;

/**
 * @param {Cell} cell
 * @returns {Point} Its column and row.
 */
export const coordinates = (cell) => [LETTERS.indexOf(cell[0]), Number(cell.slice(1)) - 1];

/** @param {number} radius */
export function hexagon(radius) {
  const corner = (/** @type {number} */ n) => [Math.sin((n * Math.PI) / 3) * radius, Math.cos((n * Math.PI) / 3) * radius];
  return [0, 1, 2, 3, 4, 5].map(corner).join(" ");
}

export class Geometry {
  /**
   * @param {number} span
   * @param {boolean} isUpright Turned by a sixth of a circle, so that the sea's long diagonal runs down the screen.
   */
  constructor(span, isUpright) {
    this.span = span;
    this.isUpright = isUpright;
    /** Degrees clockwise from the way that chat shows it. */
    this.turn = isUpright ? 60 : 0;
  }

  /**
   * @param {Point} place A column and a row, which may be fractions.
   * @returns {Point}
   */
  point([column, row]) {
    if (this.isUpright) return [50 * (column - row), ROW_HEIGHT * (column + row)];
    return [100 * column + 50 * row, ROW_HEIGHT * row];
  }

  /**
   * The outer edges of a company's first and last cells.
   * @param {Side} side
   * @returns {Point[][]}
   */
  coasts(side) {
    const last = this.span - 1;
    /** @type {Point[]} */
    const home = [];
    for (let row = 0; row <= last; row += 1) home.push([-1 / 3, row - 1 / 3], [-2 / 3, row + 1 / 3]);
    home.push([-1 / 2, last + 1 / 2]);
    /** @type {Point[]} */
    const far = home.map(([column, row]) => [last - column, last - row]);
    return [home, far].map((coast) => coast.map((place) => this.#forSide(side, place)));
  }

  /**
   * Where a company's ship waits off its home coast, and the course that it points along.
   * @param {Side} side
   */
  port(side) {
    const middle = (this.span - 1) / 2;
    const bearing = this.turn + (side === "blueberry" ? -30 : 90);
    return { point: this.#forSide(side, [-2.05, middle + 1]), bearing };
  }

  /**
   * @param {Side} side
   * @param {Point} place As it would be for Blueberry.
   */
  #forSide(side, [column, row]) {
    return this.point(side === "blueberry" ? [column, row] : [row, column]);
  }

  /** @param {boolean} hasPorts */
  viewBox(hasPorts) {
    const points = [...this.coasts("blueberry"), ...this.coasts("redington")].flat();
    if (hasPorts) {
      const [x, y] = this.port("redington").point;
      points.push([x, y - 30]);
    }
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
      const values = points.map((point) => point[axis]);
      return [Math.min(...values) - COAST, Math.max(...values) + COAST];
    });
    return `${left} ${top} ${right - left} ${bottom - top}`;
  }
}
