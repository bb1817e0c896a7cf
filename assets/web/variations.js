// @ts-check
// A game and its variations, as a tree of turns.

import { el } from "./dom.js";
import { label } from "./labels.js";

export class Turn {
  /** @type {Turn[]} The first continues this line, and the others branch from it. */
  children = [];
  number = 0;
  /** The game up to here. */
  record = "";

  /**
   * @param {Turn | null} parent
   * @param {Side | null} side
   * @param {Step[]} steps For the root, the setup.
   */
  constructor(parent, side, steps) {
    this.parent = parent;
    this.side = side;
    this.steps = steps;
    this.number = parent ? parent.number + 1 : 0;
    this.record = [parent?.record ?? [], steps].flat().join();
  }

  /**
   * The turn that follows with these steps, which is added if it is new.
   * @param {Side} side
   * @param {Step[]} steps
   */
  child(side, steps) {
    const known = this.children.find((child) => child.steps.join() === steps.join());
    if (known) return known;
    const child = new Turn(this, side, steps);
    this.children.push(child);
    return child;
  }

  /** @returns {Turn} */
  endOfLine() {
    return this.children[0]?.endOfLine() ?? this;
  }

  /** @returns {Turn} The latest turn up to here that is in the game itself. */
  inGame() {
    if (!this.parent) return this;
    const above = this.parent.inGame();
    return above === this.parent && this.parent.children[0] === this ? this : above;
  }
}

/** @param {Step[]} steps */
export const cellsOf = (steps) => steps.flatMap((step) => /[a-m]\d+$/.exec(step) ?? []);

/**
 * A button for each turn after `start`, with each variation in a box after the turn that it replaces.
 * @param {Turn} start
 * @param {Turn} current
 * @param {(turn: Turn) => void} go
 * @returns {HTMLElement[]}
 */
export function turnButtons(start, current, go) {
  const button = (/** @type {Turn} */ turn) => {
    const text = `${turn.number}. ${cellsOf(turn.steps).join(" ") || label("page-void")}`;
    const ariaCurrent = turn === current ? "step" : null;
    return el("button", { className: `turn ${turn.side}`, ariaCurrent, onclick: () => go(turn) }, text);
  };
  const shown = [];
  for (let turn = start; turn.children.length > 0; turn = turn.children[0]) {
    const [next, ...others] = turn.children;
    const variation = (/** @type {Turn} */ other) =>
      el("div", { className: "variation" }, button(other), ...turnButtons(other, current, go));
    shown.push(button(next), ...others.map(variation));
  }
  return shown;
}
