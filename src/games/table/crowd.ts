// The one way for a table game to seat a crowd without a lobby, which lets a game night play it as a round.
import type { Translatable } from '../../language/catalogues.ts';
import type { CrowdForm, CrowdTexts } from '../crowd.ts';
import type { Context } from '../game.ts';
import type { Player } from '../player.ts';
import type { House, TableTypes } from './house.ts';
import { beginWith } from './lobby.ts';
import { idsOf } from './order.ts';
import type { Seat } from './seats.ts';

export interface CrowdRules<T extends TableTypes> {
  /** The rules by which everyone plays at once. */
  house: House<T>;
  /** The game's state with nobody seated, set up as a round. */
  newTable(host: Player, context: Context): T['state'];
  /** CPUs fill the table up to this many seats. Left out, there are no CPUs. */
  fewestSeats?(people: number): number;
  /** The finishing order of a game that is over, as `orderBy` gives it. */
  order(table: T['state']): readonly (readonly Seat[])[];
}

/** Builds a game's `crowd` member. The first player is the host. */
export function crowdForm<T extends TableTypes>(
  rules: CrowdRules<T>,
  texts: Translatable<CrowdTexts>,
): CrowdForm<T['state'], Context> {
  return {
    ...texts,
    begin(players, context) {
      const table = rules.newTable(players[0], context);
      beginWith(rules.house, table, players, context, rules.fewestSeats?.(players.length));
      return table;
    },
    order: (table) => idsOf(rules.order(table)),
  };
}
