// @ts-check
// Discord's markdown within a line: emphasis, code, links, mentions and timestamps.

import { el } from "./dom.js";
import { timestamp } from "./time.js";

const DISCORD_LINK = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?$/;

/** @typedef {[RegExp, (found: string[], app: App) => Node | string]} Rule */

/**
 * @param {"strong" | "u" | "em" | "s"} tag
 * @returns {Rule[1]}
 */
const wrap = (tag) => (found, app) => el(tag, {}, ...inline(found[1], app));

/** @type {Rule[]} Tried in order at each position. */
const RULES = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, character]) => character],
  [/(``?)([^]+?)\1(?!`)/y, ([, , code]) => el("code", {}, code)],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, wrap("strong")],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, wrap("u")],
  [/\*(?=\S)((?:\*\*|\\[^]|[^*\\])+?)(?<=\S)\*(?!\*)/y, wrap("em")],
  [/\b_((?:\\[^]|[^_\\])+?)_\b/y, wrap("em")],
  [/~~((?:\\[^]|[^\\])+?)~~/y, wrap("s")],
  [/\|\|([^]+?)\|\|/y, ([, text], app) => el("span", { className: "spoiler", tabIndex: 0 }, ...inline(text, app))],
  [
    /\[((?:\\[^]|[^\]\\])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y,
    ([, text, url], app) => link(url, app, inline(text, app)),
  ],
  [/<(https?:\/\/[^\s<>]+)>/y, ([, url], app) => link(url, app)],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, ([url], app) => link(url, app)],
  [/<@!?(\d+)>/y, ([, user], app) => el("span", { className: "mention" }, `@${app.nameOf(user)}`)],
  [/<#(\d+)>/y, ([, channel], app) => jump(app, channel)],
  [/<\/([\w -]+):\d+>/y, ([, name], app) => commandMention(name, app)],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, ([, seconds, style = "f"]) => timestamp(Number(seconds) * 1000, style)],
];

/**
 * @param {string} text
 * @param {App} app
 * @returns {(Node | string)[]}
 */
export function inline(text, app) {
  /** @type {(Node | string)[]} */
  const pieces = [];
  let plainFrom = 0;
  for (let at = 0; at < text.length;) {
    const match = matchAt(text, at);
    if (match) {
      pieces.push(text.slice(plainFrom, at), match.draw(match.found, app));
      plainFrom = at += match.found[0].length;
    } else {
      at += 1;
    }
  }
  return [...pieces, text.slice(plainFrom)];
}

/**
 * @param {string} text
 * @param {number} at
 */
function matchAt(text, at) {
  for (const [pattern, draw] of RULES) {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) return { found, draw };
  }
  return null;
}

/**
 * A link to a Discord channel or message stays inside the page.
 * @param {string} url
 * @param {App} app
 * @param {(Node | string)[]} [label]
 */
export function link(url, app, label) {
  const [, channel, message] = DISCORD_LINK.exec(url) ?? [];
  if (channel) return jump(app, channel, message, label);
  const anchor = el("a", { target: "_blank", rel: "noreferrer" }, ...(label ?? [url]));
  if (/^https?:\/\//.test(url)) anchor.href = url;
  return anchor;
}

/**
 * @param {App} app
 * @param {Id} channel
 * @param {Id} [message]
 * @param {(Node | string)[]} [label]
 */
export function jump(app, channel, message, label) {
  const name = app.view.channels.find(({ id }) => id === channel)?.name ?? "unknown";
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    app.open(channel, message);
  };
  if (label) return el("a", { href: "/", onclick }, ...label);
  return el("a", { href: "/", onclick, className: "mention" }, message ? `#${name} › message` : `#${name}`);
}

/**
 * @param {string} name
 * @param {App} app
 */
function commandMention(name, app) {
  return el("button", { className: "mention", onclick: () => app.type(`/${name} `) }, `/${name}`);
}
