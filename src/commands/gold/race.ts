// `/gold race`, and what the hunt's other subcommands mean to someone in a race.
import { race } from '../../games/gold/race.ts';
import type { Difficulty } from '../../games/gold/rules/building.ts';
import { newestLive } from '../../games/gold/rules/command-target.ts';
import { refuseLatecomer } from '../../games/gold/rules/race/rules.ts';
import { isHunting, type RaceTypes } from '../../games/gold/rules/race/state.ts';
import { seatOf } from '../../games/table/seats.ts';
import { wordsFor } from '../../language/catalogues.ts';
import { isLive, type Session } from '../../referee/session.ts';
import type { Answer, CommandRequest, Hall, Request } from '../command.ts';
import { openPanel, playAction, refused, showGame, startGame } from '../play.ts';
import { visibleHunts } from './visible-hunts.ts';

type RaceSession = Session<RaceTypes>;

/** A racer may still be typing a guess for this long after the race has ended. */
const STILL_TYPING_MS = 30_000;

function isRacing(session: RaceSession, { user }: Request): boolean {
  const racer = seatOf(session.state, user.id);
  return isLive(session) && session.state.hasBegun && racer !== undefined && isHunting(racer);
}

function ownBoard(request: Request, hall: Hall, session: RaceSession): Answer {
  return { panel: 'hunt', of: openPanel(request, hall, session, 'hunt') };
}

export function startRace(request: Request, hall: Hall, difficulty: Difficulty | undefined): Answer {
  const running = hall.referee.find(race, 'channel', request.place, request.user.id);
  if (!running?.state.hasBegun) return startGame(request, hall, race, { difficulty });
  if (seatOf(running.state, request.user.id)) return ownBoard(request, hall, running);
  const { refusal } = refuseLatecomer(running.state, hall.referee.viewContext(running).now);
  return refused(request, running, refusal);
}

/** Always answered in private: under a public answer, Discord would show everyone the numbers typed. */
function guess(request: CommandRequest, hall: Hall, session: RaceSession): Answer {
  const along = (axis: string): number => request.options.integer(axis) ?? Number.NaN;
  const action = { do: 'guess', x: along('x'), y: along('y'), z: along('z') } as const;
  return playAction(request, hall, session, action, (played) => ({ panel: 'hunt', of: played }));
}

function quit(request: Request, hall: Hall, session: RaceSession): Answer {
  if (session.state.hasBegun) return { panel: 'leave', of: session };
  return playAction(request, hall, session, { do: 'leave' }, () => ({ say: wordsFor(request).race.leaving.done() }));
}

/** A guess that just missed the end must not begin a hunt that nobody asked for. */
function afterRace(request: CommandRequest, hall: Hall, session: RaceSession): Answer | undefined {
  const endedAt = session.endedAt ?? 0;
  const isLate = session.state.hasBegun && hall.now() - endedAt < STILL_TYPING_MS;
  if (request.subcommand !== 'guess' || !isLate || !seatOf(session.state, request.user.id)) return undefined;
  return hall.store.sessions.wasPlayed(request.id) ? { ignore: true } : { say: wordsFor(request).race.justOver() };
}

/**
 * Answers `guess`, `show` and `quit` where they mean the channel's race: always for someone hunting in it, and
 * otherwise only for someone with no live hunt here.
 */
export function answerInRace(request: CommandRequest, hall: Hall): Answer | undefined {
  const { subcommand, place, user } = request;
  if (subcommand !== 'guess' && subcommand !== 'show' && subcommand !== 'quit') return undefined;
  const session = hall.referee.latestIn(race, 'channel', place, user.id);
  if (!session) return undefined;
  const isCallerRacing = isRacing(session, request);
  if (!isCallerRacing && newestLive(visibleHunts(request, hall))) return undefined;
  if (!isLive(session)) return afterRace(request, hall, session);
  if (subcommand === 'show')
    return isCallerRacing ? ownBoard(request, hall, session) : showGame(request, hall, session);
  if (!seatOf(session.state, user.id)) return undefined;
  return subcommand === 'guess' ? guess(request, hall, session) : quit(request, hall, session);
}
