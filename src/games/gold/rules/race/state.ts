// A race's state: one pot of gold, and each seat's own guesses at it.
import { z } from 'zod';
import type { TableRefusal, TableTypes } from '../../../table/house.ts';
import { seatSchema, tableSchema } from '../../../table/seats.ts';
import { DIFFICULTIES, type Difficulty, isSameRoom } from '../building.ts';
import { type Hunt, type HuntRefusal, huntSchema, takenOfferSchema, typedRoomSchema } from '../hunt.ts';

const racerSchema = seatSchema.extend({
  ...huntSchema.pick({ guesses: true, offers: true }).shape,
  /** When they last opened their board or guessed. Null for someone who has not turned up. */
  seenAt: z.number().nullable(),
  /** When they found the gold or spent their last try. */
  doneAt: z.number().nullable(),
});
export type Racer = z.infer<typeof racerSchema>;

export const raceSchema = tableSchema.extend({
  ...huntSchema.pick({ difficulty: true, tries: true, gold: true }).shape,
  seats: z.array(racerSchema),
  begunAt: z.number(),
  /** When the boards last updated the time left. */
  toldAt: z.number(),
  /** Set once the gold is found, which brings the end forward. */
  closingAt: z.number().optional(),
});
export type Race = z.infer<typeof raceSchema>;

export const raceActionSchema = z.discriminatedUnion('do', [
  z.object({ do: z.enum(['join', 'leave', 'start']) }),
  z.object({ do: z.literal('look') }),
  z.object({ do: z.literal('guess'), ...typedRoomSchema.shape }),
  // Takes an offer.
  z.object({ do: z.literal('dip'), ...takenOfferSchema.shape }),
]);
export type RaceAction = z.infer<typeof raceActionSchema>;

export type RaceRefusal =
  | TableRefusal
  | { why: 'badGuess'; because: HuntRefusal }
  | { why: 'underWay'; waitMs: number }
  | { why: 'done' | 'timeUp' | 'stillHunting' | 'didNotRace' };

export const factsSchema = z.object({
  difficulty: z.enum(DIFFICULTIES),
  triesUsed: z.int(),
  /** From the start. Null for someone who did not find the gold. */
  foundInMs: z.number().nullable(),
  /** How many real rivals finished behind. */
  beaten: z.int(),
});

export const tallySchema = z.object({ races: z.int(), wins: z.int(), beaten: z.int() });

export interface RaceTypes extends TableTypes {
  state: Race;
  options: { difficulty?: Difficulty };
  action: RaceAction;
  event: never;
  refusal: RaceRefusal;
  facts: z.infer<typeof factsSchema>;
  tally: z.infer<typeof tallySchema>;
}

export function hasFound({ gold }: Race, { guesses }: Racer): boolean {
  return guesses.some(({ room }) => isSameRoom(room, gold));
}

export function isHunting(racer: Racer): boolean {
  return !racer.hasLeft && racer.doneAt === null;
}

/** The racer's part as a hunt. It shares their list of guesses, so a guess played in it is theirs. */
export function huntOf(race: Race, racer: Racer): Hunt {
  const { difficulty, tries, gold } = race;
  const ending = hasFound(race, racer) ? 'won' : race.end || !isHunting(racer) ? 'lost' : null;
  const { player: host, guesses, offers } = racer;
  return { host, isTeam: false, isReplay: false, difficulty, tries, gold, guesses, offers, ending };
}
