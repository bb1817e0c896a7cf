// @ts-check
// The cards that are left, and each card and roll as it happens.

import { el, svg } from "./dom.js";
import { label } from "./labels.js";
import { art, placedAt } from "./sea-art.js";

const SHOWN_MS = 2600;
const PIP_SPACING = 12;

/** For each face, the pips on one side of the centre. Each has its twin opposite. */
const PIPS = [[], [[1, 1]], [[1, 1]], [[1, 1], [1, -1]], [[1, 1], [1, -1]], [[1, 1], [1, -1], [1, 0]]];

/** @param {CardFace} card */
const picture = (card, alt = "") => el("img", { src: `art/cards/${card.name}.svg`, alt, title: card.title });

/** @param {number} face */
function die(face) {
  const pips = PIPS[face - 1].flatMap(([x, y]) => [[x, y], [-x, -y]]);
  if (face % 2 === 1) pips.push([0, 0]);
  const drawn = pips.map(([x, y]) => placedAt([x * PIP_SPACING, y * PIP_SPACING], art("cards/pip", 11)));
  return svg("svg", { class: "die", viewBox: "-28 -28 56 56" }, art("cards/die", 56), ...drawn);
}

export class Cards {
  #deck = el("div", { className: "deck", role: "group", ariaLabel: label("page-cards-left") });
  /** The news line says the same in words. */
  #drawn = el("div", { className: "drawn", ariaHidden: "true" });
  element = el("div", { className: "cards" }, this.#drawn, this.#deck);
  #seenSteps = Infinity;
  /** @type {number | undefined} */
  #hiding;

  /** The next board is of another game, so none of its cards is news. */
  forget() {
    this.#seenSteps = Infinity;
  }

  /**
   * @param {Board} board
   * @returns {boolean} Whether a card has just been drawn.
   */
  show(board) {
    const names = board.deck.map((card) => card.name).join();
    if (this.#deck.dataset.names !== names) {
      this.#deck.dataset.names = names;
      this.#deck.replaceChildren(...board.deck.map((card) => picture(card, card.title)));
    }
    const fresh = board.effects.filter((effect) => effect.step >= this.#seenSteps);
    if (board.steps < this.#seenSteps) this.#drawn.replaceChildren();
    this.#seenSteps = board.steps;
    if (fresh.length === 0) return false;
    const shown = fresh.map((effect) =>
      effect.type === "die"
        ? die(effect.face)
        : el("div", { className: "card" }, picture(effect.card), el("b", {}, effect.card.title), effect.text),
    );
    this.#drawn.replaceChildren(...shown);
    clearTimeout(this.#hiding);
    this.#hiding = setTimeout(() => this.#drawn.replaceChildren(), SHOWN_MS);
    return true;
  }
}
