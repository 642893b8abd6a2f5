import type { Catalogue } from '../../../language/catalogues.ts';
import type { Button, Intent } from '../../view.ts';
import type { Direction } from '../rules/grid.ts';
import type { Action, Options } from '../rules/state.ts';

export const ARROWS: Record<Direction, string> = { N: '⬆️', S: '⬇️', E: '➡️', W: '⬅️' };

/**
 * Laid out like the arrow keys. The narrowest phone has room for three buttons, and only those without a label are
 * of one width in every language, so that up stands above down.
 */
export function pad(t: Catalogue, { classic }: Options, look: Intent<Action>): Button<Action>[][] {
  const { button } = t.dungeon;
  const arrow = (to: Direction): Button<Action> => ({
    label: '',
    emoji: ARROWS[to],
    style: 'primary',
    intent: { act: { do: classic ? 'move' : 'run', to } },
  });
  const top = [{ label: button.look(), intent: look }, arrow('N')];
  if (classic) top.push({ label: button.pickUp(), intent: { act: { do: 'pickup' } } });
  return [top, [arrow('W'), arrow('S'), arrow('E')]];
}
