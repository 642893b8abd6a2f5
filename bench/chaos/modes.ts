// The forms in which a crowd plays, and the rooms of a chaos run that are given to each.
import { CROWD_SEATS } from '../../src/games/crowd.ts';
import type { OptionValues } from '../../src/playground/stand-in.ts';

export interface Mode {
  start: string;
  values: OptionValues;
  leave: string;
  people: number;
  /** Its nights are scheduled, not started, and its channel is full of chat. */
  isScheduled?: boolean;
}

const night = (rounds: number): Mode => ({ start: 'night start', values: { rounds }, leave: 'night leave', people: 3 });

/** One room each. The hard bots fill the raid's 25 seats, and end it sooner than the people would. */
export const MODES: readonly Mode[] = [
  night(3),
  { start: 'chutes start', values: { party: true }, leave: 'chutes leave', people: 7 },
  { start: 'gold race', values: {}, leave: 'gold quit', people: 5 },
  night(2),
  { start: 'dungeon start', values: { bots: 12, level: 'hard' }, leave: 'dungeon quit', people: 13 },
  night(1),
  night(1),
  night(1),
];

/** It takes several minutes, so a short run leaves it out. */
export const BIG_NIGHT: Mode = { ...night(3), values: { rounds: 3, teams: 2 }, people: CROWD_SEATS, isScheduled: true };
