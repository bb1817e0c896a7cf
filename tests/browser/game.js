// @ts-check
// A scripted game on a 7 by 7 board without chance, and three ways to play a turn of it.

/** @import { Visitor } from "./visitor.js" */
/** @typedef {{ company: string, fleet: string, blockade: string | null }} Turn */
/** @typedef {(visitor: Visitor, player: string, turn: Turn) => Promise<void>} Way */

const SIZE = 7;

/** The starter wins on the last of these. */
export const ROUTE_TURNS = 2 * SIZE - 1;

/**
 * The starter sails straight across the middle while the other keeps to their own shore, and both
 * blockade out of the way. The board is mirrored when Redington starts.
 * @param {number} index
 * @param {boolean} blueStarts
 * @returns {Turn}
 */
export function nthTurn(index, blueStarts) {
  const isStarter = index % 2 === 0;
  const along = Math.floor(index / 2) + 1;
  const cell = (/** @type {number} */ across) => {
    const [column, row] = blueStarts ? [along, across] : [across, along];
    return `${"abcdefg"[column - 1]}${row}`;
  };
  return {
    company: isStarter === blueStarts ? "Blueberry" : "Redington",
    fleet: cell(isStarter ? 4 : 1),
    blockade: along === 1 || along === SIZE ? null : cell(isStarter ? 7 : 6),
  };
}

/** @param {Turn} turn */
const command = ({ fleet, blockade }) => `/move fleet ${fleet}${blockade ? ` blockade ${blockade}` : ""}`;

/** @type {Way} */
export async function byTyping(visitor, player, turn) {
  await visitor.become(player);
  await visitor.send(command(turn));
}

/** @type {Way} */
export async function byPad(visitor, player, turn) {
  await visitor.become(player);
  const pad = await visitor.nextPrivateReply();
  await visitor.button("Move").click();
  for (const key of [...keysOf(turn), "Confirm"]) {
    await visitor.change(pad, () => pad.getByRole("button", { name: key, exact: true }).click());
  }
}

/** @type {Way} Takes the seat, opens the pad and plays on it, all without the pointer. */
export async function byKeyboard(visitor, player, turn) {
  const { keyboard } = visitor.page;
  await visitor.tabTo(visitor.page.getByRole("radio", { checked: true }), "Shift+Tab");
  await keyboard.press(player === "Admiral" ? "ArrowRight" : "ArrowLeft");
  await visitor.seated(player);
  const pad = await visitor.nextPrivateReply();
  await visitor.tabTo(visitor.button("Move"), "Tab");
  await keyboard.press("Enter");
  for (const key of [...keysOf(turn), "Confirm"]) {
    const button = pad.getByRole("button", { name: key, exact: true });
    // The letters replace the cells, so the focus may be on either side of the next key.
    const isBack = await button.evaluate((next) =>
      Boolean(next.compareDocumentPosition(document.activeElement ?? next) & Node.DOCUMENT_POSITION_FOLLOWING),
    );
    await visitor.tabTo(button, isBack ? "Shift+Tab" : "Tab");
    await visitor.change(pad, () => keyboard.press("Enter"));
  }
}

/** @param {Turn} turn */
const keysOf = ({ fleet, blockade }) => [fleet, ...(blockade ?? "")];
