// What the pages and posts that belong to no game share.
import type { Button, View } from '../games/view.ts';

export const HALL_COLOR = 0xf5b82e;

export function commandButton(command: string, args: string[], look: Omit<Button, 'intent'>): Button {
  return { ...look, intent: { command, args } };
}

export function notice(title: string, text: string, buttons: Button[] = []): View {
  return { title, color: HALL_COLOR, text, rows: [buttons] };
}
