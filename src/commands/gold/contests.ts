// `/gold race`, and what `guess`, `show` and `quit` mean to someone in a race or a duel. There a guess is answered in
// private, since under a public answer Discord shows everyone the numbers typed, and a rival is after the same gold.
import { duel } from '../../games/gold/duel.ts';
import { race } from '../../games/gold/race.ts';
import { type Difficulty, isSameRoom, type Room } from '../../games/gold/rules/building.ts';
import { newestLive, targetOfGuess } from '../../games/gold/rules/command-target.ts';
import type { DuelTypes } from '../../games/gold/rules/duel.ts';
import { refuseLatecomer } from '../../games/gold/rules/race/rules.ts';
import { isHunting, type Racer, type RaceTypes } from '../../games/gold/rules/race/state.ts';
import { placeInQueue } from '../../games/table/seating.ts';
import { seatOf } from '../../games/table/seats.ts';
import { wordsFor } from '../../language/catalogues.ts';
import { isLive, type Session } from '../../referee/session.ts';
import type { Answer, CommandRequest, Hall, Request } from '../command.ts';
import { openPanel, playAction, refused, showGame, startGame } from '../play.ts';
import { huntPlayedAt, playedAt, visibleHunts } from './visible-hunts.ts';

type RaceSession = Session<RaceTypes>;
type Contest = RaceSession | Session<DuelTypes>;

/** Someone may still be typing a guess for this long after their last try, or after the race has ended. */
const STILL_TYPING_MS = 30_000;

export function roomTyped({ options }: CommandRequest): Room {
  const along = (axis: string): number => options.integer(axis) ?? Number.NaN;
  return [along('x'), along('y'), along('z')];
}

function hunterIn({ state }: Contest, { user }: Request): Racer | undefined {
  return state.hasBegun ? seatOf(state, user.id) : undefined;
}

function isHuntingIn(contest: Contest, request: Request): boolean {
  const hunter = hunterIn(contest, request);
  return isLive(contest) && hunter !== undefined && isHunting(hunter);
}

function ownBoard(request: Request, hall: Hall, contest: Contest): Answer {
  return { panel: 'hunt', of: openPanel(request, hall, contest, 'hunt') };
}

export function startRace(request: Request, hall: Hall, difficulty: Difficulty | undefined): Answer {
  const running = hall.referee.find(race, 'channel', request.place, request.user.id);
  if (!running?.state.hasBegun) return startGame(request, hall, race, { difficulty });
  if (seatOf(running.state, request.user.id)) return ownBoard(request, hall, running);
  const { refusal } = refuseLatecomer(running.state, hall.referee.viewContext(running).now);
  return refused(request, running, refusal);
}

/** The guess that ends a duel posts its result. */
function guess(request: CommandRequest, hall: Hall, contest: Session): Answer {
  const [x, y, z] = roomTyped(request);
  return playAction(request, hall, contest, { do: 'guess', x, y, z }, (played) =>
    played.challengeId && !isLive(played) ? { board: played } : { panel: 'hunt', of: played },
  );
}

function duelsOf({ place, user }: Request, { store, referee }: Hall): Session<DuelTypes>[] {
  return store.sessions.liveIdsSeating(user.id).flatMap((id) => {
    const row = store.sessions.get(id);
    return (row?.gameId === duel.id && row.channelId === place.channelId && referee.get<DuelTypes>(id)) || [];
  });
}

/** The duel that the caller played last, unless they have played a hunt since. Opening one's board counts as playing. */
export function duelMeant(request: Request, hall: Hall): Session<DuelTypes> | undefined {
  const live = duelsOf(request, hall).filter((each) => isHuntingIn(each, request));
  const [latest] = live
    .filter((each) => hunterIn(each, request)?.seenAt !== null || hunterIn(each, request)?.guesses.length)
    .sort((a, b) => playedAt(request, hall, b) - playedAt(request, hall, a));
  if (latest) return playedAt(request, hall, latest) >= huntPlayedAt(request, hall) ? latest : undefined;
  return live[0] && !newestLive(visibleHunts(request, hall)) ? live[0] : undefined;
}

/** A guess that is sent twice, or just too late, must not go to another game. */
function isStrayGuess(request: CommandRequest, hall: Hall, contest: Contest): boolean {
  const hunter = hunterIn(contest, request);
  if (!hunter || isHuntingIn(contest, request)) return false;
  const last = hunter.guesses.at(-1);
  if (isLive(contest) && last && isSameRoom(last.room, roomTyped(request))) return true;
  const doneAt = contest.endedAt ?? playedAt(request, hall, contest);
  if (hall.now() - doneAt >= STILL_TYPING_MS) return false;
  const other = duelMeant(request, hall);
  return huntPlayedAt(request, hall) < doneAt && !(other && playedAt(request, hall, other) > doneAt);
}

function refuseStrayGuess(request: CommandRequest, hall: Hall, liveRace: RaceSession | undefined): Answer | undefined {
  const { place, user } = request;
  const { referee, store } = hall;
  const contests = [
    liveRace ?? referee.latestIn(race, 'channel', place, user.id),
    ...duelsOf(request, hall),
    referee.lastPlayedHere(duel, place, user.id),
  ];
  const over = contests.find((each) => each && isStrayGuess(request, hall, each));
  if (!over) return undefined;
  if (isLive(over)) return guess(request, hall, over);
  if (store.sessions.wasPlayed(request.id)) return { ignore: true };
  return over.challengeId ? ownBoard(request, hall, over) : { say: wordsFor(request).race.justOver() };
}

/** The same for a hunt that has just ended, whose own answer says so. */
function isStrayFromHunt(request: CommandRequest, hall: Hall): boolean {
  const { kind } = targetOfGuess(visibleHunts(request, hall), request.user.id, roomTyped(request));
  return kind === 'repeat' || kind === 'tooLate';
}

function answerInRace(request: CommandRequest, hall: Hall, session: RaceSession): Answer | undefined {
  const { subcommand, user } = request;
  const { state } = session;
  if (subcommand === 'show')
    return isHuntingIn(session, request) ? ownBoard(request, hall, session) : showGame(request, hall, session);
  const isSeated = seatOf(state, user.id) !== undefined;
  if (subcommand === 'guess') return isSeated ? guess(request, hall, session) : undefined;
  if (isSeated && state.hasBegun) return { panel: 'leave', of: session };
  if (!isSeated && placeInQueue(state, user.id) === 0) return undefined;
  return playAction(request, hall, session, { do: 'leave' }, () => ({ say: wordsFor(request).race.leaving.done() }));
}

/**
 * A race in which the caller is hunting comes first, and then their duel. A race that they only watch or wait for comes
 * after a live hunt, unless they mean to leave it. Undefined where the command is for a hunt.
 */
export function answerInContest(request: CommandRequest, hall: Hall): Answer | undefined {
  const { subcommand, place, user } = request;
  if (subcommand !== 'guess' && subcommand !== 'show' && subcommand !== 'quit') return undefined;
  const liveRace = hall.referee.find(race, 'channel', place, user.id, ({ hasBegun }) => hasBegun);
  if (liveRace && isHuntingIn(liveRace, request)) return answerInRace(request, hall, liveRace);
  const stray = subcommand === 'guess' && refuseStrayGuess(request, hall, liveRace);
  if (stray) return stray;

  const meant = duelMeant(request, hall);
  if (meant && subcommand === 'guess') return isStrayFromHunt(request, hall) ? undefined : guess(request, hall, meant);
  if (meant && subcommand === 'show') return ownBoard(request, hall, meant);
  if (!liveRace && !meant) return undefined;
  const hasHunt = newestLive(visibleHunts(request, hall)) !== undefined;
  const leavesRace =
    subcommand === 'quit' && liveRace && playedAt(request, hall, liveRace) > huntPlayedAt(request, hall);
  const inRace = liveRace && (!hasHunt || leavesRace) ? answerInRace(request, hall, liveRace) : undefined;
  // A duel cannot be given up, and its board says when it ends.
  return inRace ?? (meant && !hasHunt ? ownBoard(request, hall, meant) : undefined);
}
