// A drop-down of strings, channels, roles or members, in a message or a form.
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Select } from '../stand-in/message-rules.ts';
import type { DemoServer, SharedState } from '../wire.ts';
import { Icon } from './icons.tsx';
import { Markdown } from './markdown.tsx';
import { useTab } from './tab.ts';

interface Item {
  readonly value: string;
  readonly label: string;
  readonly description?: string | null;
}

function itemsOf(select: Select, { guild, channels, members, crowd = [] }: DemoServer, { roles }: SharedState): Item[] {
  if (select.type === 3) {
    return select.options.map((it) => ({ ...it, label: [it.emoji?.name, it.label].filter(Boolean).join(' ') }));
  }
  if (select.type === 6) return roles.map(({ id, name }) => ({ value: id, label: name }));
  if (select.type !== 8) return [...members, ...crowd].map(({ id, name }) => ({ value: id, label: name }));
  const types = select.channel_types;
  return channels
    .filter(
      ({ guildId, kind }) => guildId === guild.id && (!types?.length || types.includes(kind === 'thread' ? 11 : 0)),
    )
    .map(({ id, name }) => ({ value: id, label: `# ${name}` }));
}

export function presetOf(select: Select): string[] {
  if (select.type === 3) return select.options.filter((option) => option.default).map(({ value }) => value);
  return (select.default_values ?? []).map(({ id }) => id);
}

interface SelectProps {
  select: Select;
  picks: readonly string[];
  onPick(picks: string[]): void;
}

/** A single choice is sent at once, and several when the list closes. */
export function SelectMenu({ select, picks, onPick }: SelectProps): VNode {
  const { demo, shared } = useTab();
  const items = itemsOf(select, demo, shared);
  const root = useRef<HTMLFieldSetElement>(null);
  const [ticked, setTicked] = useState<string[] | null>(null);
  const [least, most] = [select.min_values ?? 1, select.max_values ?? 1];
  const placeholder = select.placeholder ?? 'Make a selection';
  const labels = items.filter(({ value }) => (ticked ?? picks).includes(value)).map(({ label }) => label);
  const opensUp = (root.current?.getBoundingClientRect().top ?? 0) > innerHeight / 2;

  const close = (chosen = ticked): void => {
    setTicked(null);
    const changed = chosen && (chosen.length !== picks.length || chosen.some((value) => !picks.includes(value)));
    if (changed && chosen.length >= least) onPick(chosen);
  };
  const toggle = (value: string, now: string[]): void => {
    const without = now.filter((it) => it !== value);
    if (most === 1) close(least === 0 && now.includes(value) ? [] : [value]);
    else if (now.includes(value)) setTicked(without);
    else if (now.length < most) setTicked([...now, value]);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1, Escape: 0 }[event.key];
    if (!ticked || step === undefined) return;
    event.preventDefault();
    const stops = [...(root.current?.querySelectorAll('button') ?? [])];
    const at = stops.findIndex((stop) => stop.matches(':focus'));
    stops.at(step ? (at + step) % stops.length : 0)?.focus();
    if (!step) setTicked(null);
  };
  const onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    if (!(relatedTarget instanceof Node && root.current?.contains(relatedTarget))) close();
  };

  return (
    <fieldset class="select" ref={root} disabled={!!select.disabled} onKeyDown={onKeyDown} onFocusOut={onFocusOut}>
      <button
        type="button"
        class={labels.length ? '' : 'empty'}
        aria-haspopup="listbox"
        aria-expanded={!!ticked}
        title={placeholder}
        onClick={({ currentTarget }) => {
          // Safari does not focus a clicked button, and the list closes when the focus leaves.
          currentTarget.focus();
          if (ticked) close();
          else setTicked([...picks]);
        }}
      >
        <span>
          <Markdown text={labels.join(', ') || placeholder} plain />
        </span>
        <Icon name="down" />
      </button>
      {ticked && (
        <div
          role="listbox"
          class={opensUp ? 'up' : ''}
          aria-multiselectable={most > 1}
          onMouseDown={(event) => event.preventDefault()}
        >
          {items.map(({ value, label, description }) => (
            <button
              key={value}
              type="button"
              role="option"
              aria-selected={ticked.includes(value)}
              onClick={() => toggle(value, ticked)}
            >
              <span>
                <Markdown text={label} plain />
                {description && <small>{description}</small>}
              </span>
              {ticked.includes(value) && <Icon name="tick" />}
            </button>
          ))}
        </div>
      )}
    </fieldset>
  );
}
