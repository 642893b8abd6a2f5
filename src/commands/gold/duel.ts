// What `/gold guess` means to someone in a gold duel.
import { duel } from '../../games/gold/duel.ts';
import type { Room } from '../../games/gold/rules/building.ts';
import { newestLive } from '../../games/gold/rules/command-target.ts';
import type { DuelTypes } from '../../games/gold/rules/duel.ts';
import { isHunting } from '../../games/gold/rules/race/state.ts';
import { seatOf } from '../../games/table/seats.ts';
import { isLive, type Session } from '../../referee/session.ts';
import type { Answer, Hall, Request } from '../command.ts';
import { playAction } from '../play.ts';
import { visibleHunts } from './visible-hunts.ts';

/** Of the duels here in which the caller still hunts, the one that they played last, unless they have played a hunt since. */
function duelMeant(request: Request, hall: Hall): Session<DuelTypes> | undefined {
  const { sessions } = hall.store;
  const { user, place } = request;
  const playedAt = ({ id }: { id: number }): number => sessions.touchedAt(id, user.id) ?? 0;
  const hunterIn = ({ state }: Session<DuelTypes>) => seatOf(state, user.id);
  const hasGuessed = (session: Session<DuelTypes>): boolean => Boolean(hunterIn(session)?.guesses.length);
  const [latest] = sessions
    .liveIdsSeating(user.id)
    .flatMap((id) => (sessions.get(id)?.gameId === duel.id && hall.referee.get<DuelTypes>(id)) || [])
    .filter((session) => {
      const hunter = hunterIn(session);
      return session.channelId === place.channelId && hunter && isHunting(hunter);
    })
    // A duel also counts as played when the rival accepts it.
    .sort((a, b) => Number(hasGuessed(b)) - Number(hasGuessed(a)) || playedAt(b) - playedAt(a));
  const hunt = latest && newestLive(visibleHunts(request, hall))?.session;
  return !hunt || (hasGuessed(latest) && playedAt(latest) >= playedAt(hunt)) ? latest : undefined;
}

/** It is answered in private until the duel is over: under a public answer, Discord shows everyone the numbers typed. */
export function guessInDuel(request: Request, hall: Hall, [x, y, z]: Room): Answer | undefined {
  const session = duelMeant(request, hall);
  const answer = (played: Session): Answer => (isLive(played) ? { panel: 'hunt', of: played } : { board: played });
  return session && playAction(request, hall, session, { do: 'guess', x, y, z }, answer);
}
