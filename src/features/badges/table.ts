// Every badge, as data. A badge's words are in `badges.ftl`, under its id.
import { PARS } from '../../games/gold/rules/building.ts';
import type { Catalogue } from '../../language/catalogues.ts';

/** Progress is stored under it, so it never changes. */
export type BadgeId = keyof Catalogue['badges']['text'];

/** `is`, `atLeast` and `atMost` name fields of a result or of its facts. A result that lacks the field does not match. */
export interface Badge {
  id: BadgeId;
  emoji: string;
  /** Left out, every game counts. */
  games?: readonly string[];
  exceptGame?: string;
  is?: Record<string, string | boolean>;
  atLeast?: Record<string, number>;
  /** Any one of them is enough. */
  atMost?: Record<string, number>;
  /** Progress is this field of the player's career. */
  careerField?: string;
  /** Progress is the sum of this field of the results that match. With neither, it is their number. */
  sumOf?: string;
  goal: number;
}

const WON = { ending: 'won' };
/** A night's rounds are counted already. */
const COUNTED = { exceptGame: 'night' };
const HUNTS = ['gold', 'daily'];
/** Only classic hunts are ranked. */
const CLASSIC_FIND = { games: HUNTS, is: { ...WON, ranked: true }, goal: 1 };

/** In the order of the picture. Among those equally near, the earlier is suggested. */
export const BADGES: readonly Badge[] = [
  { id: 'firstWin', emoji: '🏅', is: WON, goal: 1 },
  { id: 'firstDaily', emoji: '☀️', games: ['daily'], is: WON, goal: 1 },
  { id: 'beatPerson', emoji: '🥊', atLeast: { peopleBeaten: 1 }, goal: 1 },
  { id: 'regular', emoji: '🎲', ...COUNTED, goal: 25 },
  { id: 'winner', emoji: '🏆', ...COUNTED, is: WON, goal: 50 },
  { id: 'veteran', emoji: '🎖️', ...COUNTED, goal: 250 },
  { id: 'beatCrowd', emoji: '👑', atLeast: { peopleBeaten: 10 }, goal: 1 },
  { id: 'weekStreak', emoji: '🔥', games: ['daily'], careerField: 'longestStreak', goal: 7 },
  { id: 'monthStreak', emoji: '🌋', games: ['daily'], careerField: 'longestStreak', goal: 30 },
  { id: 'hundredDailies', emoji: '💯', games: ['daily'], is: WON, goal: 100 },
  { id: 'prospector', emoji: '⛏️', games: HUNTS, is: WON, goal: 10 },

  { id: 'par', emoji: '⛳', ...CLASSIC_FIND, atMost: { triesUsed: PARS.classic } },
  { id: 'underPar', emoji: '🦅', ...CLASSIC_FIND, atMost: { triesUsed: PARS.classic - 1 } },
  { id: 'bullseye', emoji: '🎯', ...CLASSIC_FIND, atMost: { triesUsed: 4 } },
  { id: 'teamHunt', emoji: '🤝', games: ['gold'], is: { ...WON, isTeamHunt: true }, goal: 1 },
  { id: 'raceWin', emoji: '🏁', games: ['race'], atLeast: { peopleBeaten: 1 }, goal: 1 },
  { id: 'racer', emoji: '🏃', games: ['race'], goal: 10 },
  { id: 'duelWin', emoji: '⚔️', games: ['duel'], atLeast: { peopleBeaten: 1 }, goal: 1 },
  { id: 'duellist', emoji: '🤺', games: ['duel'], goal: 10 },
  { id: 'chutesWin', emoji: '🎉', games: ['chutes'], is: WON, goal: 1 },
  { id: 'climber', emoji: '🪜', games: ['chutes'], sumOf: 'ladders', goal: 50 },
  { id: 'slider', emoji: '🎢', games: ['chutes'], sumOf: 'chutes', goal: 50 },

  { id: 'comeback', emoji: '🐢', games: ['chutes'], is: WON, atMost: { lowestChance: 0.05 }, goal: 1 },
  { id: 'stubborn', emoji: '🤕', games: ['chutes'], is: WON, atLeast: { chutes: 3 }, goal: 1 },
  { id: 'raidWin', emoji: '🚪', games: ['dungeon'], is: WON, goal: 1 },
  { id: 'teamEscape', emoji: '🧗', games: ['dungeon'], is: { ...WON, mode: 'team' }, goal: 1 },
  { id: 'neverCaught', emoji: '👻', games: ['dungeon'], is: { escapedUncaught: true }, goal: 1 },
  { id: 'quickEscape', emoji: '⚡', games: ['dungeon'], atMost: { runRecordMs: 60_000, recordMs: 60_000 }, goal: 1 },
  { id: 'raider', emoji: '💰', games: ['dungeon'], goal: 25 },
  { id: 'firstNight', emoji: '🌙', games: ['night'], goal: 1 },
  { id: 'podium', emoji: '🥉', games: ['night'], is: { isOnPodium: true }, goal: 3 },
  { id: 'nightWin', emoji: '🌟', games: ['night'], is: WON, goal: 1 },
  { id: 'tenNights', emoji: '🦉', games: ['night'], goal: 10 },
];
