import type { Catalogue } from '../../../language/catalogues.ts';
import type { Button, View } from '../../view.ts';
import type { KnownHunt } from '../rules/known.ts';
import { GOLD_COLOR } from './board.ts';
import { readingsTable } from './table.ts';

/** A long list pushes the board off a phone's screen, so it can be closed. */
export function closeButton(t: Catalogue): Button {
  return { label: t.gold.button.close(), intent: { dismiss: true } };
}

export function historyView({ readings, warmest }: KnownHunt, t: Catalogue): View {
  const text =
    readings.length > 0 ? `${readingsTable(readings, warmest, t)}\n-# ${t.gold.history.key()}` : t.gold.noGuess();
  return { title: t.gold.history.title(), color: GOLD_COLOR, text, rows: [[closeButton(t)]] };
}
