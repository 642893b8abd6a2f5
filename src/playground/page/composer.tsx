// The message box, which takes slash commands, and the panel of suggestions above it.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Choice } from '../stand-in/command-rules.ts';
import type { DemoServer, WireValue } from '../wire.ts';
import {
  type Argument,
  type Leaf,
  type Line,
  optionTypes,
  parseLine,
  rangeOf,
  readValue,
  valuesOf,
} from './command-line.ts';
import { send } from './connection.ts';
import { BotAvatar, Failure, Icon } from './icons.tsx';
import { Markdown } from './markdown.tsx';
import { argumentAtCaret, quoted, type Suggestion, suggestArguments, suggestCommands } from './suggestions.ts';
import { useTab } from './tab.ts';

const maxFileBytes = 10 * 1024 * 1024;
const typingPauseMs = 120;

interface ListProps {
  suggestions: readonly Suggestion[];
  active: number;
  areCommands: boolean;
  onTake(suggestion: Suggestion): void;
}

function SuggestionList({ suggestions, active, areCommands, onTake }: ListProps): VNode {
  useEffect(() => {
    document.getElementById(`suggestion-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [active]);
  return (
    // The mouse must not take the focus from the message box.
    <div id="suggestions" role="listbox" aria-label="Suggestions" onMouseDown={(event) => event.preventDefault()}>
      {suggestions.map((suggestion, index) => (
        <button
          key={suggestion.line}
          id={`suggestion-${index}`}
          type="button"
          role="option"
          tabIndex={-1}
          aria-selected={index === active}
          onClick={() => onTake(suggestion)}
        >
          {areCommands && <BotAvatar />}
          <span>
            <b>
              <Markdown text={suggestion.label} plain />
            </b>
            {suggestion.tags?.map((tag) => (
              <span key={tag} class="pill">
                {tag}
              </span>
            ))}
            {suggestion.detail && <small>{suggestion.detail}</small>}
          </span>
        </button>
      ))}
    </div>
  );
}

/** The command as parsed so far, and what the option at the caret takes. */
function Signature({ parsed: { leaf, args }, atCaret }: { parsed: Line; atCaret?: Argument }): VNode {
  const { demo } = useTab();
  const current = atCaret?.option;
  const range = current && rangeOf(current);
  return (
    <div class="signature">
      <b>/{leaf.name}</b>
      {leaf.options.map((option) => {
        const arg = args.find((it) => it.option === option);
        const wrong = arg && arg !== atCaret && 'problem' in readValue(option, arg.text, demo);
        return (
          (arg || option.required) && (
            <span key={option.name} class={`pill ${wrong ? 'wrong' : ''}`} aria-current={option === current}>
              {option.name} {arg?.text && <b>{arg.text}</b>}
            </span>
          )
        );
      })}
      <small>
        {current?.description ?? leaf.description}
        {range && ` (a number ${range})`}
      </small>
    </div>
  );
}

function readUpload(file: File): Promise<WireValue | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = (): void =>
      resolve({ filename: file.name, base64: String(reader.result).split('base64,').at(-1) ?? '' });
    reader.onerror = (): void => resolve(undefined);
    reader.readAsDataURL(file);
  });
}

/** Asks the bot for suggestions while an option with autocomplete is being typed. */
function useAutocomplete(parsed: Line | undefined, atCaret: Argument | undefined): readonly Choice[] {
  const { demo } = useTab();
  const [choices, setChoices] = useState<readonly Choice[]>([]);
  const focused = atCaret?.option?.autocomplete ? atCaret.option.name : undefined;
  useEffect(() => {
    if (!parsed || !focused) return setChoices([]);
    let current = true;
    const others = { ...parsed, args: parsed.args.filter(({ option }) => option?.type !== optionTypes.attachment) };
    const values = { ...valuesOf(others, demo).values, [focused]: atCaret?.text ?? '' };
    const timer = setTimeout(async () => {
      const result = await send({ kind: 'run', name: parsed.leaf.name, values, focused });
      if (current) setChoices(result.choices ?? []);
    }, typingPauseMs);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [parsed?.leaf.name, focused, atCaret?.text]);
  return choices;
}

function commandOf(
  parsed: Line | undefined,
  demo: DemoServer,
  uploads: ReadonlyMap<string, WireValue>,
): { name: string; values: Record<string, WireValue> } | { problem: string } {
  if (!parsed) return { problem: 'That is not a command here. Type / to see those that are.' };
  const read = valuesOf(parsed, demo);
  if (read.problem) return { problem: read.problem };
  const values: Record<string, WireValue> = read.values;
  for (const { option } of parsed.args) {
    if (option?.type !== optionTypes.attachment) continue;
    const upload = uploads.get(option.name);
    if (!upload) return { problem: `Choose a file for ${option.name}.` };
    values[option.name] = upload;
  }
  return { name: parsed.leaf.name, values };
}

interface ComposerProps {
  leaves: readonly Leaf[];
  line: string;
  onLine(line: string): void;
  onRun(name: string, values: Record<string, WireValue>): void;
}

export function Composer({ leaves, line, onLine, onRun }: ComposerProps): VNode {
  const { demo, channel, draft } = useTab();
  const input = useRef<HTMLInputElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const uploads = useRef(new Map<string, WireValue>()).current;
  const [focused, setFocused] = useState(false);
  // Both apply only to the text that they were set for, and are ignored once it changes.
  const [moved, setMoved] = useState<{ line: string; to: number }>();
  const [problem, setProblem] = useState<{ line: string; text: string }>();

  const parsed = parseLine(line, leaves, demo);
  const atCaret = parsed && argumentAtCaret(line, parsed);
  const fromBot = useAutocomplete(parsed, atCaret);
  const commands = line.trim() ? suggestCommands(line, leaves) : [];
  const suggestions = parsed ? suggestArguments(line, parsed, demo, fromBot) : commands;
  // Enter sends a line that makes sense, and otherwise takes the first suggestion.
  const unfinished = !parsed || (atCaret?.option && 'problem' in readValue(atCaret.option, atCaret.text, demo));
  const active = moved?.line === line ? moved.to : unfinished ? 0 : -1;
  const complain = (text: string): void => setProblem({ line, text });

  const take = (suggestion: Suggestion): void => {
    draft(suggestion.line);
    if (suggestion.wantsFile) chooser.current?.click();
  };

  const attach = async (picker: HTMLInputElement): Promise<void> => {
    const file = picker.files?.[0];
    const upload = file && file.size <= maxFileBytes ? await readUpload(file) : undefined;
    picker.value = '';
    if (!file || !atCaret?.option) return;
    if (!upload) return complain(`${file.name} cannot be read, or is over the limit of 10 MiB.`);
    uploads.set(atCaret.option.name, upload);
    draft(`${line.slice(0, atCaret.start)}${atCaret.option.name}:${quoted(file.name)} `);
  };

  const submit = (): void => {
    const command = commandOf(parsed, demo, uploads);
    if ('problem' in command) {
      if (line.trim()) complain(command.problem);
      return;
    }
    uploads.clear();
    onRun(command.name, command.values);
    onLine('');
    // The keyboard goes back to the board.
    input.current?.blur();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    const count = suggestions.length;
    const chosen = suggestions[key === 'Tab' ? Math.max(active, 0) : active];
    if (event.isComposing) return;
    if (key === 'Escape') input.current?.blur();
    else if (key === 'ArrowDown' && count) setMoved({ line, to: (active + 1) % count });
    else if (key === 'ArrowUp' && count) setMoved({ line, to: (Math.max(active, 0) + count - 1) % count });
    else if ((key === 'Enter' || (key === 'Tab' && !event.shiftKey)) && chosen) take(chosen);
    else if (key === 'Enter') submit();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  const listed = focused && suggestions.length > 0;
  return (
    <div class="composer">
      <div class="panel">
        {listed && <SuggestionList suggestions={suggestions} active={active} areCommands={!parsed} onTake={take} />}
        {parsed && focused && <Signature parsed={parsed} atCaret={atCaret} />}
        {problem?.line === line && <Failure text={problem.text} />}
      </div>
      <button type="button" class="slash" aria-label="Show the commands" onClick={() => draft('/')}>
        <Icon name="slash" />
      </button>
      <input
        id="line"
        ref={input}
        role="combobox"
        aria-label="Command"
        aria-controls="suggestions"
        aria-expanded={listed}
        aria-activedescendant={listed && active >= 0 ? `suggestion-${active}` : undefined}
        placeholder={`Type / to play in ${channel.kind === 'dm' ? 'this DM' : `#${channel.name}`}`}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="send"
        maxLength={2000}
        value={line}
        onInput={({ currentTarget }) => onLine(currentTarget.value)}
        onKeyDown={onKeyDown}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
      />
      <input ref={chooser} type="file" hidden onChange={({ currentTarget }) => attach(currentTarget)} />
      <button type="button" class="send" aria-label="Send" disabled={!line.trim()} onClick={submit}>
        <Icon name="send" />
      </button>
    </div>
  );
}
