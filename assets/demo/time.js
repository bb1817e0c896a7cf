// @ts-check
// Discord's `<t:…>` timestamps, on the sandbox's clock.

import { el } from "./dom.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SECONDS_IN = [
  ["year", 365 * 86400],
  ["month", 30 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

let locale = "en-US";
let countdowns = new Intl.RelativeTimeFormat(locale);
let clockAhead = 0;

/**
 * @param {number} now
 * @param {string} readersLocale As on Discord, times are written in the reader's language.
 */
export function setClock(now, readersLocale) {
  if (readersLocale !== locale) countdowns = new Intl.RelativeTimeFormat(readersLocale);
  locale = readersLocale;
  clockAhead = now - Date.now();
}

/** @param {number} time */
function relative(time) {
  const seconds = Math.round((time - Date.now() - clockAhead) / 1000);
  const [unit, length] = SECONDS_IN.find(([, length]) => Math.abs(seconds) >= length) ?? ["second", 1];
  return countdowns.format(Math.round(seconds / length), unit);
}

/**
 * @param {number} time
 * @param {string} style One of Discord's letters; `R` counts down.
 */
export function timestamp(time, style) {
  const date = new Date(time);
  const element = el("time", { dateTime: date.toISOString(), title: date.toLocaleString(locale, STYLES.F) });
  if (style === "R") {
    // A screen reader should not announce every tick.
    return Object.assign(element, { className: "ticking", ariaLive: "off", textContent: relative(time) });
  }
  return Object.assign(element, { textContent: date.toLocaleString(locale, STYLES[style]) });
}

export function tick() {
  for (const element of document.getElementsByTagName("time")) {
    if (element.className !== "ticking") continue;
    const text = relative(Date.parse(element.dateTime));
    if (element.textContent !== text) element.textContent = text;
  }
}
