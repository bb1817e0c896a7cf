// @ts-check
// One visit to the demo on a phone. The tests run in order, on one page.

import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { after, before, describe, test } from "node:test";

import { launch } from "./browser.js";
import { ROUTE_TURNS, byKeyboard, byPad, byTyping, nthTurn } from "./game.js";
import { Program } from "./program.js";
import { Visitor } from "./visitor.js";

const PHONE = { width: 360, height: 740 };
const PATIENCE_MS = 15_000;

describe("the demo", { timeout: 120_000 }, () => {
  const program = new Program();
  /** @type {import("playwright-core").Browser | undefined} */
  let browser;
  /** @type {Visitor} */
  let visitor;
  let address = "";

  before(async () => {
    address = await program.address();
    browser = await launch();
    visitor = new Visitor(await browser.newPage({ viewport: PHONE }));
    visitor.page.setDefaultTimeout(PATIENCE_MS);
    await visitor.page.goto(address);
    await visitor.seated("Captain");
  });

  after(async () => {
    program.discard();
    await browser?.close();
  });

  test("fits a phone, with its menu shut or open", async () => {
    assert.deepEqual(await visitor.tooWide(), []);
    await visitor.button("Channels and quick starts").click();
    await visitor.button("#hexroutes").waitFor();
    assert.deepEqual(await visitor.tooWide(), []);
    await visitor.page.keyboard.press("Escape");
  });

  test("one click starts the lesson, which only its reader sees", async () => {
    await visitor.button("Start the lesson").click();
    await visitor.privateReplies.getByAltText(/board/).waitFor();
    assert.deepEqual(await visitor.tooWide(), []);
    await visitor.become("Lookout");
    assert.equal(await visitor.messages.count(), 0);
  });

  test("shows typed markup as text", async () => {
    const markup = `<img src=x onerror="alert(1)"><script>alert(2)</script> [a](javascript:alert(3)) ${"w".repeat(90)}`;
    await visitor.send(markup);
    const message = visitor.page.getByRole("article", { name: "Message from Lookout" });
    assert.ok((await message.innerText()).includes(markup));
    assert.equal(await message.locator("img, script, a").count(), 0);
    assert.deepEqual(await visitor.tooWide(), []);
  });

  test("lets a message of one's own be edited", async () => {
    const message = visitor.page.getByRole("article", { name: "Message from Lookout" });
    await message.getByRole("button", { name: "Edit" }).press("Enter");
    await visitor.send("ahoy");
    await message.filter({ hasText: /\(edited\).*ahoy/s }).waitFor();
  });

  test("two players play to a win by typing, by pad and by keyboard alone", async () => {
    await visitor.become("Captain");
    await visitor.send("/challenge opponent:Admiral size:7 pace:1d chance:false");
    await visitor.button("Accept").waitFor();
    await visitor.become("Admiral");
    await visitor.button("Accept").click();

    const opening = await visitor.board(/to move/);
    const [, starter] = /(Captain|Admiral)[^@\n]*your turn/i.exec(await opening.innerText()) ?? [];
    assert.ok(starter, "the first board says whose turn it is");
    const players = [starter, starter === "Captain" ? "Admiral" : "Captain"];
    const blueStarts = (await opening.getByAltText(/Blueberry to move/).count()) > 0;

    /** @type {Record<number, typeof byTyping>} */
    const special = { 2: byPad, 5: byKeyboard };
    let board = opening;
    for (let index = 0; index < ROUTE_TURNS; index += 1) {
      const turn = nthTurn(index, blueStarts);
      await (special[index] ?? byTyping)(visitor, players[index % 2], turn);
      board = await visitor.board(new RegExp(`${turn.company} fleet: [^.]*${turn.fleet}`));
      assert.deepEqual(await visitor.tooWide(), []);
    }

    assert.match(await board.innerText(), new RegExp(`${starter}[^@\\n]*wins`));
    await board.getByAltText(/board/).evaluate((/** @type {HTMLImageElement} */ image) => image.decode());
  });

  test("brings the answer to a button far above into view", async () => {
    await visitor.send("filler\n".repeat(60));
    await visitor.messages.filter({ hasText: "filler" }).waitFor();
    const answer = await visitor.nextPrivateReply();
    await visitor.button("Replay").click();
    const box = await answer.boundingBox();
    assert.ok(box && box.y < PHONE.height && box.y + box.height > 0, "the answer is on screen");
  });

  test("one click from the menu starts a game in which the computer replies", async () => {
    await visitor.become("Lookout");
    await visitor.button("Channels and quick starts").click();
    await visitor.page.getByRole("region", { name: "Quick start" }).getByText("Play the computer").click();
    const board = visitor.boards.filter({ hasText: /Lookout[^@]*your turn/i }).last();
    await board.waitFor();
    const isBlue = (await board.getByAltText(/Blueberry to move/).count()) > 0;
    const [, cell] =
      /Legal fleet cells: (\w+)/.exec((await board.getByAltText(/board/).getAttribute("alt")) ?? "") ?? [];
    await visitor.send(`/move ${cell}`);
    const [mine, theirs] = isBlue ? ["Blueberry", "Redington"] : ["Redington", "Blueberry"];
    const reply = await visitor.board(
      new RegExp(`^(?=.*Last played by ${theirs})(?=.*${mine} fleet: ${cell}\\.)`, "s"),
    );
    await reply.filter({ hasText: /computer/i }).waitFor();
  });

  test("has a second channel, and keeps the seat over a reload", async () => {
    await visitor.become("Admiral");
    await visitor.button("Channels and quick starts").click();
    await visitor.button("#tavern").click();
    await visitor.page.getByPlaceholder("Message #tavern").waitFor();
    await visitor.page.reload();
    await visitor.seated("Admiral");
    await visitor.page.getByPlaceholder("Message #tavern").waitFor();
    assert.ok(await visitor.seat("Admiral").isChecked());
    assert.deepEqual(await visitor.tooWide(), []);
  });

  test("switches language, for the bot's answers and for its commands' choices", async () => {
    await visitor.button("Channels and quick starts").click();
    await visitor.page.getByRole("combobox", { name: "Language" }).selectOption("Português (Brasil)");
    await visitor.button("#tavern").click();
    await visitor.send("/help");
    await visitor.button("Lição").waitFor();
    await visitor.box.fill("/challenge first:");
    await visitor.page.getByRole("option", { name: "sorteio" }).waitFor();
    assert.deepEqual(await visitor.tooWide(), []);
  });

  test("has logged no error", () => {
    assert.deepEqual(visitor.errors, []);
  });

  test("refuses requests from other sites", async () => {
    const status = async (/** @type {Record<string, string>} */ headers) => {
      const [response] = await once(get(`${address}/api/setup`, { headers, agent: false }), "response");
      return response.resume().statusCode;
    };
    assert.equal(await status({ origin: address }), 200);
    assert.equal(await status({ origin: "http://other.example" }), 403);
    assert.equal(await status({ host: "other.example" }), 403);
  });

  test("stops at Ctrl-C, says so on the page, and leaves no file", async () => {
    assert.equal(program.files().length, 1, "it has made its throwaway folder, and not the configured database");
    assert.equal(await program.interrupt(), 0);
    assert.deepEqual(program.files(), []);
    await visitor.page.getByRole("alert").filter({ hasText: "stopped, and its games are erased" }).waitFor();
  });
});
