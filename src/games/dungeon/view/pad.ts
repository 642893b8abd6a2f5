import type { Catalogue } from '../../../language/catalogues.ts';
import { tableButtons } from '../../table/view.ts';
import type { Button, Intent } from '../../view.ts';
import type { Direction } from '../rules/grid.ts';
import type { Action } from '../rules/state.ts';

const ARROWS: Record<Direction, string> = { N: '⬆️', S: '⬇️', E: '➡️', W: '⬅️' };

export function seatButtons(t: Catalogue): Record<'join' | 'leave' | 'start', Button<Action>> {
  const { join, leave, start } = tableButtons(t);
  return { join, start, leave: { ...leave, style: 'danger' } };
}

/** Laid out like the arrow keys, and labelled so that it still makes sense when a phone wraps it. */
export function pad(t: Catalogue, look: Intent<Action>): Button<Action>[][] {
  const { button, compass } = t.dungeon;
  const arrow = (to: Direction): Button<Action> => ({
    label: compass[to](),
    emoji: ARROWS[to],
    style: 'primary',
    intent: { act: { do: 'move', to } },
  });
  return [
    [
      { label: button.pickUp(), intent: { act: { do: 'pickup' } } },
      arrow('N'),
      { label: button.look(), emoji: '👁️', intent: look },
    ],
    [arrow('W'), arrow('S'), arrow('E')],
  ];
}
