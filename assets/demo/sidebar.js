// @ts-check
// Who the visitor is, where they are, and the quick starts.

import { avatar, byId, el, part, reconcile, redraw } from "./dom.js";
import { scrollToNewest } from "./messages.js";

/** @type {[string, number][]} How far the clock can be moved, in minutes. */
const SKIPS = [
  ["10 minutes", 10],
  ["An hour", 60],
  ["A day", 24 * 60],
];

const LANGUAGE_MENUS = ["language", "first-language"].map((id) => byId(id, HTMLSelectElement));

/** @type {Map<string, bigint>} The newest message that each persona has had open, by channel. */
const seen = new Map();

/** @param {App} app */
export function buildSidebar(app) {
  const { title, personas, shortcuts, languages } = app.setup;
  document.title = `${title}: local demo`;
  part("title").textContent = title;
  for (const { id, name, role } of personas) {
    const checked = id === app.view.user;
    const radio = el("input", {
      type: "radio",
      name: "persona",
      ariaLabel: name,
      checked,
      onchange: () => app.become(id),
    });
    part("personas").append(el("label", {}, radio, avatar(app, id), el("span", {}, name), el("small", {}, role)));
  }
  shortcuts.forEach((label, index) => {
    const onclick = () => {
      scrollToNewest();
      app.act({ kind: "shortcut", index });
    };
    for (const place of ["shortcuts", "first-steps"]) part(place).append(el("button", { onclick }, label));
  });
  for (const menu of LANGUAGE_MENUS) {
    menu.append(...languages.map(([value, name]) => el("option", { value, lang: value }, name)));
    menu.onchange = () => app.act({ kind: "set_locale", locale: menu.value });
  }
  for (const [label, minutes] of SKIPS) {
    part("skips").append(el("button", { onclick: () => app.act({ kind: "skip_ahead", minutes }) }, label));
  }
  part("delete-thread").onclick = () => app.act({ kind: "delete_thread" });
  // On a phone the quick starts and channels are a menu, which closes once it has been used.
  part("ways").onclick = ({ target }) => {
    if (target instanceof Element && target.closest("button")) part("ways").togglePopover(false);
  };
}

/** @param {App} app */
export function showLanguage({ view }) {
  for (const menu of LANGUAGE_MENUS) if (menu.value !== view.locale) menu.value = view.locale;
}

/** @param {Channel} channel */
export const titleOf = ({ guild, name }) => (guild ? `#${name}` : `@${name}`);

/** @param {App} app */
export function showChannels(app) {
  const { channels } = app.view;
  const threadsOf = (/** @type {Channel} */ channel) => channels.filter(({ parent }) => parent === channel.id);
  const inOrder = [
    ...channels.filter(({ guild, parent }) => guild && !parent).flatMap((channel) => [channel, ...threadsOf(channel)]),
    ...channels.filter(({ guild }) => !guild),
  ];
  reconcile(
    part("channels"),
    inOrder,
    ({ id }) => id,
    ({ id, parent }) => el("button", { className: parent ? "nested" : "", onclick: () => app.open(id) }),
    (button, channel) => showChannel(button, channel, app.view),
  );
  const isInThread = channels.some(({ id, parent }) => id === app.view.channel && parent);
  part("moderation").hidden = !(isInThread && app.view.moderates);
  part("news-elsewhere").hidden = !part("channels").querySelector(".badge");
}

/**
 * @param {HTMLElement} button
 * @param {Channel} channel
 * @param {Seat} seat
 */
function showChannel(button, channel, seat) {
  const key = `${seat.user} ${channel.id}`;
  const isOpen = channel.id === seat.channel;
  if (isOpen) {
    seen.set(key, BigInt(channel.latest ?? 0));
    for (const place of ["channel-name", "here"]) part(place).textContent = titleOf(channel);
  }
  const isNew = (/** @type {Id | null} */ message) => BigInt(message ?? 0) > (seen.get(key) ?? 0n);
  const news = isNew(channel.latest_ping) ? "ping" : isNew(channel.latest) ? "new" : "";
  button.title = titleOf(channel);
  button.ariaCurrent = isOpen ? "page" : null;
  redraw(button, [channel.name, news], () => [
    el("span", {}, titleOf(channel)),
    news && el("span", { className: `badge ${news}` }, news),
  ]);
}
