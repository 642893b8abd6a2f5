// The types and schemas of a game night.
import { z } from 'zod';
import { type Upgrades, unchanged } from '../../game.ts';
import type { TableRefusal } from '../../table/house.ts';
import { tableSchema } from '../../table/seats.ts';

export const MAX_ROUNDS = 9;
export const DEFAULT_ROUNDS = 3;
export const MIN_TEAMS = 2;
export const MAX_TEAMS = 4;

const roundSchema = z.object({
  gameId: z.string(),
  /** One for each heat. Empty for a round that was skipped before it began. */
  sessionIds: z.array(z.int()),
  /** Null while it is being played, and for good if it was skipped. A place is within the player's heat. */
  scores: z.array(z.object({ playerId: z.string(), place: z.int(), points: z.int() })).nullable(),
  /** Those who began to play it and did not finish. */
  dropoutIds: z.array(z.string()).optional(),
});
export type Round = z.infer<typeof roundSchema>;

const heatSchema = z.object({
  isOver: z.boolean(),
  leaderId: z.string().optional(),
  lead: z.object({ has: z.number(), needs: z.number() }).optional(),
});

const stageSchema = z.discriminatedUnion('is', [
  /** A scheduled night's lobby ends by itself. */
  z.object({ is: z.literal('lobby'), until: z.number().optional() }),
  /** With no game, every one is switched off, and the night looks again at `until`. */
  z.object({ is: z.literal('countdown'), gameId: z.string().nullable(), until: z.number() }),
  /** Only a round in heats has `heats`, which are as they were last seen and are looked at again at `until`. */
  z.object({
    is: z.literal('round'),
    playerIds: z.array(z.string()),
    heats: z.array(heatSchema).optional(),
    until: z.number().optional(),
  }),
  /** A short pause in which the finished round's board stays the newest message. */
  z.object({ is: z.literal('applause'), until: z.number() }),
]);

export const nightSchema = tableSchema.extend({
  roundCount: z.int().min(1).max(MAX_ROUNDS),
  stage: stageSchema,
  rounds: z.array(roundSchema),
  /** The games on offer when the night last looked. */
  gameIds: z.array(z.string()),
  /** A member's night gives way to the others. A scheduled one has no host. */
  openedBy: z.enum(['member', 'organiser', 'schedule']),
  /** Each team's members. Empty for a night without teams. */
  teams: z.array(z.array(z.string())),
  /** Those who may not join again. */
  removedIds: z.array(z.string()),
  /** Those who were barred or deleted their data. They have no place in the standings unless they join again. */
  dismissedIds: z.array(z.string()),
  /** Players who used a host's powers where they could have gained by it, and so are placed last. */
  forfeitIds: z.array(z.string()),
  hasNewHost: z.boolean().optional(),
  /** Set where the night was ended during a round that has to be played out. */
  isEnding: z.boolean().optional(),
});
export type Night = z.infer<typeof nightSchema>;

interface FirstFormat {
  rounds: { sessionId: number | null }[];
  games: { gameId: string }[];
}

function withHeatsAndTeams(saved: unknown): unknown {
  const { rounds, games, ...rest } = saved as FirstFormat;
  return {
    ...rest,
    ...{ openedBy: 'member', teams: [], removedIds: [], forfeitIds: [] },
    rounds: rounds.map(({ sessionId, ...round }) => ({ ...round, sessionIds: sessionId === null ? [] : [sessionId] })),
    gameIds: games.map(({ gameId }) => gameId),
  };
}

/** Until then, a dismissed player was stored as a removed one with no moves. */
function withDismissedIds(saved: unknown): unknown {
  const night = saved as Omit<Night, 'dismissedIds'>;
  const hasNoMoves = (id: string): boolean => night.seats.some(({ player, moves }) => player.id === id && moves === 0);
  return { ...night, dismissedIds: night.removedIds.filter(hasNoMoves) };
}

export const upgrades: Upgrades = [withHeatsAndTeams, withDismissedIds, unchanged];

/** No button carries a host's actions: the command plays them, once it has checked who asks. */
export const actionSchema = z.discriminatedUnion('do', [
  z.object({ do: z.enum(['join', 'leave', 'start']) }),
  z.object({ do: z.literal('skip'), round: z.int() }),
  z.object({ do: z.literal('end') }),
  z.object({ do: z.literal('remove'), playerId: z.string() }),
  /** The schedule plays it, to bring forward the start of a lobby whose clock has stood still. */
  z.object({ do: z.literal('startBy'), inMs: z.number() }),
]);
export type Action = z.infer<typeof actionSchema>;
export type HostAction = Extract<Action, { do: 'skip' | 'end' | 'remove' }>;

export const factsSchema = z.object({ points: z.int(), isOnPodium: z.boolean() });
export const tallySchema = z.object({ nights: z.int(), wins: z.int(), podiums: z.int() });

export interface Options {
  rounds: number;
  teams?: number;
  /** For a scheduled night: how long its lobby stays open. */
  lobbyMs?: number;
}

export interface NightTypes {
  state: Night;
  options: Options;
  action: Action;
  event: never;
  refusal: TableRefusal | { why: 'noGames' | 'roundOver' | 'hasFinisher' | 'removed' | 'notHere' | 'startsByItself' };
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
  return night.end || night.isEnding || night.rounds.length >= night.roundCount ? undefined : night.rounds.length + 1;
}

export function isInRound({ stage }: Night, playerId: string): boolean {
  return stage.is === 'round' && stage.playerIds.includes(playerId);
}
