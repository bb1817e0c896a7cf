// @ts-check
// The open channel's messages.

import { showControls } from "./controls.js";
import { avatar, el, part, reconcile, redraw } from "./dom.js";
import { showFiles } from "./files.js";
import { inline, jump } from "./inline.js";
import { markdown } from "./markdown.js";
import { timestamp } from "./time.js";

const SECTIONS = ["context", "byline", "text", "files", "controls", "footer"];

/** @param {App} app */
export function showMessages(app) {
  const focused = document.activeElement;
  const focusedIn = focused?.closest("article");
  part("messages").ariaLabel = `Messages for ${app.nameOf(app.view.user)}`;
  reconcile(
    part("messages"),
    app.view.messages,
    (message) => message.id,
    (message) =>
      el("article", { id: `m${message.id}`, tabIndex: -1 }, ...SECTIONS.map((className) => el("div", { className }))),
    (article, message) => showMessage(article, message, app),
  );
  // A pressed button often goes away, and a keyboard user should not have to start from the top.
  if (focusedIn && !focused?.isConnected) {
    const heir = focusedIn.isConnected ? focusedIn : part("messages").lastElementChild;
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }
}

/** @param {Id} id */
export function spotlight(id) {
  const article = document.getElementById(`m${id}`);
  article?.scrollIntoView({ block: "center" });
  article?.focus({ preventScroll: true });
  article?.animate({ backgroundColor: ["#e8c47c40", "transparent"] }, 1500);
}

export function scrollToNewest() {
  // The scroller runs bottom-up, which is what keeps it on the newest message as more arrive.
  part("scroller").scrollTop = 0;
}

/**
 * @param {HTMLElement} article
 * @param {Message} message
 * @param {App} app
 */
function showMessage(article, message, app) {
  const [context, byline, text, files, controls, footer] = /** @type {HTMLElement[]} */ ([...article.children]);
  const { user, locale, channels, messages } = app.view;
  article.ariaLabel = `${message.only_for ? "Private message" : "Message"} from ${app.nameOf(message.author)}`;
  article.classList.toggle("private", message.only_for !== null);
  article.classList.toggle("mentions-me", message.mentioned.includes(user));

  const repliedTo = messages.find(({ id }) => id === message.reply_to);
  const thread = channels.find(({ id }) => id === message.id);
  const names = channels.map(({ name }) => name);
  redraw(context, [repliedTo?.content], () => drawContext(message, repliedTo, app));
  redraw(byline, [message.edited !== null, user, locale], () => drawByline(message, app));
  redraw(text, [message.content, message.loading, message.embeds, names, locale], () => drawText(message, app));
  showFiles(files, message);
  showControls(controls, message, app);
  redraw(footer, [thread?.name], () => drawFooter(message, thread, app));
}

/**
 * @param {Message} message
 * @param {Message | undefined} repliedTo
 * @param {App} app
 */
function drawContext({ origin, reply_to, channel }, repliedTo, app) {
  if (origin?.command) {
    return [`${app.nameOf(origin.user)} used `, el("span", { className: "mention" }, `/${origin.command}`)];
  }
  if (repliedTo) {
    const firstLine = markdown(repliedTo.content, app)[0]?.textContent?.split("\n")[0];
    return [jump(app, channel, repliedTo.id, [`${app.nameOf(repliedTo.author)}: ${firstLine || "attachment"}`])];
  }
  return reply_to ? ["The original message is not here"] : [];
}

/**
 * @param {Message} message
 * @param {App} app
 */
function drawByline(message, app) {
  const byline = [avatar(app, message.author), el("b", {}, app.nameOf(message.author))];
  if (message.author === app.setup.bot.id) byline.push(el("span", { className: "badge" }, "App"));
  byline.push(el("small", {}, timestamp(message.created, "t"), message.edited ? " (edited)" : ""));
  if (message.only_for) return byline;
  if (app.view.moderates) {
    const onclick = () => app.act({ kind: "delete", message: message.id });
    byline.push(el("button", { className: "reply", onclick }, "Delete"));
  }
  if (message.author === app.view.user) {
    return [...byline, el("button", { className: "reply", onclick: () => app.edit(message) }, "Edit")];
  }
  return [...byline, el("button", { className: "reply", onclick: () => app.replyTo(message) }, "Reply")];
}

/**
 * @param {Message} message
 * @param {App} app
 */
function drawText(message, app) {
  if (message.loading) return [el("p", { className: "thinking" }, `${app.nameOf(message.author)} is thinking…`)];
  return [...markdown(message.content, app), ...message.embeds.map((embed) => drawEmbed(embed, app))];
}

/**
 * @param {Embed} embed
 * @param {App} app
 */
function drawEmbed({ title = "", description = "", fields = [], footer }, app) {
  const sections = [{ name: title, value: description }, ...fields];
  const drawn = sections.flatMap(({ name, value }) => [
    el("strong", {}, ...inline(name, app)),
    ...markdown(value, app),
  ]);
  return el("div", { className: "embed" }, ...drawn, el("p", { className: "subtext" }, footer?.text ?? ""));
}

/**
 * @param {Message} message
 * @param {Channel | undefined} thread
 * @param {App} app
 */
function drawFooter(message, thread, app) {
  if (thread) {
    return [el("button", { className: "thread", onclick: () => app.open(thread.id) }, `Open thread: ${thread.name}`)];
  }
  if (!message.only_for) return [];
  const onclick = () => app.act({ kind: "dismiss", message: message.id });
  return ["Only you can see this · ", el("button", { onclick }, "Dismiss message")];
}
