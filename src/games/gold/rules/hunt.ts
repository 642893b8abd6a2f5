// The rules of one hunt, which Pot O' Gold and the daily hunt share.
import { z } from 'zod';
import { DAY_MS } from '../../calendar.ts';
import type { Context, GameTypes, Rules, Step } from '../../game.ts';
import { isPerson, type Player, playerSchema } from '../../player.ts';
import type { Random } from '../../random.ts';
import type { Ending } from '../../ranking.ts';
import { DIFFICULTIES, distanceAt, isSameRoom, type Room, SIZES, signalAt, squaredDistance } from './building.ts';
import type { Setup } from './game-id.ts';
import { drawOffers, openingOffers } from './offers.ts';
import type { HuntTally } from './ranking.ts';
import { readRoom, type TypingRefusal } from './typed-room.ts';

export const USUAL_TRIES = 20;
/** The story says that each try takes this long. No real clock runs. */
export const SECONDS_PER_TRY = 10;

const roomSchema = z.tuple([z.int(), z.int(), z.int()]);

const guessSchema = z.object({
  room: roomSchema,
  /** What was on offer for this try. */
  offers: z.array(roomSchema).optional(),
  /** Who guessed, and when, is kept for team hunts. */
  by: playerSchema.optional(),
  at: z.number().optional(),
});

export const huntSchema = z.object({
  host: playerSchema,
  isTeam: z.boolean(),
  isReplay: z.boolean(),
  difficulty: z.enum(DIFFICULTIES),
  tries: z.int(),
  gold: roomSchema,
  guesses: z.array(guessSchema),
  /** For the next try, or for the last once the hunt is over. A hunt saved without any gets them with its next guess. */
  offers: z.array(roomSchema).default([]),
  ending: z.enum(['won', 'lost', 'quit', 'expired', 'stopped']).nullable(),
});
export type Hunt = z.infer<typeof huntSchema>;

/** A form sends text, or nothing for an empty field, and a command numbers. */
const coordinate = z.union([z.string(), z.number()]).default('');
export const typedRoomSchema = z.object({ x: coordinate, y: coordinate, z: coordinate });
/** It names the try that it spends, so that a double tap spends one. `index` is the offer's place, from 0. */
export const takenOfferSchema = z.object({ try: z.int(), index: z.int().default(0) });
export const actionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('guess'), ...typedRoomSchema.shape }),
  z.object({ kind: z.literal('offer'), ...takenOfferSchema.shape }),
  z.object({ kind: z.literal('quit') }),
]);
export type HuntAction = z.infer<typeof actionSchema>;

export type HuntRefusal =
  | { kind: 'notYours'; host: Player }
  | { kind: 'notInTeam' }
  | { kind: 'teamStillOn' }
  | { kind: 'othersTurn'; waitMs: number }
  | { kind: 'spent' }
  | { kind: 'over' }
  | { kind: 'notOver' }
  | TypingRefusal
  | { kind: 'alreadyTried'; room: Room; tryNumber: number }
  | { kind: 'unknownId' }
  | { kind: 'idOfOtherDifficulty'; difficulty: Setup['difficulty'] }
  | { kind: 'playedToday'; day: number; nextAt: number };

export function newHunt(setup: Setup, host: Player, random: Random, { isTeam = false, isReplay = false } = {}): Hunt {
  const offers = openingOffers(SIZES[setup.difficulty], random);
  return { host, isTeam, isReplay, ...setup, guesses: [], offers, ending: null };
}

export function signalIn(hunt: Hunt, room: Room): number {
  return signalAt(squaredDistance(room, hunt.gold), SIZES[hunt.difficulty]);
}

export function whyNotPlay(hunt: Pick<Hunt, 'ending' | 'isTeam' | 'host'>, player: Player): HuntRefusal | undefined {
  if (hunt.ending) return { kind: 'over' };
  return hunt.isTeam || player.id === hunt.host.id ? undefined : { kind: 'notYours', host: hunt.host };
}

/** Whether the hunt is this person's: they began it, or have guessed in it as one of a team. */
export function isParticipant(hunt: Hunt, playerId: string): boolean {
  return playerId === hunt.host.id || hunt.guesses.some(({ by }) => by?.id === playerId);
}

/** A teammate's share of the tries is kept for them until they have not guessed for this long. */
export const SHARE_KEPT_MS = 10 * 60_000;

/** Without those who have deleted their data. */
function memberIdsOf({ host, guesses }: Hunt): string[] {
  return [...new Set([host.id, ...guesses.flatMap(({ by }) => by?.id ?? [])])].filter(isPerson);
}

/** How much longer a teammate counts as taking part. Whoever began the hunt does so from its start. */
function activeForMs({ guesses }: Hunt, playerId: string, now: number): number {
  return (guesses.findLast(({ by }) => by?.id === playerId)?.at ?? 0) + SHARE_KEPT_MS - now;
}

/** Refuses someone who has had their share of a team's tries, if all that are left are kept for the others. */
function whyNotSpendTry(hunt: Hunt, playerId: string, now: number): HuntRefusal | undefined {
  const memberIds = memberIdsOf(hunt);
  const share = Math.max(1, Math.floor(hunt.tries / memberIds.length));
  const shareLeft = (id: string): number => share - hunt.guesses.filter(({ by }) => by?.id === id).length;
  if (!hunt.isTeam || shareLeft(playerId) > 0) return undefined;
  const kept = memberIds
    .map((id) => ({ tries: shareLeft(id), waitMs: activeForMs(hunt, id, now) }))
    .filter(({ tries, waitMs }) => tries > 0 && waitMs > 0);
  if (hunt.tries - hunt.guesses.length > kept.reduce((sum, { tries }) => sum + tries, 0)) return undefined;
  return { kind: 'othersTurn', waitMs: Math.min(...kept.map(({ waitMs }) => waitMs)) };
}

function nextOffers(hunt: Hunt, random: Random): Room[] {
  return drawOffers(hunt.gold, readingsOf(hunt), SIZES[hunt.difficulty], random);
}

function roomMeant(hunt: Hunt, action: Exclude<HuntAction, { kind: 'quit' }>, random: Random): Room | HuntRefusal {
  if (action.kind === 'guess') return readRoom(action, SIZES[hunt.difficulty]);
  if (action.try !== hunt.guesses.length + 1) return { kind: 'spent' };
  const offers = hunt.offers.length > 0 ? hunt.offers : nextOffers(hunt, random);
  return offers[action.index] ?? { kind: 'spent' };
}

export function playHunt(
  hunt: Hunt,
  player: Player,
  action: HuntAction,
  { now, random }: Context,
): Step<never, HuntRefusal> {
  const refusal = whyNotPlay(hunt, player);
  if (refusal) return { refusal };

  if (action.kind === 'quit') {
    if (!isParticipant(hunt, player.id)) return { refusal: { kind: 'notInTeam' } };
    const isOthersHunt = memberIdsOf(hunt).some((id) => id !== player.id && activeForMs(hunt, id, now) > 0);
    if (player.id !== hunt.host.id && isOthersHunt) return { refusal: { kind: 'teamStillOn' } };
    hunt.ending = 'quit';
    return { events: [] };
  }

  const room = roomMeant(hunt, action, random);
  if (!Array.isArray(room)) return { refusal: room };
  const earlier = hunt.guesses.findIndex((guess) => isSameRoom(guess.room, room));
  if (earlier >= 0) return { refusal: { kind: 'alreadyTried', room, tryNumber: earlier + 1 } };
  const othersTurn = whyNotSpendTry(hunt, player.id, now);
  if (othersTurn) return { refusal: othersTurn };

  hunt.guesses.push({ room, offers: hunt.offers, ...(hunt.isTeam && { by: player, at: now }) });
  if (isSameRoom(room, hunt.gold)) hunt.ending = 'won';
  else if (hunt.guesses.length === hunt.tries) hunt.ending = 'lost';
  else hunt.offers = nextOffers(hunt, random);
  return { events: [] };
}

export function isRanked({ difficulty, isTeam, isReplay }: Omit<Hunt, 'gold'>): boolean {
  return difficulty === 'classic' && !isTeam && !isReplay;
}

/** A hunt that expired or was stopped counts as quit. */
export function endingOf(hunt: Hunt): Ending {
  return hunt.ending === 'won' || hunt.ending === 'lost' ? hunt.ending : 'quit';
}

export interface Reading {
  /** Counted from 1. */
  number: number;
  room: Room;
  signal: number;
  /** The distance to the gold, to the nearest room. */
  away: number;
  trend: 'first' | 'warmer' | 'colder' | 'same' | 'found';
}

export function readingsOf(hunt: Hunt): Reading[] {
  let previous: number | undefined;
  return hunt.guesses.map(({ room }, index) => {
    const signal = signalIn(hunt, room);
    const change =
      previous === undefined ? 'first' : signal > previous ? 'warmer' : signal < previous ? 'colder' : 'same';
    previous = signal;
    const away = Math.round(distanceAt(signal, SIZES[hunt.difficulty]));
    return { number: index + 1, room, signal, away, trend: isSameRoom(room, hunt.gold) ? 'found' : change };
  });
}

export interface HuntTypes extends GameTypes {
  state: Hunt;
  action: HuntAction;
  event: never;
  refusal: HuntRefusal;
  tally: HuntTally;
}

type SharedPart = 'act' | 'dueAt' | 'tick' | 'patience' | 'keepsAwake' | 'close' | 'dismiss' | 'movesOf';

/** The rules that Pot O' Gold and the daily hunt share. Nothing in a hunt happens on a timer. */
export const sharedHuntRules: Pick<Rules<HuntTypes>, SharedPart> = {
  act: playHunt,
  dueAt: () => null,
  tick: () => [],
  patience: () => ({ pauseAfterMs: null, expireAfterMs: DAY_MS }),
  keepsAwake: isParticipant,
  close(hunt, reason) {
    hunt.ending = reason;
  },
  // A hunt has no seats. Backdating a teammate's guesses frees the tries that were kept for them.
  dismiss({ guesses }, playerId) {
    for (const guess of guesses) if (guess.by?.id === playerId) guess.at = -SHARE_KEPT_MS;
  },
  movesOf: (hunt, playerId) => ({
    guesses: hunt.guesses.filter(({ by }) => (by ?? hunt.host).id === playerId).map(({ room }) => room),
  }),
};
