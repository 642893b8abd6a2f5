// Ending games from `/settings`. A yes carries the games that its question named, so one begun since is safe.
import { wordsFor } from '../../language/catalogues.ts';
import type { Session } from '../../referee/session.ts';
import type { Answer, Hall, Request } from '../command.ts';
import { inPlace } from '../pages.ts';
import { type Elsewhere, endQuestion, PLACES_PER_PAGE, type Running, runningPage } from './ending-pages.ts';

/** Undefined for a control of another page. */
export function pressEnding(request: Request, args: string[], { store, referee }: Hall): Answer | undefined {
  const t = wordsFor(request);
  const { place } = request;
  const busyIds = (): string[] => store.sessions.liveChannels(place.scope).map(({ channelId }) => channelId);
  // The page opens where there is something to end: here, or else where the newest game is.
  const firstPlaceId = (): string => busyIds().find((id) => id === place.channelId) ?? busyIds()[0] ?? place.channelId;
  const [verb, channelId = firstPlaceId(), ...ids] = args;
  const isListed = ({ id }: Session): boolean => ids.includes(String(id));

  const sessionsIn = (placeId: string): Session[] =>
    store.sessions
      .liveIdsInChannel(placeId)
      .map((id) => referee.get(id))
      .filter((session): session is Session => session?.scope === place.scope);

  const running = (isMeant: (session: Session) => boolean = () => true): Running => ({
    channelId,
    sessions: sessionsIn(channelId).filter(isMeant),
  });

  function elsewhere(from = 0): Elsewhere {
    const others = busyIds().filter((id) => id !== channelId);
    const skipped = from < others.length ? from : 0;
    const upTo = skipped + PLACES_PER_PAGE;
    return {
      places: others.slice(skipped, upTo).map((id) => ({ channelId: id, sessions: sessionsIn(id) })),
      skipped,
      next: others.length > PLACES_PER_PAGE ? upTo : undefined,
    };
  }

  function end({ sessions }: Running): Answer {
    referee.together(() => {
      for (const { id } of sessions) referee.close(id, 'stopped');
    });
    return inPlace(runningPage(t, running(), elsewhere(), [], t.settings.ended({ games: sessions.length })));
  }

  function ask(): Answer {
    const doomed = running(verb === 'ask' ? isListed : undefined);
    const named = doomed.sessions.map(({ id }) => id);
    if (named.length === 0) return inPlace(runningPage(t, running(), elsewhere(), []));
    // Ids only rise, so the highest stands for any number of games.
    const yes = verb === 'ask' ? ['stop', channelId, ...named] : ['stopupto', channelId, Math.max(...named)];
    const question = endQuestion(t, doomed, yes.map(String));
    // On old messages End all is first in its row, so Cancel takes that place.
    const rows = question.rows.map((row) => (verb === 'endall' && Array.isArray(row) ? row.toReversed() : row));
    return inPlace({ ...question, rows });
  }

  switch (verb) {
    case 'running':
    case 'elsewhere':
    case 'end':
      return inPlace(runningPage(t, running(), elsewhere(), ids));
    case 'places':
      return inPlace(runningPage(t, running(), elsewhere(Number(ids[0])), []));
    case 'ask':
    case 'askall':
    case 'endall':
      return ask();
    case 'stop':
      return end(running(isListed));
    case 'stopupto':
      return end(running(({ id }) => id <= Number(ids[0])));
    default:
      return undefined;
  }
}
