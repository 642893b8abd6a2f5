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

/**
 * A version of a game in which everyone acts at once. It takes the game's slot in the channel, and an absent player
 * delays nobody. A table game builds one with `crowdForm` from `table/crowd.ts`.
 */
export interface CrowdForm<State, Context> extends Translatable<CrowdTexts> {
  /** Returns a game that has already begun, for 1 to `CROWD_SEATS` people. It may add CPUs to a small group. */
  begin(players: readonly [Player, ...Player[]], context: Context): State;
  /** For a finished game: the ids of those who played to the end, CPUs included, best first. Ties share a group. */
  order(state: State): string[][];
}

/** How a series starts its rounds. The referee provides it, and saves its effects in the series' own transaction. */
export interface Rounds {
  /** The enabled games that have a crowd form. One is busy while it is being played in the channel. */
  offered(): { gameId: string; isBusy: boolean }[];
  /** Starts a game that is not busy in a session of its own, and returns that session's id. */
  begin(gameId: string, roundNumber: number, players: readonly [Player, ...Player[]]): number;
}

/** A game whose rounds are other games. */
export interface Series<State, Context> {
  /** The id of the session being played as a round. The referee stops the series' other live rounds. */
  liveRound(state: State): number | null;
  /** `order` comes from the round's crowd form. It is null if the round was stopped. */
  endRound(state: State, order: string[][] | null, context: Context): void;
  /** The session id of a finished round, if the series' board should be posted again below that round's board. */
  follows(state: State): number | null;
  /** The panel for someone who tries to play a round that they are not in. */
  latecomerPanel: string;
}
