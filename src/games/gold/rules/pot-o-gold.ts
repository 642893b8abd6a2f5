// How a Pot O' Gold hunt is set up, and what it counts for.
import { z } from 'zod';
import { type Rules, unchanged } from '../../game.ts';
import type { Result } from '../../ranking.ts';
import { DIFFICULTIES, type Difficulty, randomRoom, SIZES } from './building.ts';
import { gameIdOf, MAX_TRIES, MIN_TRIES, setupOf } from './game-id.ts';
import {
  actionSchema,
  endingOf,
  type Hunt,
  type HuntRefusal,
  type HuntTypes,
  huntSchema,
  isRanked,
  newHunt,
  sharedHuntRules,
  USUAL_TRIES,
} from './hunt.ts';
import { tallySchema } from './ranking.ts';

const factsSchema = z.object({
  difficulty: z.enum(DIFFICULTIES),
  triesUsed: z.int(),
  /** False for replays and team hunts, which leave a player's tries alone. */
  isOwn: z.boolean(),
  /** Set where at least two people guessed, and it was not a replay. */
  isTeamHunt: z.boolean().optional(),
});
type Facts = z.infer<typeof factsSchema>;

/** The tries that the next hunt of each difficulty gets. */
const careerSchema = z.partialRecord(z.enum(DIFFICULTIES), z.int());
export type NextTries = z.infer<typeof careerSchema>;

export interface GoldTypes extends HuntTypes {
  options: { difficulty?: Difficulty; gameId?: string; isTeam?: boolean };
  facts: Facts;
  career: NextTries;
}

function outcome(hunt: Hunt): Result<Facts>[] | null {
  if (!hunt.ending) return null;
  const isOwn = !hunt.isTeam && !hunt.isReplay;
  const hunterIds = new Set(hunt.guesses.map(({ by }) => (by ?? hunt.host).id));
  const team = hunterIds.size > 1 && !hunt.isReplay && { isTeamHunt: true };
  return [...hunterIds].map((playerId) => ({
    playerId,
    ending: endingOf(hunt),
    ranked: isRanked(hunt),
    peopleBeaten: 0,
    facts: { difficulty: hunt.difficulty, triesUsed: hunt.guesses.length, isOwn, ...team },
  }));
}

export function advanceTries(career: NextTries | undefined, { ending, facts }: Result<Facts>): NextTries {
  if (!facts.isOwn || ending === 'quit') return career ?? {};
  const tries = (career?.[facts.difficulty] ?? USUAL_TRIES) + (ending === 'won' ? -1 : 1);
  return { ...career, [facts.difficulty]: Math.min(MAX_TRIES, Math.max(MIN_TRIES, tries)) };
}

export function whyNotSetUp({ difficulty, gameId }: GoldTypes['options']): HuntRefusal | undefined {
  if (gameId === undefined) return undefined;
  const setup = setupOf(gameId);
  if (!setup) return { kind: 'unknownId' };
  const isOther = difficulty && difficulty !== setup.difficulty;
  return isOther ? { kind: 'idOfOtherDifficulty', difficulty: setup.difficulty } : undefined;
}

/** Whether the running hunt fits the options. Only a replay can match a game ID, or IDs would be free guesses. */
export function isAskedFor(hunt: Hunt, { difficulty, gameId }: GoldTypes['options']): boolean {
  const setup = gameId === undefined ? undefined : setupOf(gameId);
  if (setup) return hunt.isReplay && gameIdOf(setup) === gameIdOf(hunt);
  return difficulty === undefined || (difficulty === hunt.difficulty && !hunt.isReplay);
}

export const goldRules: Rules<GoldTypes> = {
  ...sharedHuntRules,
  id: 'gold',
  schemas: { state: huntSchema, action: actionSchema, facts: factsSchema, tally: tallySchema, career: careerSchema },
  upgrades: [unchanged],
  recordUpgrades: { facts: [unchanged] },
  defaultOptions: {},

  slot: ({ isTeam }) => (isTeam ? 'channel' : 'player'),
  mayBePrivate: true,

  start(options, host, { random, career }) {
    const refusal = whyNotSetUp(options);
    if (refusal) return { refusal };
    const { difficulty = 'classic', gameId, isTeam } = options;
    const setup = gameId === undefined ? undefined : setupOf(gameId);
    if (setup) return { state: newHunt(setup, host, random, { isTeam, isReplay: true }) };
    const tries = (isTeam ? undefined : career?.[difficulty]) ?? USUAL_TRIES;
    const gold = randomRoom(SIZES[difficulty], random);
    return { state: newHunt({ difficulty, tries, gold }, host, random, { isTeam }) };
  },

  outcome,
  rematch: ({ difficulty, isTeam }) => ({ difficulty, isTeam }),
};
