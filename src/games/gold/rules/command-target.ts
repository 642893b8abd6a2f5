// Which hunt a `/gold` command refers to, among those visible in the channel. Each list is newest first.
import { isSameRoom, type Room } from './building.ts';
import { type Hunt, isParticipant } from './hunt.ts';

export interface VisibleHunt {
  state: Hunt;
  isDaily: boolean;
  /** Null while it is live. */
  endedMsAgo: number | null;
}

/** A teammate may still be typing a guess for this long after the hunt has ended. */
const STILL_TYPING_MS = 60_000;

export type GuessTarget<Visible> =
  | { kind: 'play'; hunt: Visible }
  | { kind: 'begin' }
  /** It is the guess that ended the newest hunt, sent again. */
  | { kind: 'repeat' }
  | { kind: 'tooLate' }
  /** The newest board is finished, and the live hunt further up may not be meant. */
  | { kind: 'unclear' };

export function newestLive<Visible extends VisibleHunt>(hunts: readonly Visible[]): Visible | undefined {
  return hunts.find(({ endedMsAgo }) => endedMsAgo === null);
}

export function targetOfGuess<Visible extends VisibleHunt>(
  hunts: readonly Visible[],
  playerId: string,
  room: Room,
): GuessTarget<Visible> {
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
 * The caller's own hunt is preferred to someone else's team hunt. Quitting asks first, unless the board is the newest
 * and nobody else has guessed. The daily hunt cannot be played again, so it always asks.
 */
export function targetOfQuit<Visible extends VisibleHunt>(
  hunts: readonly Visible[],
  playerId: string,
): { hunt: Visible; asksFirst: boolean } | undefined {
  const own = newestLive(hunts.filter(({ state }) => isParticipant(state, playerId)));
  if (own) return { hunt: own, asksFirst: own.isDaily || own !== hunts[0] || othersHaveGuessed(own.state, playerId) };
  const hunt = newestLive(hunts);
  return hunt && { hunt, asksFirst: false };
}

function othersHaveGuessed({ guesses }: Hunt, playerId: string): boolean {
  return guesses.some(({ by }) => by && by.id !== playerId);
}
