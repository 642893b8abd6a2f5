// The types and schemas of a game night.
import { z } from 'zod';
import type { TableRefusal } from '../../table/house.ts';
import { tableSchema } from '../../table/seats.ts';

export const MAX_ROUNDS = 9;
export const DEFAULT_ROUNDS = 3;

const roundSchema = z.object({
  gameId: z.string(),
  /** Null for a round that was skipped before it began. */
  sessionId: z.int().nullable(),
  /** Null while it is being played, and for good if it was skipped. */
  scores: z.array(z.object({ playerId: z.string(), place: z.int(), points: z.int() })).nullable(),
});
export type Round = z.infer<typeof roundSchema>;

const stageSchema = z.discriminatedUnion('is', [
  z.object({ is: z.literal('lobby') }),
  /** With no game, every one is busy or off, and the night looks again at `until`. */
  z.object({ is: z.literal('countdown'), gameId: z.string().nullable(), until: z.number() }),
  z.object({ is: z.literal('round'), playerIds: z.array(z.string()) }),
  /** A short pause in which the finished round's board stays the newest message. */
  z.object({ is: z.literal('applause'), until: z.number() }),
]);

export const nightSchema = tableSchema.extend({
  roundCount: z.int().min(1).max(MAX_ROUNDS),
  stage: stageSchema,
  rounds: z.array(roundSchema),
  /** The games on offer when the night last looked. */
  games: z.array(z.object({ gameId: z.string(), isBusy: z.boolean() })),
});
export type Night = z.infer<typeof nightSchema>;

/** No button carries `skip` or `end`: the command plays them, once it has checked who asks. */
export const actionSchema = z.discriminatedUnion('do', [
  z.object({ do: z.enum(['join', 'leave', 'start']) }),
  z.object({ do: z.literal('skip'), round: z.int() }),
  z.object({ do: z.literal('end') }),
]);
export type Action = z.infer<typeof actionSchema>;

export const factsSchema = z.object({ points: z.int(), isOnPodium: z.boolean() });
export const tallySchema = z.object({ nights: z.int(), wins: z.int(), podiums: z.int() });

export interface NightTypes {
  state: Night;
  options: { rounds: number };
  action: Action;
  event: never;
  refusal: TableRefusal | { why: 'noGames' | 'roundOver' };
  facts: z.infer<typeof factsSchema>;
  tally: z.infer<typeof tallySchema>;
  career: undefined;
}

/** The round being played or counted down to, from 1. */
export function roundNumber({ stage, rounds }: Night): number {
  return rounds.length + (stage.is === 'round' || stage.is === 'applause' ? 0 : 1);
}

/** The first round that someone who joins now would play, if there is one. */
export function nextRoundNumber(night: Night): number | undefined {
  return night.end || night.rounds.length >= night.roundCount ? undefined : night.rounds.length + 1;
}
