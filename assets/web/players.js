// @ts-check
// The two players, with their clocks.

import { el, emblem, setText } from "./dom.js";
import { label } from "./labels.js";
import { SIDES } from "./sea-art.js";
import { play } from "./sound.js";

const TICK_MS = 100;
const HURRY_MS = 4000;

/**
 * @param {number} amount
 * @param {string} unit
 */
const inUnit = (amount, unit) =>
  amount.toLocaleString(document.documentElement.lang, { style: "unit", unit, unitDisplay: "narrow" });

/** @param {number} ms */
function clockText(ms) {
  const seconds = Math.ceil(ms / 1000);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (hours >= 24) return `${inUnit(Math.floor(hours / 24), "day")} ${inUnit(hours % 24, "hour")}`;
  if (hours > 0) return `${inUnit(hours, "hour")} ${inUnit(minutes % 60, "minute")}`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

class Plaque {
  name = el("bdi", { className: "name" });
  company = el("span", { className: "company" });
  clock = el("span", { className: "clock", role: "timer" });

  /** @param {Side} side */
  constructor(side) {
    this.element = el("div", { className: `player ${side}` }, emblem(side), this.name, this.company, this.clock);
  }
}

export class Players {
  #plaques = SIDES.map((side) => new Plaque(side));
  element = el("header", { className: "players" }, ...this.#plaques.map((plaque) => plaque.element));
  /** @type {MatchScreen | null} */
  #screen = null;
  #now;

  /** @param {() => number} now The server's time. */
  constructor(now) {
    this.#now = now;
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** @param {MatchScreen} screen */
  show(screen) {
    this.#screen = screen;
    screen.players.forEach((player, index) => {
      const { element, name, company } = this.#plaques[index];
      element.classList.toggle("awaited", player.isAwaited);
      setText(name, player.name);
      setText(company, player.side === screen.ownSide ? label("page-you") : player.company);
    });
    this.#tick();
  }

  #tick() {
    this.#screen?.players.forEach(({ side, deadline, timeLeft }, index) => {
      const { clock } = this.#plaques[index];
      const left = deadline === null ? timeLeft : Math.max(0, deadline - this.#now());
      const text = left === null ? "" : clockText(left);
      const isShort = deadline !== null && left !== null && left <= HURRY_MS;
      if (isShort && side === this.#screen?.ownSide && text !== clock.textContent) play("hurry");
      clock.classList.toggle("short", isShort);
      clock.classList.toggle("worded", !text.includes(":"));
      setText(clock, text);
    });
  }
}
