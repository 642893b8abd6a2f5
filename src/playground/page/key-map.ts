// Which key presses which button. It goes by labels, emoji and styles alone, and so suits any game.
import type { Button } from '../stand-in/message-rules.ts';

export interface KeyBinding {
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

export function keyName({ key, shiftKey }: { key: string; shiftKey: boolean }): string {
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
  if (primary) bindings.set(primary, { keys: ['space'], hint: 'Space' });
  for (const button of pressable.filter((it) => !bindings.has(it))) {
    const key = [...wordsOf(button), ...'1234567890abcdefghijklmnopqrstuvwxyz'].find((it) => !taken.has(it));
    if (!key) break;
    taken.add(key);
    const guarded = button.style === dangerStyle && /[a-z]/.test(key);
    bindings.set(button, { keys: [guarded ? `shift+${key}` : key], hint: `${guarded ? '⇧' : ''}${key.toUpperCase()}` });
  }
  return bindings;
}
