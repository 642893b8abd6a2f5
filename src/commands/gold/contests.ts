// `/gold race`, and what `guess`, `show` and `quit` mean to someone in a race or a duel. There a guess is answered in
// private, since under a public answer Discord shows everyone the numbers typed, and a rival is after the same gold.
import { duel } from '../../games/gold/duel.ts';
import { race } from '../../games/gold/race.ts';
import { type Difficulty, isSameRoom, type Room } from '../../games/gold/rules/building.ts';
import { newestLive, targetOfGuess } from '../../games/gold/rules/command-target.ts';
import type { DuelTypes } from '../../games/gold/rules/duel.ts';
import { isParticipant } from '../../games/gold/rules/hunt.ts';
import { refuseLatecomer } from '../../games/gold/rules/race/rules.ts';
import { isHunting, type Racer, type RaceTypes } from '../../games/gold/rules/race/state.ts';
import { placeInQueue } from '../../games/table/seating.ts';
import { seatOf } from '../../games/table/seats.ts';
import { wordsFor } from '../../language/catalogues.ts';
import { isLive, type Session } from '../../referee/session.ts';
import type { Answer, CommandRequest, Hall, Request } from '../command.ts';
import { openPanel, playAction, refused, STILL_TYPING_MS, showGame, startGame } from '../play.ts';
import { type VisibleSession, visibleHunts } from './visible-hunts.ts';

type RaceSession = Session<RaceTypes>;
type DuelSession = Session<DuelTypes>;
type Contest = RaceSession | DuelSession;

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

function hasOpened(contest: Contest, request: Request): boolean {
  const hunter = hunterIn(contest, request);
  return hunter !== undefined && (hunter.seenAt !== null || hunter.guesses.length > 0);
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

/** What the caller has going in this channel. */
export interface Playing {
  /** Newest board first, finished ones too. */
  hunts: VisibleSession[];
  /** When they last played a live hunt. Someone else's team hunt is not theirs until they guess in it. */
  huntPlayedAt: number;
  /** The live ones, in the order of `findAll`. */
  races: RaceSession[];
  /** The first of those in which they are hunting. */
  huntedRace: RaceSession | undefined;
  /** The live ones. */
  duels: DuelSession[];
  /** The duel that a typed command refers to, if any. */
  meantDuel: DuelSession | undefined;
}

function playedAt({ user }: Request, { store }: Hall, { id }: Session): number {
  return store.sessions.touchedAt(id, user.id) ?? 0;
}

/**
 * The duel that is meant is the one that they played last, unless they have played a hunt since. Opening its board
 * counts as playing. A duel that they have not opened is meant only where there is no live hunt.
 */
function playingHere(request: Request, hall: Hall): Playing {
  const { place, user } = request;
  const at = (session: Session): number => playedAt(request, hall, session);
  const hunts = visibleHunts(request, hall);
  const ownHunts = hunts.filter(({ session, state }) => isLive(session) && isParticipant(state, user.id));
  const huntPlayedAt = Math.max(...ownHunts.map(({ session }) => at(session)));
  const duels = hall.referee.findAll(duel, 'channel', place, user.id);
  const hunting = duels.filter((each) => isHuntingIn(each, request));
  const [latest] = hunting.filter((each) => hasOpened(each, request)).sort((a, b) => at(b) - at(a));
  const isMeant = latest ? at(latest) >= huntPlayedAt : !newestLive(hunts);
  const races = hall.referee.findAll(race, 'channel', place, user.id);
  const huntedRace = races.find((each) => isHuntingIn(each, request));
  return { hunts, huntPlayedAt, races, huntedRace, duels, meantDuel: isMeant ? (latest ?? hunting[0]) : undefined };
}

/** Whether the caller has finished in this contest, and their guess was sent twice or just too late for it. */
function isStrayGuess(request: CommandRequest, hall: Hall, contest: Contest, playing: Playing): boolean {
  const hunter = hunterIn(contest, request);
  if (!hunter || isHuntingIn(contest, request)) return false;
  const last = hunter.guesses.at(-1);
  const isRepeat = last !== undefined && isSameRoom(last.room, roomTyped(request));
  const lastPlayedAt = playedAt(request, hall, contest);
  const cutOffAt = isHunting(hunter) ? contest.endedAt : null;
  const isSoonAfter = hall.now() - (cutOffAt ?? lastPlayedAt) < STILL_TYPING_MS;
  const { huntPlayedAt, meantDuel, huntedRace } = playing;
  // Someone who is racing cannot afford to wait, so only a repeat of the guess that finished their hunt is held back.
  if (huntedRace) return isRepeat && isSoonAfter && cutOffAt === null;
  // Someone who was cut off has moved on only if they were busy with another game at the time.
  const since = Math.max(lastPlayedAt, (cutOffAt ?? 0) - STILL_TYPING_MS);
  const isInDuel = meantDuel && hasOpened(meantDuel, request) && playedAt(request, hall, meantDuel) > since;
  return (isRepeat && isLive(contest)) || (isSoonAfter && huntPlayedAt < since && !isInDuel);
}

/** A stray guess is answered by the game that it was meant for, so that it costs no try in another. */
function answerStrayGuess(request: CommandRequest, hall: Hall, playing: Playing): Answer | undefined {
  const { place, user } = request;
  const since = hall.now() - STILL_TYPING_MS;
  const meantFor = [
    ...playing.races,
    ...hall.referee.endedSince(race, place, user.id, since),
    ...playing.duels,
    ...hall.referee.endedSince(duel, place, user.id, since),
  ].find((each) => isStrayGuess(request, hall, each, playing));
  if (!meantFor) return undefined;
  if (isLive(meantFor)) return guess(request, hall, meantFor);
  if (hall.store.sessions.wasPlayed(request.id)) return { ignore: true };
  return meantFor.challengeId ? ownBoard(request, hall, meantFor) : { say: wordsFor(request).race.justOver() };
}

function guessInContest(
  request: CommandRequest,
  hall: Hall,
  playing: Playing,
  liveRace?: RaceSession,
): Answer | undefined {
  if (playing.meantDuel) {
    const { kind } = targetOfGuess(playing.hunts, request.user.id, roomTyped(request));
    return kind === 'repeat' || kind === 'tooLate' ? undefined : guess(request, hall, playing.meantDuel);
  }
  return liveRace && !newestLive(playing.hunts) ? answerInRace(request, hall, liveRace) : undefined;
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

function showOrQuitInContest(
  request: CommandRequest,
  hall: Hall,
  playing: Playing,
  liveRace?: RaceSession,
): Answer | undefined {
  const { subcommand } = request;
  const { hunts, huntPlayedAt, meantDuel } = playing;
  if (subcommand === 'show' && meantDuel) return ownBoard(request, hall, meantDuel);
  const hasHunt = newestLive(hunts) !== undefined;
  const leavesRace = subcommand === 'quit' && liveRace && playedAt(request, hall, liveRace) > huntPlayedAt;
  const inRace = liveRace && (!hasHunt || leavesRace) ? answerInRace(request, hall, liveRace) : undefined;
  return inRace ?? (meantDuel && !hasHunt ? { say: wordsFor(request).duel.cannotQuit() } : undefined);
}

/**
 * Answers `guess`, `show` or `quit`. A race in which the caller is hunting comes first, and then their duel. A race that
 * they only watch or wait for comes after a live hunt, unless they mean to leave it. Otherwise `inHunt` answers.
 */
export function answerInGameMeant(
  request: CommandRequest,
  hall: Hall,
  inHunt: (request: CommandRequest, hall: Hall, playing: Playing) => Answer,
): Answer {
  const playing = playingHere(request, hall);
  const stray = request.subcommand === 'guess' && answerStrayGuess(request, hall, playing);
  if (stray) return stray;
  const { races, huntedRace } = playing;
  const inRace = huntedRace && answerInRace(request, hall, huntedRace);
  if (inRace) return inRace;
  const liveRace = races.find((each) => hunterIn(each, request)) ?? races[0];
  const inContest = request.subcommand === 'guess' ? guessInContest : showOrQuitInContest;
  return inContest(request, hall, playing, liveRace) ?? inHunt(request, hall, playing);
}
