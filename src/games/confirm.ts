import type { Catalogue } from '../language/catalogues.ts';
import type { Button, Intent } from './view.ts';

/**
 * The buttons under a question about forfeiting or destroying. Yes is as narrow as a button gets and comes first in its
 * row, and a button that asks never does. So however the channel scrolls, a second tap in one spot is not the yes.
 */
export function confirmRow<Action>(
  t: Catalogue,
  yes: Intent<Action>,
  no: Pick<Button<Action>, 'label' | 'intent'>,
): Button<Action>[] {
  return [{ label: t.common.yes(), style: 'danger', intent: yes }, no];
}
