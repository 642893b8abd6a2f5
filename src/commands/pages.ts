// What the pages that belong to no game share.
import type { Button, View } from '../games/view.ts';
import type { Answer } from './command.ts';

export const HALL_COLOR = 0xf5b82e;

export const UNKNOWN_CONTROL = 'That button no longer does anything. `/help` shows what there is to play.';

export function commandButton(command: string, args: string[], look: Omit<Button, 'intent'>): Button {
  return { ...look, intent: { command, args } };
}

export function notice(title: string, text: string, buttons: Button[] = []): View {
  return { title, color: HALL_COLOR, text, rows: [buttons] };
}

export function inPlace(page: View): Answer {
  return { page, to: 'inPlace' };
}
