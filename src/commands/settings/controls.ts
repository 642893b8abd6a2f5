// The buttons and menus that lead back to `/settings`.
import type { Button, Picker } from '../../games/view.ts';
import { commandButton } from '../pages.ts';

/** The most that a menu holds. */
export const MAX_CHOICES = 25;

export const button = (args: string[], look: Omit<Button, 'intent'>): Button => commandButton('settings', args, look);

export const picker = (args: string[], rest: Omit<Picker, 'command' | 'args'>): Picker => ({
  command: 'settings',
  args,
  ...rest,
});
