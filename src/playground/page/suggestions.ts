// What to offer for the line typed so far: commands, then options, then an option's values.
import type { Choice, CommandOption } from '../stand-in/command-rules.ts';
import type { DemoServer } from '../wire.ts';
import { type Argument, type Leaf, type Line, menuOf, optionTypes, simplify } from './command-line.ts';

export interface Suggestion {
  readonly label: string;
  readonly detail?: string;
  readonly tags?: readonly string[];
  /** The whole line once this is taken. */
  readonly line: string;
  /** Taking it opens the file chooser. */
  readonly wantsFile?: boolean;
}

const maxListedNumbers = 12;

export const quoted = (text: string): string => (/[\s,:]/.test(text) ? `"${text.replaceAll('"', '')}"` : text);

export function suggestCommands(line: string, leaves: readonly Leaf[]): Suggestion[] {
  const typed = line.trim().replace(/^\//, '').toLowerCase();
  const fits = ({ name }: Leaf): boolean =>
    typed.split(/\s+/).every((word) => name.split(' ').some((part) => part.startsWith(word)));
  return leaves
    .filter(fits)
    .sort((a, b) => Number(b.name.startsWith(typed)) - Number(a.name.startsWith(typed)))
    .map(({ name, description, options }) => {
      const required = options.filter((option) => option.required).map((option) => option.name);
      const optional = options.length - required.length;
      return {
        label: `/${name}`,
        detail: description,
        tags: optional ? [...required, `+${optional} optional`] : required,
        line: `/${name} ${required[0] ? `${required[0]}:` : ''}`,
      };
    });
}

/** The argument that the caret is still in. */
export function argumentAtCaret(line: string, { args }: Line): Argument | undefined {
  const last = args.at(-1);
  return last && (last.end === line.length || (last.named && !last.text)) ? last : undefined;
}

function listedValues(option: CommandOption, demo: DemoServer): { name: string; text: string }[] {
  const { type, min_value: least = -Infinity, max_value: most = Infinity } = option;
  const menu = menuOf(option, demo);
  if (menu) return menu.map(({ name, value }) => ({ name, text: option.choices ? String(value) : name }));
  if (type !== optionTypes.integer || most - least >= maxListedNumbers) return [];
  return Array.from({ length: most - least + 1 }, (_, step) => ({ name: `${least + step}`, text: `${least + step}` }));
}

export function suggestArguments(
  line: string,
  parsed: Line,
  demo: DemoServer,
  fromBot: readonly Choice[],
): Suggestion[] {
  const atCaret = argumentAtCaret(line, parsed);
  const before = `${line.slice(0, atCaret?.start).trimEnd()} `;
  const typed = simplify(atCaret?.text ?? '');
  const valuesFor = (option: CommandOption): Suggestion[] => {
    if (option.type === optionTypes.attachment) {
      return [{ label: 'Choose a file…', line: `${before}${option.name}:`, wantsFile: true }];
    }
    const offered = option.autocomplete
      ? fromBot.map(({ name, value }) => ({ name, text: String(value) }))
      : listedValues(option, demo).filter(({ name, text }) =>
          [name, text].some((it) => simplify(it).startsWith(typed)),
        );
    return offered.map(({ name, text }) => ({ label: name, line: `${before}${option.name}:${quoted(text)} ` }));
  };
  if (atCaret?.named && atCaret.option) return valuesFor(atCaret.option);
  const options = parsed.leaf.options
    .filter(
      (option) => option.name.startsWith(typed) && !parsed.args.some((it) => it !== atCaret && it.option === option),
    )
    .map(({ name, description, required, type }) => ({
      label: name,
      detail: description,
      tags: required ? ['required'] : [],
      line: `${before}${name}:`,
      wantsFile: type === optionTypes.attachment,
    }));
  return [...options, ...(atCaret?.option ? valuesFor(atCaret.option) : [])];
}
