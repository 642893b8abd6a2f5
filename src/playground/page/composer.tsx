// The message box, which takes slash commands.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Choice } from '../stand-in/command-rules.ts';
import type { Cast, WireValue } from '../wire.ts';
import { type Argument, type Leaf, type Line, optionTypes, parseLine, readValue, valuesOf } from './command-line.ts';
import { send } from './connection.ts';
import { Failure, Icon } from './icons.tsx';
import { usePlace } from './place.ts';
import { Signature, SuggestionList } from './suggestion-list.tsx';
import { argumentInHand, quoted, type Suggestion, suggestArguments, suggestCommands } from './suggestions.ts';

const maxFileBytes = 10 * 1024 * 1024;
const typingPauseMs = 120;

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
function useAutocomplete(parsed: Line | undefined, inHand: Argument | undefined): readonly Choice[] {
  const { cast } = usePlace();
  const [choices, setChoices] = useState<readonly Choice[]>([]);
  const focused = inHand?.option?.autocomplete ? inHand.option.name : undefined;
  useEffect(() => {
    if (!parsed || !focused) return setChoices([]);
    let current = true;
    const others = { ...parsed, args: parsed.args.filter(({ option }) => option?.type !== optionTypes.attachment) };
    const values = { ...valuesOf(others, cast).values, [focused]: inHand?.text ?? '' };
    const timer = setTimeout(async () => {
      const result = await send({ kind: 'run', name: parsed.leaf.name, values, focused });
      if (current) setChoices(result.choices ?? []);
    }, typingPauseMs);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [parsed?.leaf.name, focused, inHand?.text]);
  return choices;
}

function commandOf(
  parsed: Line | undefined,
  cast: Cast,
  uploads: ReadonlyMap<string, WireValue>,
): { name: string; values: Record<string, WireValue> } | { problem: string } {
  if (!parsed) return { problem: 'The bot reads only its slash commands. Type / to see them.' };
  const read = valuesOf(parsed, cast);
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
  const { cast, channel, draft } = usePlace();
  const input = useRef<HTMLInputElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const uploads = useRef(new Map<string, WireValue>()).current;
  const [focused, setFocused] = useState(false);
  // Both belong to one line, and lapse when it changes.
  const [moved, setMoved] = useState<{ line: string; to: number }>();
  const [problem, setProblem] = useState<{ line: string; text: string }>();

  const parsed = parseLine(line, leaves, cast);
  const inHand = parsed && argumentInHand(line, parsed);
  const fromBot = useAutocomplete(parsed, inHand);
  const commands = line.trim() ? suggestCommands(line, leaves) : [];
  const suggestions = parsed ? suggestArguments(line, parsed, cast, fromBot) : commands;
  // Enter sends a line that makes sense, and otherwise takes the first suggestion.
  const unfinished = !parsed || (inHand?.option && 'problem' in readValue(inHand.option, inHand.text, cast));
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
    if (!file || !inHand?.option) return;
    if (!upload) return complain(`${file.name} cannot be read, or is over the limit of 10 MiB.`);
    uploads.set(inHand.option.name, upload);
    draft(`${line.slice(0, inHand.start)}${inHand.option.name}:${quoted(file.name)} `);
  };

  const submit = (): void => {
    const command = commandOf(parsed, cast, uploads);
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
        {parsed && focused && <Signature parsed={parsed} inHand={inHand} />}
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
