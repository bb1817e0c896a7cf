// @ts-check
// Discord's markdown across lines: code blocks, quotes, headings, subtext and lists.

import { el } from "./dom.js";
import { inline } from "./inline.js";

const CODE_BLOCK = /```(?:[\w+-]*\n)?([^]*?)\n?```\n?/;
const HEADING = /^(#{1,3}) +(\S.*)/;
const SUBTEXT = /^-# +(\S.*)/;
const QUOTE = /^>(?: |$)/;
const ITEM = /^( *)(?:[-*]|(\d{1,9})\.) +(\S.*)/;

/**
 * @param {string} text
 * @param {App} app
 * @returns {HTMLElement[]}
 */
export function markdown(text, app) {
  // Splitting on a pattern with one group leaves the code at the odd places.
  return text.split(CODE_BLOCK).flatMap((piece, index) => {
    if (index % 2 === 1) return [el("pre", {}, piece)];
    return piece ? blocks(piece.replace(/\n$/, "").split("\n"), app) : [];
  });
}

/**
 * @param {string[]} lines Used up from the front.
 * @param {App} app
 */
function blocks(lines, app) {
  const drawn = [];
  while (lines.length > 0) drawn.push(block(lines, app));
  return drawn;
}

/**
 * @param {string[]} lines
 * @param {App} app
 * @returns {HTMLElement}
 */
function block(lines, app) {
  const [first] = lines;
  const heading = HEADING.exec(first);
  const subtext = SUBTEXT.exec(first);
  if (heading) {
    lines.shift();
    const level = /** @type {const} */ (["h3", "h4", "h5"])[heading[1].length - 1];
    return el(level, {}, ...inline(heading[2], app));
  }
  if (subtext) {
    lines.shift();
    return el("p", { className: "subtext" }, ...inline(subtext[1], app));
  }
  if (first.startsWith(">>> ")) {
    return el("blockquote", {}, ...blocks([first.slice(4), ...lines.splice(0).slice(1)], app));
  }
  if (QUOTE.test(first)) {
    const quoted = takeWhile(lines, (line) => QUOTE.test(line)).map((line) => line.slice(2));
    return el("blockquote", {}, ...blocks(quoted, app));
  }
  if (ITEM.test(first)) return list(lines, app);

  const plain = takeWhile(lines, (line) => ![HEADING, SUBTEXT, QUOTE, ITEM, /^>>> /].some((start) => start.test(line)));
  // A browser shows a last, empty line only if it too ends in a line break.
  return el("p", {}, ...inline(plain.join("\n") + (plain.at(-1) === "" ? "\n" : ""), app));
}

/**
 * @param {string[]} lines
 * @param {App} app
 * @returns {HTMLElement}
 */
function list(lines, app) {
  const [, depth, number] = ITEM.exec(lines[0]) ?? [];
  const element = number ? el("ol", { start: Number(number) }) : el("ul");
  for (let item; (item = ITEM.exec(lines[0] ?? "")) && item[1].length >= depth.length;) {
    if (item[1].length > depth.length) {
      element.lastElementChild?.append(list(lines, app));
    } else if (Boolean(item[2]) === Boolean(number)) {
      lines.shift();
      element.append(el("li", {}, ...inline(item[3], app)));
    } else {
      break;
    }
  }
  return element;
}

/**
 * @param {string[]} lines
 * @param {(line: string) => boolean} belongs
 */
function takeWhile(lines, belongs) {
  const end = lines.findIndex((line) => !belongs(line));
  return lines.splice(0, end < 0 ? lines.length : end);
}
