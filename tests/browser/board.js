// @ts-check
// What a player can see and do on the web board, by role and label.

/** @import { Browser, Page } from "playwright-core" */
/** @import { Turn } from "./game.js" */
/** @import { Visitor } from "./visitor.js" */

export const PHONE = { width: 390, height: 844 };
export const PATIENCE_MS = 20_000;

/**
 * Presses a button in chat as this person, and returns the link that they are given.
 * @param {Visitor} visitor
 * @param {string} name
 */
export async function askForLink(visitor, name, button = "Open board") {
  await visitor.become(name);
  const answer = await visitor.nextPrivateReply();
  await visitor.button(button).click();
  return (await answer.getByRole("link", { name: /Open board/ }).getAttribute("href")) ?? "";
}

export class Board {
  /** @type {string[]} Console errors, which include breaches of the content policy. */
  errors = [];
  loadedBytes = 0;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (line) => {
      if (line.type() === "error" && !line.text().startsWith("WebSocket connection")) this.errors.push(line.text());
    });
    page.on("requestfinished", async (request) => {
      const sizes = await request.sizes().catch(() => null);
      this.loadedBytes += (sizes?.responseBodySize ?? 0) + (sizes?.responseHeadersSize ?? 0);
    });
  }

  /**
   * Opens a link in a browser of its own, on a phone.
   * @param {Browser} browser
   * @param {string} link
   * @param {import("playwright-core").BrowserContextOptions} options
   */
  static async open(browser, link, options = {}) {
    const board = new Board(await browser.newPage({ viewport: PHONE, hasTouch: true, ...options }));
    await board.page.goto(link);
    return board;
  }

  /** @param {string} name Such as `c4`, or `c4, empty`. */
  cell(name) {
    return this.page.getByRole("gridcell", { name: new RegExp(`^${name}(,|$)`) });
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string | RegExp} text */
  says(text) {
    return this.page.getByText(text).first().waitFor();
  }

  /** @param {(string | null)[]} cells */
  async tap(...cells) {
    for (const cell of cells) if (cell) await this.cell(`${cell}, .*can be picked`).tap();
  }

  /** @param {Turn} turn */
  shows({ company, fleet }) {
    return this.cell(`${fleet}, ${company} fleet`).waitFor();
  }
}
