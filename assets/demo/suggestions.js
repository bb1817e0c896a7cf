// @ts-check
// What could come next in the line being typed.

import { send } from "./api.js";
import { OptionType, argsOf, bare, knownValue, knownValues, parse, runnable, unused } from "./slash.js";

/**
 * @typedef {object} Suggestion
 * @property {string} label
 * @property {string} detail
 * @property {string} line The whole line once the suggestion is taken.
 * @property {string} [value] What the bot wants back for it.
 * @property {string} [option] The option that `value` is for.
 *
 * @typedef {object} Offer
 * @property {Suggestion[]} suggestions
 * @property {boolean} unfinished Whether Enter should take the first, rather than send the line.
 */

/**
 * @param {string} line
 * @param {App} app
 * @param {Map<string, string>} suggested
 * @returns {Promise<Offer>}
 */
export async function offerFor(line, app, suggested) {
  if (!line.startsWith("/")) return mentions(line, app);
  const parsed = parse(line, app.view.commands);
  if (!parsed) return { suggestions: commands(line, app), unfinished: true };
  if (line.length === parsed.command.name.length + 1) return { suggestions: commands(line, app), unfinished: false };

  const field = parsed.fields.at(-1);
  if (!field) {
    const [first] = parsed.command.options;
    const asksAtOnce = first?.required && first.autocomplete && !parsed.stray;
    if (!asksAtOnce) return { suggestions: parsed.stray ? [] : options(line, unused(parsed), ""), unfinished: false };
    return ask(line, parsed, { option: first, text: "", at: line.length, named: false }, app, suggested);
  }

  const { option, text } = field;
  const [, value = "", word = ""] = /^\s*(\S.*)\s(\S*)$/.exec(text) ?? [];
  const isComplete =
    knownValue(option, value, app) ||
    suggested.has(`${option.name}:${value}`) ||
    (option.type === OptionType.integer && /^-?\d+$/.test(value));
  if (isComplete) {
    return { suggestions: options(line, unused(parsed), word), unfinished: word !== "" };
  }
  if (option.autocomplete) return ask(line, parsed, field, app, suggested);

  const known = knownValues(option, app);
  const values = matching(known, bare(text)).map(({ name }) => fill(line, field, name));
  // Words without a name may also be the start of one.
  const names = field.named ? [] : options(line, parsed.command.options, text.trim());
  const unfinished = known.length > 0 && !knownValue(option, text, app);
  return { suggestions: [...values, ...(parsed.fields.length === 1 && known.length > 0 ? names : [])], unfinished };
}

/**
 * Those that contain the text, with those that start with it first.
 * @template {{ name: string }} Named
 * @param {Named[]} all
 * @param {string} text
 */
function matching(all, text) {
  const place = (/** @type {Named} */ { name }) => bare(name).indexOf(text);
  const rank = (/** @type {Named} */ item) => (bare(item.name) === text ? 0 : place(item) === 0 ? 1 : 2);
  return all.filter((item) => place(item) >= 0).sort((a, b) => rank(a) - rank(b));
}

/**
 * @param {string} line
 * @param {App} app
 */
function commands(line, app) {
  const found = matching(runnable(app.view.commands), line.slice(1).toLowerCase());
  return found.map(({ name, description }) => ({ label: `/${name}`, detail: description, line: `/${name} ` }));
}

/**
 * @param {string} line
 * @param {CommandOption[]} candidates
 * @param {string} word What has been typed of the option's name.
 */
function options(line, candidates, word) {
  const before = line
    .trimEnd()
    .slice(0, word ? -word.length : undefined)
    .trimEnd();
  return candidates
    .filter(({ name }) => name.startsWith(word.toLowerCase()))
    .map(({ name, description }) => ({ label: `${name}:`, detail: description, line: `${before} ${name}:` }));
}

/**
 * @param {string} line
 * @param {import("./slash.js").Field} field
 * @param {string} label
 */
function fill(line, { option, at, named }, label) {
  return { label, detail: "", line: `${line.slice(0, at)}${named ? "" : `${option.name}:`}${label} ` };
}

/**
 * Autocomplete. If the bot does not answer, there is simply nothing to suggest.
 * @param {string} line
 * @param {import("./slash.js").Line} parsed
 * @param {import("./slash.js").Field} field
 * @param {App} app
 * @param {Map<string, string>} suggested
 * @returns {Promise<Offer>}
 */
async function ask(line, { command, fields }, field, app, suggested) {
  const option = field.option.name;
  const args = argsOf(
    fields.filter((other) => other !== field),
    app,
    suggested,
  );
  const typed = field.text.trimStart();
  const choices = await send(app.view, { kind: "suggest", name: command.name, args, option, typed }).catch(() => []);
  const suggestions = choices.map(({ name, value }) => ({ ...fill(line, field, name), option, value: String(value) }));
  return { suggestions, unfinished: false };
}

/**
 * @param {string} line
 * @param {App} app
 * @returns {Offer}
 */
function mentions(line, app) {
  const found = /(?<=^|\s)@(\S*)$/.exec(line);
  if (!found) return { suggestions: [], unfinished: false };
  const people = matching(app.people, bare(found[1]));
  return {
    suggestions: people.map(({ name, role }) => ({
      label: `@${name}`,
      detail: role,
      line: `${line.slice(0, found.index)}@${name} `,
    })),
    unfinished: !people.some(({ name }) => bare(name) === bare(found[1])),
  };
}
