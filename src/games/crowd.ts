// How a game offers itself as one round of a longer event, such as a game night.
import type { Catalogue, Translatable } from '../language/catalogues.ts';
import type { Player } from './player.ts';

/** The most people in a night, a race or a party. */
export const CROWD_SEATS = 100;
/** The most people whom one board can show, and the size of a heat unless a game gives its own. */
export const HEAT_SEATS = 25;

export interface CrowdTexts {
  title: string;
  /** How to play, in two short lines. */
  rules: string;
}

/** How near the leader is to winning, such as 12 gold of 20. */
export interface Lead {
  has: number;
  needs: number;
}

/**
 * A version of a game in which everyone acts at once, and an absent player delays nobody. A table game builds one with
 * `crowdForm` from `table/crowd.ts`.
 */
export interface CrowdForm<State, Context> extends Translatable<CrowdTexts> {
  /**
   * More people than this play in heats, which have no shared board. Defaults to `HEAT_SEATS`, which `crowdForm`
   * lowers to the capacity of the game's `House`.
   */
  seats?: number;
  /** The panel that a person plays from in private. Left out, a heat shows them a private copy of its board. */
  pad?: string;
  /** Returns a game that has already begun, for 1 to `seats` people. It may add CPUs to a small group. */
  begin(players: readonly [Player, ...Player[]], context: Context): State;
  /**
   * The ids of those who have played and not dropped out, CPUs included, best first. Ties share a group. It is also
   * asked for during play.
   */
  order(state: State): string[][];
  /** The ids of those who made a move and then left or went away. Each counts as 0 in their team's average. */
  dropouts?(state: State): string[];
  /** Whether someone has finished while others play on. A host can then no longer skip the round. */
  hasFinisher?(state: State): boolean;
  /** With this, everyone is told who leads each heat while it is played. Leave it out if that is a secret. */
  lead?(state: State): Lead;
  /** The ids of those who will lose their place unless they press soon. */
  idlers?(state: State, now: number): string[];
}

/** One session of a round: the whole round, or one of its heats. */
export interface Heat {
  isOver: boolean;
  hasFinisher: boolean;
  playerIds: string[];
  /** From its crowd form. Null if it was stopped, and so counts for nothing. */
  order: string[][] | null;
  dropoutIds?: string[];
  lead?: Lead;
}

/** How a series plays its rounds. The referee provides it, and saves its effects in the series' own transaction. */
export interface Rounds {
  /** The ids of the enabled games that have a crowd form. */
  offered(): string[];
  /** Starts a game, in as many heats as these people need, and returns the ids of its sessions. */
  begin(gameId: string, roundNumber: number, players: readonly Player[]): number[];
  heats(sessionIds: readonly number[]): Heat[];
  /** The overall points that a person earns from a game in this server, on average. */
  strengthOf(playerId: string): number;
  /** Since the series began. */
  hasDeletedData(playerId: string): boolean;
}

/** A game whose rounds are other games. */
export interface Series<State, Context> {
  /** The ids of the sessions of the round being played. The referee stops the series' other live rounds. */
  liveRound(state: State): number[];
  /** Called whenever one of those sessions ends. */
  noteHeatOver(state: State, context: Context): void;
  /** The sessions of a round, if the series' board should be posted again below that round's board or pads. */
  follows(state: State): number[];
  /** Whether players should be looking at a round's board or result, so that the series' own must not come below it. */
  isBehindRound(state: State): boolean;
  /** The panel for someone who tries to play a round that they are not in. */
  latecomerPanel: string;
  /** Where a player stands in the series, for their pad in `roundId`, a session that is over. */
  standingOf(state: State, playerId: string, t: Catalogue, roundId: number): string | undefined;
  /** What leaving a round costs in the series. It is said before and after someone leaves. */
  costOfLeavingRound(state: State, playerId: string, t: Catalogue): string;
}
