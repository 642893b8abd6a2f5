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

/** What the referee lends a series, as it lends dice. All of it is saved with the series' own move, or not at all. */
export interface Rounds {
  /** The crowd games that the server has on. One is busy while it is being played in the channel. */
  offered(): { gameId: string; isBusy: boolean }[];
  /** Begins a game that is not busy as a session of its own, and gives that session's id. */
  begin(gameId: string, roundNumber: number, players: readonly [Player, ...Player[]]): number;
}

/** A game whose rounds are other games. */
export interface Series<State, Context> {
  /** The session being played as a round. The referee stops any other. */
  liveRound(state: State): number | null;
  /** `order` is the crowd form's, or null for a round that was stopped. */
  endRound(state: State, order: string[][] | null, context: Context): void;
  /** A finished round whose board the series' own should now stand below. */
  follows(state: State): number | null;
  /** The panel for someone who tries to play a round that they are not in. */
  latecomerPanel: string;
}
