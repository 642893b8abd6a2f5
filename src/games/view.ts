// What a game or a page wants shown. The code in `discord/` turns it into a message.
import type { Picture } from '../pictures/picture.ts';

/** What pressing a control asks for. */
export type Intent<Action = never> =
  /** With `opens`, that panel answers the press unless the move has a `notice`, and the board follows a moment later. */
  | { act: Action; opens?: string }
  /** Opens one of the game's panels. */
  | { panel: string; page?: number }
  /** Opens the game's form. */
  | { form: true }
  | { rematch: true }
  /** Posts a finished game's clip. */
  | { clip: true }
  /** Takes away the private message that it is on. */
  | { dismiss: true }
  /** Calls `press` of the slash command with this name. */
  | { command: string; args: string[] };

export interface Button<Action = never> {
  /** On a phone a row may wrap, so keep it short. */
  label: string;
  /** A real Unicode emoji: Discord rejects the whole message for a look-alike. */
  emoji?: string;
  style?: 'primary' | 'secondary' | 'success' | 'danger';
  disabled?: boolean;
  /** No two buttons of one view may have the same intent. */
  intent: Intent<Action>;
}

/** A menu whose every choice is an action. */
export interface Menu<Action = never> {
  placeholder: string;
  choices: { label: string; emoji?: string; description?: string; act: Action }[];
}

/** A menu for a command's page. What is selected reaches the command's `press` after `args`. */
export interface Picker {
  placeholder: string;
  command: string;
  args: string[];
  from:
    | { choices: { label: string; value: string; emoji?: string; description?: string }[] }
    | 'channels'
    | 'textChannels'
    | 'roles'
    | 'members';
  selected: string[];
  min: number;
  max: number;
}

/** Discord's limit for a message. */
export const MAX_ROWS = 5;

/** One to five buttons, or one menu. */
export type Row<Action = never> = Button<Action>[] | Menu<Action> | Picker;

export interface Section {
  heading: string;
  text: string;
  inline?: boolean;
}

/** Shown in this order. `text` and sections are markdown; pass users' words through `nameIn` or `plain`. */
export interface View<Action = never> {
  /** Shown above the embed. It is all that someone with link previews off can read. */
  plainText?: string;
  title: string;
  color: number;
  text: string;
  sections?: Section[];
  /** The line that says what to do or who won. It is shown right above the picture, where a phone still shows it. */
  callout?: string;
  picture?: Picture;
  footer?: string;
  rows: Row<Action>[];
}

/** On submit, each field's text joins `action` under the field's id. */
export interface Form {
  title: string;
  action: Record<string, string | number>;
  fields: {
    id: string;
    label: string;
    value?: string;
    placeholder?: string;
    maxLength: number;
    isOptional?: boolean;
  }[];
}

/**
 * The last rows of a finished board. A player may still be tapping where these were, so they stay, and whatever starts
 * another game goes above them.
 */
export function disabledRows<Action>(rows: readonly Button<Action>[][]): Button<Action>[][] {
  return rows.map((row) => row.map((button) => ({ ...button, style: 'secondary', disabled: true })));
}

/** Starts the game's `variant`, as its button in `/help` does. */
export function startVariant(gameId: string): Intent {
  return { command: 'help', args: ['play', gameId, 'variant'] };
}
