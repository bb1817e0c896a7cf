// @ts-check
// Connects, and shows whichever screen the link is for.

import { Connection } from "./connection.js";
import { byId, el, setText } from "./dom.js";
import { label } from "./labels.js";
import { MatchPage } from "./match.js";
import { PuzzlePage } from "./puzzle.js";
import { credentials } from "./sign-in.js";
import { StudyPage } from "./study.js";
import { TournamentPage } from "./tournament.js";

const root = byId("screen");
const trouble = byId("trouble");

/** @type {MatchPage | undefined} */
let match;
/** @type {TournamentPage | undefined} */
let tournament;
/** @type {PuzzlePage | undefined} */
let puzzle;
/** @type {StudyPage | undefined} */
let study;

/** @param {string} text */
function stop(text) {
  setText(trouble, "");
  document.title = "HexRoutes";
  root.replaceChildren(el("h1", { className: "title" }, "HexRoutes"), el("p", { className: "last", role: "alert" }, text));
}

/**
 * @param {AnyScreen} screen
 * @param {Connection} connection
 */
function show(screen, connection) {
  if (screen.type === "match") (match ??= new MatchPage(root, connection)).show(screen);
  else if (screen.type === "tournament") (tournament ??= new TournamentPage(root, connection)).show(screen);
  else if (screen.type === "puzzle") (puzzle ??= new PuzzlePage(root, connection)).show(screen);
  else study ??= new StudyPage(root, connection, { record: screen.record, mayShare: screen.mayShare });
}

const proof = credentials();
if (proof) {
  setText(trouble, label("page-connecting"));
  const connection = new Connection(proof, {
    screen: (screen) => show(screen, connection),
    trouble: (text) => setText(trouble, text),
    ended: stop,
  });
} else {
  stop(label("page-no-link"));
}
