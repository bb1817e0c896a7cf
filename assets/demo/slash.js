// @ts-check
// Reading a typed slash command against what the bot registered.

export const OptionType = { subcommand: 1, group: 2, integer: 4, boolean: 5, user: 6, channel: 7, attachment: 11 };

/**
 * @typedef {object} Field One option as typed.
 * @property {CommandOption} option
 * @property {string} text Everything up to the next option, spaces included.
 * @property {number} at Where `text` starts in the line.
 * @property {boolean} named Whether `name:` came before it.
 *
 * @typedef {{ command: Command, fields: Field[], stray: string }} Line
 */

/**
 * Every command that can be run, with subcommands under their full names.
 * @param {Command[]} commands
 * @returns {Command[]}
 */
export function runnable(commands) {
  return commands.flatMap((command) => {
    const nested = command.options.filter(({ type }) => type <= OptionType.group);
    if (nested.length === 0) return [command];
    return runnable(nested).map((inner) => ({ ...inner, name: `${command.name} ${inner.name}` }));
  });
}

/**
 * As on Discord, `name:` starts an option, and words before the first name all go to one option.
 * @param {string} line
 * @param {Command[]} commands
 * @returns {Line | null}
 */
export function parse(line, commands) {
  const command = runnable(commands).find(({ name }) => `${line.toLowerCase()} `.startsWith(`/${name} `));
  if (!command) return null;

  const labels = [...line.matchAll(/\s([^\s:]+):/g)].flatMap((found) => {
    const option = command.options.find(({ name }) => name === found[1].toLowerCase());
    return option ? [{ option, start: found.index, at: found.index + found[0].length }] : [];
  });
  /** @type {Field[]} */
  const fields = labels.map(({ option, at }, index) => {
    return { option, at, text: line.slice(at, labels[index + 1]?.start), named: true };
  });

  const at = command.name.length + 2;
  const text = line.slice(at, labels[0]?.start);
  if (!text.trim()) return { command, fields, stray: "" };
  const option = unused({ command, fields }).find(({ type }) => type !== OptionType.attachment);
  if (!option) return { command, fields, stray: text.trim() };
  return { command, fields: [{ option, at, text, named: false }, ...fields], stray: "" };
}

/** @param {Pick<Line, "command" | "fields">} line */
export function unused({ command, fields }) {
  return command.options.filter((option) => !fields.some((field) => field.option === option));
}

/**
 * The values that an option can take, if they can be listed without asking the bot.
 * @param {CommandOption} option
 * @param {App} app
 * @returns {{ name: string, arg: Arg }[]}
 */
export function knownValues({ type, choices }, app) {
  if (type === OptionType.user) return app.people.map(({ id, name }) => ({ name: `@${name}`, arg: { user: id } }));
  if (type === OptionType.channel) {
    const inServer = app.view.channels.filter(({ guild }) => guild);
    return inServer.map(({ id, name }) => ({ name: `#${name}`, arg: { channel: id } }));
  }
  const names = type === OptionType.boolean ? ["True", "False"] : choices.map(({ name }) => name);
  return names.map((name) => ({ name, arg: { text: name } }));
}

/** @param {string} text */
export const bare = (text) => text.trim().toLowerCase().replace(/^[@#]/, "");

/**
 * @param {CommandOption} option
 * @param {string} text
 * @param {App} app
 */
export function knownValue(option, text, app) {
  return knownValues(option, app).find(({ name }) => bare(name) === bare(text));
}

/**
 * Whatever is not recognised goes as text, for the sandbox to accept or refuse.
 * @param {Field[]} fields
 * @param {App} app
 * @param {Map<string, string>} suggested The value behind each `option:name` that the bot suggested.
 * @returns {[string, Arg][]}
 */
export function argsOf(fields, app, suggested) {
  return fields
    .filter(({ text }) => text.trim())
    .map(({ option, text }) => {
      const value = suggested.get(`${option.name}:${text.trim()}`) ?? text.trim();
      return [option.name, knownValue(option, text, app)?.arg ?? { text: value }];
    });
}
