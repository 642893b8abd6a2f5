// Reads a typed line, such as `/gold guess 10 20 30` or `/chutes start cpus:2`, against the registered commands.
import type { Command, CommandOption } from '../stand-in/command-rules.ts';
import type { DemoServer } from '../wire.ts';

/** A command that can be run: `gold guess`, but not `gold`. */
export interface Leaf {
  readonly name: string;
  readonly description: string;
  readonly options: readonly CommandOption[];
}

type Scalar = string | number | boolean;

export interface Argument {
  /** Unknown for a value that no option is left to take. */
  readonly option: CommandOption | undefined;
  readonly text: string;
  readonly named: boolean;
  /** Where it lies in the line, its name included. */
  readonly start: number;
  readonly end: number;
}

export interface Line {
  readonly leaf: Leaf;
  readonly args: readonly Argument[];
}

export const optionTypes = {
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  mentionable: 9,
  number: 10,
  attachment: 11,
};

export function leavesOf(commands: readonly (Command | CommandOption)[], prefix = ''): Leaf[] {
  return commands.flatMap(({ name, description, options = [] }) =>
    options.some(({ type }) => type <= 2)
      ? leavesOf(options, `${prefix}${name} `)
      : [{ name: prefix + name, description, options }],
  );
}

/** The closed set of values that an option takes, if it has one. */
export function menuOf(
  { type, choices }: CommandOption,
  demo: DemoServer,
): { name: string; value: Scalar }[] | undefined {
  if (type === optionTypes.boolean) return [true, false].map((value) => ({ name: value ? 'True' : 'False', value }));
  if (type === optionTypes.user || type === optionTypes.mentionable) {
    return demo.members.map(({ id, name }) => ({ name: `@${name}`, value: id }));
  }
  if (type !== optionTypes.channel) return choices;
  return demo.channels.filter(({ guildId }) => guildId).map(({ id, name }) => ({ name: `#${name}`, value: id }));
}

export function rangeOf({ min_value: least, max_value: most }: CommandOption): string {
  if (least !== undefined && most !== undefined) return `from ${least} to ${most}`;
  if (least !== undefined) return `of ${least} or more`;
  return most === undefined ? '' : `of ${most} or less`;
}

export const simplify = (text: Scalar): string => String(text).toLowerCase().replace(/^[@#]/, '');

export function readValue(
  option: CommandOption,
  text: string,
  demo: DemoServer,
): { value: Scalar } | { problem: string } {
  const { name, type, min_value = -Infinity, max_value = Infinity } = option;
  const menu = menuOf(option, demo);
  if (menu) {
    const item = menu.find((it) => [it.name, it.value].some((known) => simplify(known) === simplify(text)));
    return item ? { value: item.value } : { problem: `${name} is one of: ${menu.map((it) => it.name).join(', ')}.` };
  }
  if (type !== optionTypes.integer && type !== optionTypes.number) {
    return text ? { value: text } : { problem: `${name} needs a value.` };
  }
  const whole = type === optionTypes.integer;
  const value = Number(text);
  const wellFormed = whole ? /^[+-]?\d{1,15}$/.test(text) : /^[+-]?(\d{1,15}(\.\d*)?|\.\d+)$/.test(text);
  if (wellFormed && value >= min_value && value <= max_value) return { value };
  return { problem: `${`${name} is a ${whole ? 'whole ' : ''}number ${rangeOf(option)}`.trim()}.` };
}

/** The name of one of these options' choices that `rest` begins with, or all of `rest` if it is on the way to one. */
function choiceNameAt(rest: string, options: readonly CommandOption[], demo: DemoServer): string | undefined {
  const items = options.flatMap((option) => menuOf(option, demo) ?? []);
  const typed = simplify(rest);
  const [longest] = items
    .map(({ name }) => simplify(name))
    .filter((name) => typed.startsWith(name) && /^([\s,]|$)/.test(typed.slice(name.length)))
    .sort((a, b) => b.length - a.length);
  if (longest) return rest.slice(0, longest.length + rest.length - typed.length);
  const [word] = typed.split(/[\s,]/);
  const isUnfinished = items.some(({ name }) => simplify(name).startsWith(typed));
  return isUnfinished && !items.some(({ value }) => simplify(value) === word) ? rest : undefined;
}

function split(line: string, from: number, options: readonly CommandOption[], demo: DemoServer): Argument[] {
  const args: Argument[] = [];
  const words = /(?=[^\s,])(?:([^\s:",]+):)?(?:"([^"]*)"?|([^\s,]*))/g;
  words.lastIndex = from;
  for (let match = words.exec(line); match; match = words.exec(line)) {
    const [whole, name, quoted, bare = ''] = match;
    const option = options.find((it) => it.name === name?.toLowerCase());
    const last = args.at(-1);
    // `size: 3`, with a space, is one argument.
    const open = !option && last?.named && !last.text ? last : undefined;
    let text = name && !option ? whole : (quoted ?? bare);
    if (text && quoted === undefined) {
      const at = words.lastIndex - text.length;
      const owner = option ?? open?.option;
      const owners = owner ? [owner] : options.filter((it) => !args.some((arg) => arg.option === it));
      text = choiceNameAt(line.slice(at), owners, demo) ?? text;
      words.lastIndex = at + text.length;
    }
    const end = words.lastIndex;
    if (open) args.splice(-1, 1, { ...open, text, end });
    else args.push({ option, text, named: !!option, start: match.index, end });
  }
  return args;
}

/** A value without a name goes to the next required option, or else to the first that it suits. */
export function parseLine(line: string, leaves: readonly Leaf[], demo: DemoServer): Line | undefined {
  for (const leaf of leaves) {
    const words = leaf.name.split(' ');
    const head = new RegExp(`^\\s*/${words.join('\\s+')}(?=\\s|$)`, 'i').exec(line);
    if (!head) continue;
    const typed = split(line, head[0].length, leaf.options, demo);
    const free = leaf.options.filter(
      (it) => it.type !== optionTypes.attachment && !typed.some(({ option }) => option === it),
    );
    const args = typed.map((arg) => {
      const isChoice = free.some((it) => menuOf(it, demo) && 'value' in readValue(it, arg.text, demo));
      if (arg.named || (/^[^\s:]+:/.test(arg.text) && !isChoice)) return arg;
      const suited = free.findIndex((it) => it.required || 'value' in readValue(it, arg.text, demo));
      return { ...arg, option: free.splice(Math.max(suited, 0), 1)[0] };
    });
    return { leaf, args };
  }
  return undefined;
}

/** The typed values of a line, and the first thing wrong with it. */
export function valuesOf({ leaf, args }: Line, demo: DemoServer): { values: Record<string, Scalar>; problem?: string } {
  const values: Record<string, Scalar> = {};
  const problems: string[] = [];
  for (const { option, text } of args) {
    const read = option ? readValue(option, text, demo) : { problem: `/${leaf.name} has no option for “${text}”.` };
    if ('problem' in read) problems.push(read.problem);
    else if (option && Object.hasOwn(values, option.name)) problems.push(`${option.name} is given twice.`);
    else if (option) values[option.name] = read.value;
  }
  const missing = leaf.options.find(({ name, required }) => required && !Object.hasOwn(values, name));
  return { values, problem: problems[0] ?? (missing && `${missing.name} is required.`) };
}
