// A topic is one button on the front page of `/settings`, and the page of menus behind it.
import type { Settings } from '../../db/servers.ts';
import type { Game } from '../../games/game.ts';
import type { Picker } from '../../games/view.ts';
import type { Catalogue } from '../../language/catalogues.ts';

/** What a page is drawn from. */
export interface Shown {
  t: Catalogue;
  settings: Settings;
  games: readonly Game[];
}

export interface Choice extends Shown {
  values: string[];
  /** Every value that the menu held. */
  offered: string[] | undefined;
}

export interface Setting {
  /** The first argument of its controls. Old messages keep it for good. */
  name: keyof Catalogue['settings']['saved'];
  /** One line that says how it stands. */
  summary(shown: Shown): string;
  /** A menu, where a button could be changed by the second half of the tap that opened the page. */
  menu(shown: Shown): Omit<Picker, 'command' | 'args'>;
  /** Undefined for a value that it does not have. */
  change(choice: Choice): Partial<Settings> | undefined;
}

export interface Topic {
  name: keyof Catalogue['settings']['topic'];
  emoji: string;
  /** At most four, since Back takes the fifth row. */
  settings: Setting[];
}
