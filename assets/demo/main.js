// @ts-check
// Starts the page, and keeps it showing the view from the visitor's seat.

import { fetchSetup, follow, send } from "./api.js";
import { Composer } from "./composer.js";
import { byId, part } from "./dom.js";
import { scrollToNewest, showMessages, spotlight } from "./messages.js";
import { buildSidebar, showChannels, showLanguage, titleOf } from "./sidebar.js";
import { setClock, tick } from "./time.js";

const TICK_MS = 250;
/** A message that comes this soon after the visitor acts is taken to be the answer. */
const ANSWER_MS = 3000;
const SEAT_KEY = "seat";

const setup = await fetchSetup();
const people = [...setup.personas, setup.bot];
/** @type {Seat} */
let seat = seatBeforeReload() ?? { user: setup.personas[0].id, channel: setup.channel };
/** @type {(() => void) | null} What to do once the new seat's view is on screen. */
let onArrival = null;
let linkWasLost = false;
let actedAt = -Infinity;

/** @type {App} */
const app = {
  setup,
  people,
  view: { ...seat, moderates: false, locale: "en-US", channels: [], commands: [], messages: [] },
  nameOf: (user) => setup.names[user] ?? "unknown-user",
  async act(act) {
    app.warn("");
    actedAt = performance.now();
    try {
      await send(seat, act);
      return true;
    } catch (error) {
      app.warn(error instanceof Error ? error.message : String(error));
      return false;
    }
  },
  warn(text) {
    part("warning").textContent = text;
  },
  open: (channel, message) => sit({ ...seat, channel }, message ? () => spotlight(message) : scrollToNewest),
  become: (user) => sit({ ...seat, user }, scrollToNewest),
  replyTo: (message) => composer.replyTo(message),
  edit: (message) => composer.edit(message),
  type: (text) => composer.type(text),
};

const composer = new Composer(app);
const moveTo = follow(seat, { onView, onLink });
buildSidebar(app);
setInterval(tick, TICK_MS);

/** @returns {Seat | undefined} The seat in this tab's history, unless it is from an earlier run of the demo. */
function seatBeforeReload() {
  const kept = history.state?.[SEAT_KEY];
  return setup.personas.some(({ id }) => id === kept?.user) ? kept : undefined;
}

/**
 * @param {Seat} next
 * @param {() => void} then
 */
function sit(next, then) {
  seat = next;
  history.replaceState({ [SEAT_KEY]: seat }, "");
  onArrival = then;
  app.warn("");
  composer.replyTo(null);
  moveTo(seat);
}

/**
 * @param {View} view
 * @param {number} now
 */
function onView(view, now) {
  const channel = view.channels.find(({ id }) => id === view.channel);
  // Another persona's DM, or a channel that has been deleted.
  if (!channel && view.channel !== setup.channel) return app.open(setup.channel);

  const newest = (/** @type {View} */ { messages }) => BigInt(messages.at(-1)?.id ?? 0);
  const isAnswer = newest(view) > newest(app.view) && performance.now() - actedAt < ANSWER_MS;

  app.view = view;
  setClock(now, view.locale);
  showLanguage(app);
  showChannels(app);
  showMessages(app);
  part("welcome").hidden = view.channel !== setup.channel;
  byId("input", HTMLTextAreaElement).placeholder = channel ? `Message ${titleOf(channel)}` : "";
  // The button that was pressed may be far above its answer.
  if (isAnswer) scrollToNewest();
  onArrival?.();
  onArrival = null;
}

/** @param {boolean} isUp */
function onLink(isUp) {
  // A demo that was started again has new users and channels.
  if (isUp && linkWasLost) location.reload();
  if (!isUp) app.warn("The demo has stopped, and its games are erased. Start it again to begin afresh.");
  linkWasLost = !isUp;
}
