// How a game ended for each entrant, and what the results page is given. The page imports this too.
import type { Catalogue } from '../language/catalogues.ts';
import type { PageWords, RecordedGame } from '../watch/wire.ts';

/** Each way to drop out of a game, with what it counts as. */
export const FAULTS = {
  exitedEarly: 'crashed',
  hungUp: 'crashed',
  flooded: 'crashed',
  neverConnected: 'timeout',
  tooSlow: 'timeout',
  unendedLine: 'timeout',
  onlyLooked: 'timeout',
  unknownCommands: 'timeout',
  sentQuit: 'lost',
} as const;
export type Fault = keyof typeof FAULTS;

export interface Placing {
  /** Its index among the entrants. */
  entrant: number;
  /** From 1, as `ID` gives it. */
  seat: number;
  /** Ties share the better place. Whoever dropped out has the last. */
  place: number;
  /** `drew` is a shared first place. */
  outcome: 'won' | 'drew' | (typeof FAULTS)[Fault];
  fault?: Fault;
  gold: number;
}

export interface GameResult {
  number: number;
  seed: number;
  mapName: string | undefined;
  steps: number;
  /** In the order of the seats, without anyone who was withdrawn. */
  placings: Placing[];
}

/** `cell` is where the raider stood afterwards. Past a limit on size, replies are left out. */
export type Exchange = [step: number, command: string, reply: string | null, cell: number];
export type Printed = [step: number, text: string];

export interface GameFile {
  result: GameResult;
  /** The gold that wins. */
  target: number;
  /** It has one step for the start, and then one for each step of the game. */
  recorded: RecordedGame;
  /** By seat, for programs. `lastStep` is the last that it took part in. From `cutAtStep` on, exchanges are left out. */
  transcripts: Record<number, { exchanges: Exchange[]; printed: Printed[]; lastStep: number; cutAtStep?: number }>;
}

export interface Standing {
  entrant: number;
  name: string;
  games: number;
  wins: number;
  crashes: number;
  timeouts: number;
  meanPlace: number;
  rating: number;
  low: number;
  high: number;
  isWithdrawn: boolean;
  /** By the rival's index: the games that they shared, and in how many this one came ahead, with a tie as half. */
  against: { games: number; ahead: number }[];
}

export interface ResultsWords {
  viewer: PageWords;
  page: Record<keyof Catalogue['arena']['page'], string>;
  outcome: Record<Placing['outcome'], string>;
  fault: Record<Fault, string>;
  summary: string[];
}

export interface ResultsPage {
  /** Best first. */
  standings: Standing[];
  /** One for each language, English first. */
  words: ResultsWords[];
}

/** The others have played too few games for their ratings to be shown. */
export function isRated({ isWithdrawn, games }: Standing): boolean {
  return !isWithdrawn && games > 0;
}
