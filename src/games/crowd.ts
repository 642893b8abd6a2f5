// How a game offers itself as one round of a longer event, such as a game night.
import type { Translatable } from '../language/catalogues.ts';
import type { Player } from './player.ts';

/** The most people who play at once on one message. */
export const CROWD_SEATS = 25;

export interface CrowdTexts {
  title: string;
  /** How to play, in two short lines. */
  rules: string;
}

/** The form of a game in which everyone acts at once. It takes the channel's slot, and an absent player holds up nobody. */
export interface CrowdForm<State, Context> extends Translatable<CrowdTexts> {
  /** A game that is already under way, for 1 to `CROWD_SEATS` people. It adds CPUs where so few would be dull. */
  begin(players: readonly [Player, ...Player[]], context: Context): State;
  /** Of a finished game: the ids of those who played it out, CPUs included, best first. A group shares its place. */
  order(state: State): string[][];
}
