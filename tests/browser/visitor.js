// @ts-check
// What a visitor can see and do on the demo's page, by role and label.

/** @import { Locator, Page } from "playwright-core" */

/** More stops than the page has between the message box and anything a turn needs. */
const MOST_TABS = 80;

export class Visitor {
  /** @type {string[]} Console errors and uncaught exceptions. */
  errors = [];

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.box = page.getByRole("combobox", { name: "Message" });
    this.messages = page.getByRole("article");
    this.boards = page.getByRole("article", { name: /^Message/ }).filter({ has: page.getByAltText(/board/) });
    this.privateReplies = page.getByRole("article", { name: /^Private/ });
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (line) => {
      // The bot can replace a picture before the page has fetched it.
      const isReplaced = line.location().url.includes("/files/") && line.text().includes("404");
      if (line.type() === "error" && !isReplaced) this.errors.push(line.text());
    });
  }

  /** @param {string} name */
  seat(name) {
    return this.page.getByRole("radio", { name });
  }

  /** @param {string} name */
  async become(name) {
    await this.seat(name).check();
    await this.seated(name);
  }

  /**
   * Waits for the view from that seat, with its commands and private replies.
   * @param {string} name
   */
  seated(name) {
    return this.page.getByRole("log", { name: `Messages for ${name}` }).waitFor({ state: "attached" });
  }

  /** @param {string} line */
  async send(line) {
    await this.box.fill(line);
    await this.page.getByRole("button", { name: "Send", exact: true }).click();
  }

  /**
   * The newest button with this label.
   * @param {string} name
   */
  button(name) {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  /** The private reply that has yet to come. Not found by counting, as the bot may delete older ones. */
  async nextPrivateReply() {
    const known = await this.messages.evaluateAll((messages) => messages.map(({ id }) => `:not(#${id})`));
    return this.privateReplies.and(this.page.locator(`article${known.join("")}`)).last();
  }

  /**
   * Waits for a public board whose description matches, and returns its message.
   * @param {RegExp} description
   */
  async board(description) {
    const board = this.boards.filter({ has: this.page.getByAltText(description) }).last();
    await board.waitFor();
    return board;
  }

  /**
   * @param {Locator} target
   * @param {"Tab" | "Shift+Tab"} key
   */
  async tabTo(target, key) {
    for (let presses = 0; presses < MOST_TABS; presses += 1) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await this.page.keyboard.press(key);
    }
    throw new Error(`${key} does not reach ${target}`);
  }

  /**
   * Does something, and waits for it to change a message's text.
   * @param {Locator} message
   * @param {() => Promise<void>} act
   */
  async change(message, act) {
    const element = await message.elementHandle();
    const before = await message.textContent();
    await act();
    await this.page.waitForFunction((seen) => seen.element?.textContent !== seen.before, { element, before });
  }

  /** The visible parts that stick out of the window, or that scroll sideways. */
  tooWide() {
    return this.page.evaluate(() =>
      [...document.querySelectorAll("*")]
        .filter((element) => {
          const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowX);
          const { left, right } = element.getBoundingClientRect();
          const isInline = getComputedStyle(element).display === "inline";
          return (
            (scrolls && element.scrollWidth > element.clientWidth) || (!isInline && (left < 0 || right > innerWidth))
          );
        })
        .map((element) => element.outerHTML.slice(0, 80)),
    );
  }
}
