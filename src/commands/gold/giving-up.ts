// Starting a hunt, and giving one up or replacing it after a confirmation.
import { isExcusedPastDay } from '../../features/rankings/days.ts';
import type { Game, GameTypes } from '../../games/game.ts';
import { daily, gold } from '../../games/gold/game.ts';
import { DIFFICULTIES, type Difficulty } from '../../games/gold/rules/building.ts';
import type { DailyHunt, DailyTypes } from '../../games/gold/rules/daily.ts';
import { gameIdOf, setupOf } from '../../games/gold/rules/game-id.ts';
import { type HuntTypes, isParticipant } from '../../games/gold/rules/hunt.ts';
import { type GoldTypes, isAskedFor, whyNotSetUp } from '../../games/gold/rules/pot-o-gold.ts';
import { huntIntent } from '../../games/gold/view/board.ts';
import { dailyQuestion, quitQuestion, switchQuestion } from '../../games/gold/view/questions.ts';
import type { View } from '../../games/view.ts';
import { lines } from '../../games/words.ts';
import { wordsFor } from '../../language/catalogues.ts';
import { isPrivate, type Session } from '../../referee/session.ts';
import type { Answer, Hall, Request } from '../command.ts';
import { inPlace, notice, unknownControl } from '../pages.ts';
import { explained, gameOver, playAction, startGame } from '../play.ts';
import type { VisibleSession } from './visible-hunts.ts';

type Options = GoldTypes['options'];

export function difficultyNamed(name: string | undefined): Difficulty | undefined {
  return DIFFICULTIES.find((difficulty) => difficulty === name);
}

/** The confirm button holds the number of guesses so far, so that a free switch never turns into a forfeit. */
function askToSwitch(request: Request, { id, state }: Session<GoldTypes>, options: Options): View {
  const setup = options.gameId === undefined ? undefined : setupOf(options.gameId);
  const yes = huntIntent('switch', id, state.guesses.length, options.difficulty ?? '', setup ? gameIdOf(setup) : '');
  return switchQuestion(state, wordsFor(request), yes);
}

/** Shows the running hunt, if there is one. If the options ask for a different hunt, it offers to switch. */
export function startHunt(request: Request, hall: Hall, options: Options): Answer {
  const { place, user } = request;
  const refusal = whyNotSetUp(options);
  if (refusal) return explained(gold, refusal, wordsFor(request));
  const running =
    hall.referee.find(gold, gold.slot(options), place, user.id) ??
    (options.isTeam ? undefined : hall.referee.find(gold, 'private', place, user.id));
  const maySwitch = running && isParticipant(running.state, user.id) && !isAskedFor(running.state, options);
  if (maySwitch) return { page: askToSwitch(request, running, options), to: 'caller' };
  return startGame(request, hall, gold, options);
}

/** None is at stake if the hunt's day is excused, or if a day that was missed since has ended it already. */
function withStreakAtStake({ store, now }: Hall, { scope, state }: Session<DailyTypes>): DailyHunt {
  const isExcused = (day: number): boolean => isExcusedPastDay(store, scope, day, now());
  let nextDay = state.day + 1;
  while (isExcused(nextDay)) nextDay += 1;
  const hasEnded = nextDay < store.servers.calendar(scope).dayAt(now());
  return isExcused(state.day) || hasEnded ? { ...state, streakBefore: 0 } : state;
}

/** Someone who is in a duel may have meant that, so they are told why the question is about another hunt. */
export function askToQuit(request: Request, hall: Hall, hunt: VisibleSession, isInDuel: boolean): Answer {
  const { session, isDaily, isElsewhere } = hunt;
  const t = wordsFor(request);
  const yes = huntIntent('quit', session.id);
  const own = isDaily && hall.referee.find(daily, 'private', request.place, request.user.id);
  const page = own
    ? dailyQuestion('quitTitle', withStreakAtStake(hall, own), t, yes)
    : quitQuestion(session.state, t, yes, isElsewhere);
  if (!isInDuel) return { page, to: 'caller' };
  const text = lines(page.text, `-# ${t.duel.cannotQuit()}`);
  return { page: { ...page, title: isDaily ? page.title : t.duel.quitOtherTitle(), text }, to: 'caller' };
}

/** Asks before giving up an earlier day's hunt. If that hunt is already over, today's starts at once. */
export function askToSkip(request: Request, hall: Hall, day: number): Answer {
  const old = hall.referee.find(daily, 'private', request.place, request.user.id);
  if (old?.state.day !== day) return startGame(request, hall, daily, {});
  const yes = huntIntent('quitForToday', old.id);
  return { page: dailyQuestion('skipTitle', withStreakAtStake(hall, old), wordsFor(request), yes), to: 'caller' };
}

class NotBegun extends Error {
  readonly answer: Answer;

  constructor(answer: Answer) {
    super('The next hunt did not begin');
    this.answer = answer;
  }
}

/** Quits one hunt and starts another in one transaction. If the new hunt is refused, the old one is kept. */
function replaceHunt<T extends GameTypes>(
  request: Request,
  hall: Hall,
  old: Session,
  game: Game<T>,
  options: T['options'],
): Answer {
  try {
    return hall.store.transaction(() => {
      const verdict = hall.referee.act({ sessionId: old.id, player: request.user, action: { kind: 'quit' } });
      if (verdict.kind === 'refused') return explained(old.game, verdict.refusal, wordsFor(request));
      const answer = verdict.kind === 'played' ? startGame(request, hall, game, options) : gameOver(request);
      if (!('board' in answer)) throw new NotBegun(answer);
      return { settled: wordsFor(request).gold.ask.switched(), leadsTo: answer.board };
    });
  } catch (error) {
    if (error instanceof NotBegun) return error.answer;
    throw error;
  }
}

/** The first half of a double tap may have turned the question into a private board, which must stay one. */
function answerTooLate(request: Request, { referee }: Hall, sessionId: number): Answer {
  if (!request.message?.isPrivate) return gameOver(request);
  const words = wordsFor(request).gold.ask.gone();
  const game = referee.get(sessionId)?.game;
  const latest = game && referee.latestOf(game, request.place.scope, request.user.id);
  return latest && latest.id >= sessionId && isPrivate(latest)
    ? { settled: words, leadsTo: latest }
    : inPlace(notice(words, ''));
}

/** A confirmation applies only to the hunt that it asked about, and only while the presser can play that hunt here. */
export function answerConfirmation(request: Request, hall: Hall, [press, sessionId, ...args]: string[]): Answer {
  const { place, user } = request;
  const { ask } = wordsFor(request).gold;
  const asked = <T extends GameTypes>(session: Session<T> | undefined): Session<T> | undefined =>
    session?.id === Number(sessionId) ? session : undefined;
  const hunt = (['player', 'channel', 'private'] as const)
    .map((slot) => asked(hall.referee.find(gold, slot, place, user.id)))
    .find(Boolean);
  const session: Session<HuntTypes> | undefined = hunt ?? asked(hall.referee.find(daily, 'private', place, user.id));
  if (!session) return answerTooLate(request, hall, Number(sessionId));

  if (press === 'quit') {
    return playAction(request, hall, session, { kind: 'quit' }, (over) => ({ settled: ask.gaveUp(), leadsTo: over }));
  }
  if (press === 'quitForToday') return replaceHunt(request, hall, session, daily, {});
  if (!hunt) return unknownControl(request);
  const [guessesKnown, difficulty, gameId] = args;
  const options = { difficulty: difficultyNamed(difficulty), gameId: gameId || undefined, isTeam: hunt.state.isTeam };
  const wasFree = Number(guessesKnown) === 0;
  if (wasFree && hunt.state.guesses.length > 0) return inPlace(askToSwitch(request, hunt, options));
  return replaceHunt(request, hall, hunt, gold, options);
}
