// @ts-check
// The web board, opened from the demo's chat. The tests run in order.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { Board, PATIENCE_MS, PHONE, askForLink } from "./board.js";
import { launch } from "./browser.js";
import { ROUTE_TURNS, byTyping, nthTurn } from "./game.js";
import { Program } from "./program.js";
import { Visitor } from "./visitor.js";

describe("the web board", { timeout: 240_000 }, () => {
  const program = new Program();
  /** @type {import("playwright-core").Browser} */
  let browser;
  /** @type {Visitor} */
  let chat;
  /** @type {Board[]} */
  const opened = [];
  /** @type {Board} */
  let captain;

  /**
   * @param {string} link
   * @param {import("playwright-core").BrowserContextOptions} [options]
   */
  async function open(link, options) {
    const board = await Board.open(browser, link, options);
    opened.push(board);
    return board;
  }

  /** @param {string} options */
  async function challenge(options) {
    await chat.become("Captain");
    const boards = await chat.boards.evaluateAll((all) => all.map(({ id }) => `:not(#${id})`).join(""));
    await chat.send(`/challenge opponent:Admiral chance:false first:me ${options}`);
    await chat.button("Accept").waitFor();
    await chat.become("Admiral");
    await chat.button("Accept").click();
    await chat.boards.and(chat.page.locator(`article${boards}`)).waitFor();
  }

  before(async () => {
    const address = await program.address();
    browser = await launch();
    chat = new Visitor(await browser.newPage({ viewport: { width: 1100, height: 900 } }));
    chat.page.setDefaultTimeout(PATIENCE_MS);
    await chat.page.goto(address);
    await chat.seated("Captain");
  });

  after(async () => {
    program.discard();
    await browser?.close();
  });

  test("11 by 11 fills a phone, with cells of 32 px, from a first load under 300 KB", async (t) => {
    await challenge("size:11 pace:1d");
    captain = await open(await askForLink(chat, "Captain"));
    await captain.says("Your turn");
    await captain.page.waitForLoadState("networkidle");
    const boxes = await captain.page.locator(".water").evaluateAll((all) =>
      all.map((cell) => cell.getBoundingClientRect().toJSON()),
    );
    // From centre to centre, so that no outline is counted.
    const across = Math.hypot(boxes[1].x - boxes[0].x, boxes[1].y - boxes[0].y);
    t.diagnostic(`a cell is ${across.toFixed(1)} px across, and ${captain.loadedBytes} bytes were loaded`);
    assert.ok(across >= 32);
    assert.ok(boxes.every((box) => box.left >= 0 && box.right <= PHONE.width && box.bottom <= PHONE.height));
    assert.ok(captain.loadedBytes > 0 && captain.loadedBytes < 300_000);
    await captain.button("Resign").tap();
    await captain.button("Yes, resign").tap();
    await captain.says("Blueberry resigned");
  });

  test("a whole game between a browser and chat, through a restart", async () => {
    await challenge("size:7 pace:1d");
    captain = await open(await askForLink(chat, "Captain"));
    for (let index = 0; index < ROUTE_TURNS; index += 1) {
      const turn = nthTurn(index, true);
      if (index % 2 === 1) {
        await byTyping(chat, "Admiral", turn);
      } else if (index === 2) {
        await captain.cell("g7").tap();
        await captain.says("out of reach");
        await captain.tap("b3");
        await captain.button("Undo").tap();
        for (const cell of [turn.fleet, turn.blockade]) await captain.page.keyboard.type(`${cell}\n`);
        await captain.page.keyboard.press("Enter");
      } else if (index === 6) {
        await captain.tap(turn.fleet, turn.blockade);
        await chat.button("Restart the bot").click();
        await captain.says("Trying again");
        await captain.button("Confirm").tap();
        await captain.says("Not played yet");
        assert.equal(await captain.cell(`${turn.fleet}, empty`).count(), 1);
      } else {
        await captain.tap(turn.fleet, turn.blockade);
        await captain.button("Confirm").tap();
      }
      await captain.shows(turn);
      await chat.board(new RegExp(`7 by 7.*${turn.company} fleet: [^.]*${turn.fleet}`, "s"));
    }
    await captain.says("Blueberry wins");
    assert.equal(await captain.page.getByText("Trying again").count(), 0);
  });

  test("the finished game can be stepped through, varied, judged and shared", async () => {
    await captain.button("Analyse").tap();
    await captain.says("has won");
    await captain.button("First turn").tap();
    await captain.cell("a4, empty").waitFor();
    await captain.button("Next turn").tap();
    await captain.tap("d1");
    await captain.button("2. d1").waitFor();
    await captain.says(/Blueberry \d+%, Redington \d+%/);
    await captain.page.getByRole("button", { name: /· \d+%$/ }).first().tap();
    await captain.page.locator(".variation [aria-current]").filter({ hasText: /^3\./ }).waitFor();
    await captain.button("Post in the channel").tap();
    await chat.board(/Redington fleet: d1\./);

    const shared = await open((await chat.page.getByRole("link", { name: /Analyse/ }).getAttribute("href")) ?? "");
    await shared.cell("d1, Redington fleet").waitFor();
    assert.equal(await shared.button("Post in the channel").count(), 0);
    const markup = '<img src=x onerror="alert(1)">';
    await shared.page.getByRole("textbox", { name: "Record" }).fill(`7 blueberry plain, ${markup}`);
    await shared.button("Open this record").tap();
    await shared.says(/can't open that record.*<img/);
    await shared.page.getByRole("textbox", { name: "Record" }).fill("9 Redington plain\r\nFleet E1\r\n");
    await shared.button("Open this record").tap();
    await shared.cell("e1, Redington fleet").waitFor();
  });

  test("a ten-second game between two browsers, with a premove and a spectator", async () => {
    await challenge("size:7 pace:10s");
    const players = [
      await open(await askForLink(chat, "Captain")),
      await open(await askForLink(chat, "Admiral"), { reducedMotion: "reduce" }),
    ];
    const lookout = await open(await askForLink(chat, "Lookout"));
    for (const player of players) await player.button("Ready").tap();
    await players[1].says("You can queue");
    await players[1].tap(nthTurn(1, true).fleet);
    await players[1].says("is queued");
    for (let index = 0; index < ROUTE_TURNS; index += 1) {
      const [turn, mover] = [nthTurn(index, true), players[index % 2]];
      if (index !== 1) {
        await mover.says("Your turn:");
        await mover.tap(turn.fleet, turn.blockade);
      }
      await lookout.shows(turn);
    }
    assert.equal(await players[1].page.evaluate(() => document.getAnimations().length), 0);
    await chat.page.getByText(/by opening a route/).nth(1).waitFor();

    await players[1].button("Rematch").tap();
    await players[0].button("Accept rematch").tap();
    for (const player of players) await player.button("Ready").waitFor();
    captain = players[0];
  });

  test("a misused link does nothing, and says why", async () => {
    await chat.button("Ready").waitFor();
    const lookout = await open(await askForLink(chat, "Lookout"));
    await lookout.says("both players are ready");
    assert.equal(await lookout.button("Ready").count(), 0);

    const old = captain.page.url();
    await askForLink(chat, "Captain");
    await captain.says("This link has ended");
    assert.equal(await captain.page.getByRole("grid").count(), 0);
    for (const link of [old, `${old.slice(0, -4)}0000`]) await (await open(link)).says("This link has lapsed");
    await (await open(old.split("#")[0])).says("press Open board");
  });

  test("no page has logged an error", () => {
    assert.deepEqual(opened.flatMap((board) => board.errors), []);
  });
});
