import type { Catalogue } from '../language/catalogues.ts';
import type { Button, Intent } from './view.ts';

/**
 * The buttons under a question about forfeiting or deleting. Yes is short and comes first in its row, and the button
 * that opens such a question is never first in its row. So a double tap cannot land on Yes, however the channel
 * scrolls.
 */
export function confirmRow<Action>(
  t: Catalogue,
  yes: Intent<Action>,
  no: Pick<Button<Action>, 'label' | 'intent'>,
): Button<Action>[] {
  return [{ label: t.common.yes(), style: 'danger', intent: yes }, no];
}
