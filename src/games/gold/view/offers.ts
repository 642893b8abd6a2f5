// The offers as buttons, and the line that says how to choose among them.
import type { Catalogue } from '../../../language/catalogues.ts';
import type { Button } from '../../view.ts';
import { offerLabel } from '../picture/text-board.ts';
import { isSameRoom, PARS } from '../rules/building.ts';
import type { KnownHunt } from '../rules/known.ts';

/** In two rows, which fit a phone. They stay, disabled, once the hunt is over, since the player may still be tapping there. */
export function offerRows<Action>(
  { offers, guesses, ending, revealedGold }: KnownHunt,
  actionOf: (taken: { try: number; index: number }) => Action,
): Button<Action>[][] {
  const buttons = offers.map(
    (room, index): Button<Action> => ({
      label: offerLabel(room, index),
      style: !ending ? 'primary' : revealedGold && isSameRoom(room, revealedGold) ? 'success' : 'secondary',
      disabled: ending !== null,
      intent: { act: actionOf({ try: guesses.length + 1, index }) },
    }),
  );
  const half = Math.ceil(buttons.length / 2);
  return [buttons.slice(0, half), buttons.slice(half)].filter((row) => row.length > 0);
}

export function howToChoose({ offers, warmest }: KnownHunt, { gold: { choose } }: Catalogue): string[] {
  if (offers.length === 0) return [];
  return [warmest ? choose.later({ away: warmest.away }) : choose.first()];
}

export function againstPar({ difficulty, guesses }: KnownHunt, { gold }: Catalogue): string {
  const [tries, par] = [guesses.length, PARS[difficulty]];
  return gold.par[tries < par ? 'under' : tries > par ? 'over' : 'level']({ tries, par, by: Math.abs(tries - par) });
}
