// @ts-check
// Taking a position out of the analysis board, and bringing a record in.

import { el, setText, showButtons } from "./dom.js";
import { label } from "./labels.js";

/** @import { Connection } from "./connection.js" */

/** Over twice the longest game, and within the server's limit on a message. */
const MAX_RECORD_BYTES = 12_000;

export class Sharing {
  #note = el("p", { role: "status" });
  #link = el("input", { readOnly: true, hidden: true, ariaLabel: label("page-share") });
  #text = el("textarea", { rows: 3, spellcheck: false, ariaLabel: label("page-record") });
  #fault = el("p", { className: "complaint", role: "alert" });
  #record = "";
  #isBusy = false;
  #connection;

  /**
   * @param {Connection} connection
   * @param {boolean} mayShare
   * @param {(record: string) => Promise<string>} open Returns what is wrong with it, if anything.
   */
  constructor(connection, mayShare, open) {
    this.#connection = connection;
    const [sharers, opener] = [el("div", { className: "buttons" }), el("div", { className: "buttons" })];
    showButtons(sharers, [
      { label: label("page-share-link"), press: () => void this.#share("link") },
      { label: label("page-share-channel"), press: () => void this.#share("post") },
    ]);
    const openPasted = async () => {
      const isTooLong = new Blob([JSON.stringify(this.#text.value)]).size > MAX_RECORD_BYTES;
      setText(this.#fault, isTooLong ? label("page-too-long") : await open(this.#text.value));
    };
    showButtons(opener, [{ label: label("page-open-record"), press: () => void openPasted() }]);
    const help = el("p", {}, label("page-record-help"));
    /** @type {HTMLElement[]} */
    this.sections = [
      el("section", { hidden: !mayShare }, el("h2", {}, label("page-share")), sharers, this.#link, this.#note),
      el("section", {}, el("h2", {}, label("page-record")), help, this.#text, this.#fault, opener),
    ];
  }

  /** @param {string} record */
  follow(record) {
    if (record === this.#record) return;
    this.#record = record;
    this.#text.value = record;
    this.#link.hidden = true;
    setText(this.#note, "");
    setText(this.#fault, "");
  }

  /** @param {"link" | "post"} how */
  async #share(how) {
    if (this.#isBusy || (how === "post" && this.#note.textContent === label("page-posted"))) return;
    this.#isBusy = true;
    const reply = await this.#connection.study(how, this.#record);
    this.#isBusy = false;
    if (reply.type === "refused") return setText(this.#note, reply.text);
    setText(this.#note, label(how === "link" ? "page-link-made" : "page-posted"));
    Object.assign(this.#link, { hidden: false, value: reply.answer.url });
    if (how === "link") this.#link.select();
  }
}
