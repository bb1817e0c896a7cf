// @ts-check
// The drawings that a sea is made of, from the same files as the pictures in chat.

import { svg } from "./dom.js";
import { COAST, coordinates, hexagon } from "./geometry.js";

/** @import { Geometry } from "./geometry.js" */

/** @type {Side[]} */
export const SIDES = ["blueberry", "redington"];

/** @type {Record<string, { side: Side, kind: Kind } | undefined>} */
export const PIECES = {
  B: { side: "blueberry", kind: "fleet" },
  b: { side: "blueberry", kind: "blockade" },
  R: { side: "redington", kind: "fleet" },
  r: { side: "redington", kind: "blockade" },
};

export const CELL_SHAPE = hexagon(100 / Math.sqrt(3));
export const RING_SHAPE = hexagon(51);

/**
 * A drawing, centred on the origin.
 * @param {string} name
 * @param {number} width
 * @param {string} className
 */
export function art(name, width, className = "") {
  const box = { x: -width / 2, y: -width * 0.6, width, height: width * 1.2 };
  return svg("image", { href: `art/${name}.svg`, class: className, ...box });
}

/**
 * @param {{ side: Side, kind: Kind }} piece
 * @param {string} className
 */
export function pieceArt({ side, kind }, className) {
  return kind === "sink" ? art("marks/sunk", 110, className) : art(`pieces/${side}-${kind}`, 100, className);
}

/**
 * @param {[number, number]} point
 * @param {SVGElement[]} drawings
 */
export const placedAt = (point, ...drawings) => svg("g", { transform: `translate(${point})` }, ...drawings);

/**
 * @param {number} degrees
 * @param {SVGElement} drawing
 */
export const turned = (degrees, drawing) => svg("g", { transform: `rotate(${degrees})` }, drawing);

/**
 * Both companies' coasts.
 * @param {Geometry} geometry
 */
export function coasts(geometry) {
  const coast = (/** @type {Side} */ side) =>
    geometry
      .coasts(side)
      .map((points) => svg("polyline", { class: `coast ${side}`, points: points.join(" "), "stroke-width": 2 * COAST }));
  return SIDES.flatMap(coast);
}

/**
 * A ship off each home coast, pointing across, and a compass rose that keeps north true.
 * @param {Geometry} geometry
 */
export function ornaments(geometry) {
  const port = (/** @type {Side} */ side) => {
    const { point, bearing } = geometry.port(side);
    const arrow = svg("path", { class: `course ${side}`, d: "M40-7H62V-20L92 0 62 20V7H40Z" });
    return placedAt(point, turned(bearing, arrow), pieceArt({ side, kind: "fleet" }, ""));
  };
  const { span, isUpright, turn } = geometry;
  const corner = geometry.point(isUpright ? [span * 1.16, span * 0.42] : [-span * 0.33, span * 0.8]);
  return [...SIDES.map(port), placedAt(corner, turned(turn, art("chart/compass-rose", span * 19)))];
}

/**
 * The bars that join neighbouring ships of one fleet.
 * @param {Geometry} geometry
 * @param {string[]} rows
 */
export function joins(geometry, rows) {
  const paths = { blueberry: "", redington: "" };
  rows.forEach((symbols, row) =>
    symbols.split("").forEach((symbol, column) => {
      const piece = PIECES[symbol];
      if (piece?.kind !== "fleet") return;
      for (const [right, down] of [[1, 0], [0, 1], [-1, 1]]) {
        if (rows[row + down]?.[column + right] !== symbol) continue;
        const [from, to] = [0.4, 0.6].map((part) => geometry.point([column + right * part, row + down * part]));
        paths[piece.side] += `M${from}L${to}`;
      }
    }),
  );
  return SIDES.map((side) => svg("path", { class: `join ${side}`, d: paths[side] }));
}

/**
 * The way that a storm of the latest turn pushed a blockade.
 * @param {Geometry} geometry
 * @param {Board} board
 */
export function drifts(geometry, board) {
  return board.effects.flatMap((effect) => {
    if (effect.type !== "die" || !effect.from || !board.emptied.includes(effect.from)) return [];
    const bearing = geometry.turn + 60 * (effect.face - 2);
    return [placedAt(geometry.point(coordinates(effect.from)), turned(bearing, art("marks/drift", 72)))];
  });
}
