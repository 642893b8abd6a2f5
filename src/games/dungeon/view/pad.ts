import type { Button, Intent } from '../../view.ts';
import type { Direction } from '../rules/grid.ts';
import type { Action } from '../rules/state.ts';

export const COMPASS: Record<Direction, { label: string; emoji: string }> = {
  N: { label: 'North', emoji: '⬆️' },
  S: { label: 'South', emoji: '⬇️' },
  E: { label: 'East', emoji: '➡️' },
  W: { label: 'West', emoji: '⬅️' },
};

export const JOIN: Button<Action> = { label: 'Join', style: 'success', intent: { act: { do: 'join' } } };
export const LEAVE: Button<Action> = { label: 'Leave', style: 'danger', intent: { act: { do: 'leave' } } };

function arrow(to: Direction): Button<Action> {
  return { ...COMPASS[to], style: 'primary', intent: { act: { do: 'move', to } } };
}

/** Laid out like the arrow keys, and labelled so that it still makes sense when a phone wraps it. */
export function pad(look: Intent<Action>): Button<Action>[][] {
  return [
    [{ label: 'Pick up', intent: { act: { do: 'pickup' } } }, arrow('N'), { label: 'Look', emoji: '👁️', intent: look }],
    [arrow('W'), arrow('S'), arrow('E')],
  ];
}
