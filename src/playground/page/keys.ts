// Keyboard shortcuts for a board's buttons. They are chosen from labels, emoji and styles alone, and so suit any game.
import { useEffect } from 'preact/hooks';
import type { Button } from '../stand-in/message-rules.ts';
import { useTab } from './tab.ts';

interface KeyBinding {
  /** Values of `keyName`. */
  readonly keys: readonly string[];
  readonly hint: string;
}

const directions = [
  { word: 'north', arrow: '⬆', keys: ['arrowup', 'w'], hint: 'W' },
  { word: 'south', arrow: '⬇', keys: ['arrowdown', 's'], hint: 'S' },
  { word: 'west', arrow: '⬅', keys: ['arrowleft', 'a'], hint: 'A' },
  { word: 'east', arrow: '➡', keys: ['arrowright', 'd'], hint: 'D' },
];
const [primaryStyle, dangerStyle] = [1, 4];

function keyName({ key, shiftKey }: { key: string; shiftKey: boolean }): string {
  const name = key === ' ' ? 'space' : key.toLowerCase();
  return shiftKey && /^[a-z]$/.test(name) ? `shift+${name}` : name;
}

const wordsOf = ({ label }: Button): string => (label ?? '').toLowerCase().replace(/[^a-z]/g, '');

export function bindKeys(buttons: readonly Button[]): Map<Button, KeyBinding> {
  const bindings = new Map<Button, KeyBinding>();
  const pressable = buttons.filter((button) => button.custom_id);
  for (const button of pressable) {
    const direction = directions.find(
      ({ word, arrow }) => word === wordsOf(button) || button.emoji?.name?.startsWith(arrow),
    );
    if (direction) bindings.set(button, direction);
  }
  // Q and E stay free beside a direction pad, where a slip would hit them.
  const taken = new Set(bindings.size ? 'wasdqe' : '');
  const primary = pressable.find((it) => it.style === primaryStyle && !it.disabled && !bindings.has(it));
  // Among equals, as in a hunt's offers, a hint of Space would make the first look recommended.
  const isAlone = pressable.filter((it) => it.style === primaryStyle && !bindings.has(it)).length === 1;
  if (primary && isAlone) bindings.set(primary, { keys: ['space'], hint: 'Space' });
  for (const button of pressable.filter((it) => !bindings.has(it))) {
    const key = [...wordsOf(button), ...'1234567890abcdefghijklmnopqrstuvwxyz'].find((it) => !taken.has(it));
    if (!key) break;
    taken.add(key);
    const guarded = button.style === dangerStyle && /[a-z]/.test(key);
    const keys = [guarded ? `shift+${key}` : key, ...(button === primary ? ['space'] : [])];
    bindings.set(button, { keys, hint: `${guarded ? '⇧' : ''}${key.toUpperCase()}` });
  }
  return bindings;
}

function pressBoundButton(event: KeyboardEvent): void {
  const name = keyName(event);
  // Space on a control that was reached by Tab belongs to that control.
  if (name === 'space' && document.activeElement?.matches('button, a')) return;
  const button = document.querySelector<HTMLButtonElement>(`[data-keys~="${CSS.escape(name)}"]`);
  if (!button) return;
  event.preventDefault();
  if (event.repeat && button.ariaBusy === 'true') return;
  button.click();
  button.animate({ filter: ['brightness(1.5)', 'none'] }, 200);
}

/** A clicked control would keep the focus, and with it the space bar. */
function releaseFocus({ detail }: MouseEvent): void {
  const focused = document.activeElement;
  if (detail > 0 && focused instanceof HTMLElement && focused.matches('a, button:not(.select *)')) focused.blur();
}

/** Outside a text box, `/` begins a command and other keys press the buttons that carry them in `data-keys`. */
export function useBoardKeys(): void {
  const { draft } = useTab();
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const busy = document.querySelector('dialog[open], input:focus, select:focus, .select [aria-expanded="true"]');
      if (busy || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === '/') {
        event.preventDefault();
        draft('/');
      } else pressBoundButton(event);
    };
    const listening = new AbortController();
    document.addEventListener('keydown', onKey, listening);
    document.addEventListener('click', releaseFocus, listening);
    return () => listening.abort();
  }, []);
}
