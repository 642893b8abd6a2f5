// What a command means, among the hunts whose boards its caller can see in the channel. Each list is newest first.
import { isSameRoom, type Room } from './building.ts';
import { type Hunt, hasStake } from './hunt.ts';

export interface SeenHunt {
  state: Hunt;
  isDaily: boolean;
  /** Null while it is live. */
  endedMsAgo: number | null;
}

/** A teammate may still be typing a guess for this long after the hunt has ended. */
const STILL_TYPING_MS = 60_000;

export type GuessTarget<Seen> =
  | { kind: 'play'; hunt: Seen }
  | { kind: 'begin' }
  /** It is the guess that ended the newest hunt, sent again. */
  | { kind: 'repeat' }
  | { kind: 'tooLate' }
  /** The newest board is finished, and the live hunt further up may not be meant. */
  | { kind: 'unclear' };

export function newestLive<Seen extends SeenHunt>(hunts: readonly Seen[]): Seen | undefined {
  return hunts.find(({ endedMsAgo }) => endedMsAgo === null);
}

export function targetOfGuess<Seen extends SeenHunt>(
  hunts: readonly Seen[],
  playerId: string,
  room: Room,
): GuessTarget<Seen> {
  const [newest] = hunts;
  if (!newest) return { kind: 'begin' };
  if (newest.endedMsAgo === null) return { kind: 'play', hunt: newest };
  const { guesses, ending, isTeam } = newest.state;
  const last = ending === 'won' || ending === 'lost' ? guesses.at(-1) : undefined;
  if (last && isSameRoom(last.room, room)) return { kind: 'repeat' };
  if (newestLive(hunts)) return { kind: 'unclear' };
  const wasBeatenToIt = isTeam && last && last.by?.id !== playerId && newest.endedMsAgo < STILL_TYPING_MS;
  return { kind: wasBeatenToIt ? 'tooLate' : 'begin' };
}

/**
 * Someone else's team hunt is passed over for one of the caller's own. It asks first unless the board is the newest
 * and the loss is the caller's alone; the daily hunt cannot be had again, so it always asks.
 */
export function targetOfQuit<Seen extends SeenHunt>(
  hunts: readonly Seen[],
  playerId: string,
): { hunt: Seen; asksFirst: boolean } | undefined {
  const own = newestLive(hunts.filter(({ state }) => hasStake(state, playerId)));
  if (own) return { hunt: own, asksFirst: own.isDaily || own !== hunts[0] || othersHaveGuessed(own.state, playerId) };
  const hunt = newestLive(hunts);
  return hunt && { hunt, asksFirst: false };
}

function othersHaveGuessed({ guesses }: Hunt, playerId: string): boolean {
  return guesses.some(({ by }) => by && by.id !== playerId);
}
