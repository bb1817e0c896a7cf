// @ts-check
// The box in which messages and commands are typed.

import { byId, el, part } from "./dom.js";
import { scrollToNewest } from "./messages.js";
import { OptionType, argsOf, parse } from "./slash.js";
import { offerFor } from "./suggestions.js";

const FILE_BYTES = 1 << 20;

export class Composer {
  #app;
  #input = byId("input", HTMLTextAreaElement);
  #picker = byId("file", HTMLInputElement);
  #ping = byId("ping", HTMLInputElement);
  /** @type {import("./suggestions.js").Suggestion[]} */
  #suggestions = [];
  /** The highlighted suggestion, or -1. */
  #active = -1;
  /** Counts edits, so that suggestions for an older line can be dropped. */
  #edits = 0;
  /** @type {Map<string, string>} */
  #suggested = new Map();
  /** @type {Message | null} */
  #replyTo = null;
  /** @type {Message | null} The message of one's own that is being changed. */
  #editing = null;
  /** @type {Upload | null} */
  #file = null;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#input.oninput = () => this.#refresh();
    this.#input.onkeydown = (event) => this.#onKey(event);
    this.#input.onblur = () => this.#offer([], -1);
    this.#picker.onchange = () => this.#readFile();
    // Keeps the focus in the box while a suggestion is clicked.
    part("suggestions").onmousedown = (event) => event.preventDefault();
    part("attach").onclick = () => this.#picker.click();
    part("detach").onclick = () => this.#attach(null);
    part("cancel-reply").onclick = () => this.replyTo(null);
    part("composer").onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
  }

  /** @param {string} line */
  type(line) {
    this.#input.value = line;
    this.#input.focus();
    this.#refresh();
  }

  /** @param {Message | null} message */
  replyTo(message) {
    this.#replyTo = message;
    this.#editing = null;
    part("ping-switch").hidden = false;
    this.#ping.checked = true;
    part("replying").hidden = !message;
    if (!message) return;
    part("replying-to").textContent = `Replying to ${this.#app.nameOf(message.author)}`;
    this.#input.focus();
  }

  /** @param {Message} message */
  edit(message) {
    this.#replyTo = null;
    this.#editing = message;
    part("replying").hidden = false;
    part("replying-to").textContent = "Editing your message";
    part("ping-switch").hidden = true;
    this.type(message.content);
  }

  /** @param {Upload | null} file */
  #attach(file) {
    this.#file = file;
    part("attached").hidden = !file;
    part("attached-name").textContent = file?.name ?? "";
  }

  async #readFile() {
    const [file] = this.#picker.files ?? [];
    if (!file) return;
    if (file.size > FILE_BYTES) this.#app.warn("The demo takes files of up to 1 MB.");
    else this.#attach({ name: file.name, bytes: [...new Uint8Array(await file.arrayBuffer())] });
    this.#picker.value = "";
    this.#input.focus();
  }

  async #refresh() {
    const line = this.#input.value;
    const edit = ++this.#edits;
    // Until new suggestions come, Enter must not take one that was meant for the old line.
    this.#highlight(-1);
    this.#showHint(line);
    const { suggestions, unfinished } = await offerFor(line, this.#app, this.#suggested);
    if (edit === this.#edits) this.#offer(suggestions, unfinished && suggestions.length > 0 ? 0 : -1);
  }

  /** @param {string} line */
  #showHint(line) {
    const parsed = parse(line, this.#app.view.commands);
    const subject = parsed?.fields.at(-1)?.option ?? parsed?.command;
    part("hint").hidden = !subject;
    if (subject) part("hint").replaceChildren(el("b", {}, subject.name), el("span", {}, subject.description));
  }

  /**
   * @param {import("./suggestions.js").Suggestion[]} suggestions
   * @param {number} active
   */
  #offer(suggestions, active) {
    this.#edits += 1;
    this.#suggestions = suggestions;
    const items = suggestions.map(({ label, detail }, index) => {
      const properties = { id: `suggestion-${index}`, role: "option", onclick: () => this.#take(index) };
      return el("li", properties, el("b", {}, label), " ", el("small", {}, detail));
    });
    part("suggestions").replaceChildren(...items);
    part("suggestions").hidden = items.length === 0;
    this.#input.ariaExpanded = String(items.length > 0);
    this.#highlight(active);
  }

  /** @param {number} active */
  #highlight(active) {
    this.#active = active;
    const items = [...part("suggestions").children];
    items.forEach((item, index) => (item.ariaSelected = String(index === active)));
    items[active]?.scrollIntoView({ block: "nearest" });
    this.#input.setAttribute("aria-activedescendant", items[active]?.id ?? "");
  }

  /** @param {number} index */
  #take(index) {
    const { line, label, option, value } = this.#suggestions[index];
    if (value !== undefined) this.#suggested.set(`${option}:${label}`, value);
    this.type(line);
    const parsed = parse(line, this.#app.view.commands);
    if (parsed?.fields.at(-1)?.option.type === OptionType.attachment) this.#picker.click();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.isComposing || event.shiftKey) return;
    const count = this.#suggestions.length;
    if (event.key === "Enter" && this.#active < 0) this.#submit();
    else if (event.key === "Escape" && count === 0) this.replyTo(null);
    else if (count === 0) return;
    else if (event.key === "Enter" || event.key === "Tab") this.#take(Math.max(this.#active, 0));
    else if (event.key === "ArrowDown") this.#highlight((this.#active + 1) % count);
    else if (event.key === "ArrowUp") this.#highlight((Math.max(this.#active, 0) + count - 1) % count);
    else if (event.key === "Escape") this.#offer([], -1);
    else return;
    event.preventDefault();
  }

  async #submit() {
    const [line, replyTo, editing, file] = [this.#input.value, this.#replyTo, this.#editing, this.#file];
    if (!line.trim() && !file) return;
    const act = line.startsWith("/") && !editing ? this.#command(line) : this.#message(line);
    if (!act) return;

    this.type("");
    this.replyTo(null);
    this.#attach(null);
    scrollToNewest();
    // What was refused comes back to be corrected, unless something new has been typed.
    if (!(await this.#app.act(act)) && this.#input.value === "") {
      if (editing) this.edit(editing);
      else this.replyTo(replyTo);
      this.#input.value = line;
      this.#attach(file);
    }
  }

  /**
   * @param {string} line
   * @returns {Act}
   */
  #message(line) {
    const text = line.trim().replace(/(?<=^|\s)@.*?(?=\s@|$)/gs, (rest) => {
      const person = this.#app.people.find(({ name }) => startsWithWord(rest, `@${name}`));
      return person ? `<@${person.id}>${rest.slice(person.name.length + 1)}` : rest;
    });
    if (this.#editing) return { kind: "edit", message: this.#editing.id, text };
    return { kind: "say", text, reply_to: this.#replyTo?.id ?? null, ping: this.#ping.checked, file: this.#file };
  }

  /**
   * @param {string} line
   * @returns {Act | null}
   */
  #command(line) {
    const parsed = parse(line, this.#app.view.commands);
    if (!parsed) {
      this.#app.warn(`${this.#app.nameOf(this.#app.view.user)} has no such command here. Type / to see them all.`);
      return null;
    }
    const { command, fields, stray } = parsed;
    if (stray) {
      this.#app.warn(`/${command.name} has no option for “${stray}”.`);
      return null;
    }
    const args = argsOf(fields, this.#app, this.#suggested);
    const slot = command.options.find(({ type }) => type === OptionType.attachment);
    if (slot && this.#file) args.push([slot.name, { file: this.#file }]);
    return { kind: "command", name: command.name, args };
  }
}

/**
 * @param {string} text
 * @param {string} word
 */
function startsWithWord(text, word) {
  return text.toLowerCase().startsWith(word.toLowerCase()) && !/[\p{L}\p{N}]/u.test(text.charAt(word.length));
}
