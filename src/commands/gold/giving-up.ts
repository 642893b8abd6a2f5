// Giving a hunt up, for nothing or for another, and the questions that come first.
import type { Game, GameTypes } from '../../games/game.ts';
import { daily } from '../../games/gold/daily.ts';
import { gold } from '../../games/gold/game.ts';
import { DIFFICULTIES, type Difficulty } from '../../games/gold/rules/building.ts';
import { gameIdOf, setupOf } from '../../games/gold/rules/game-id.ts';
import { hasStake } from '../../games/gold/rules/hunt.ts';
import type { HuntTypes } from '../../games/gold/rules/lifetime.ts';
import { type GoldTypes, isAskedFor, whyNotSetUp } from '../../games/gold/rules/pot-o-gold.ts';
import { huntIntent } from '../../games/gold/view/intents.ts';
import { dailyQuestion, quitQuestion, switchQuestion } from '../../games/gold/view/questions.ts';
import type { View } from '../../games/view.ts';
import { wordsFor } from '../../language/catalogues.ts';
import type { Session } from '../../referee/session.ts';
import type { Answer, Hall, Request } from '../command.ts';
import { inPlace, notice, unknownControl } from '../pages.ts';
import { explained, gameOver, playAction, startGame } from '../play.ts';
import type { Seen } from './seen.ts';

type Options = GoldTypes['options'];

export function difficultyNamed(name: string | undefined): Difficulty | undefined {
  return DIFFICULTIES.find((difficulty) => difficulty === name);
}

/** The yes says how many guesses the question knew of, so that a free switch never turns into a forfeit. */
function askToSwitch(request: Request, { id, state }: Session<GoldTypes>, options: Options): View {
  const setup = options.gameId === undefined ? undefined : setupOf(options.gameId);
  const yes = huntIntent('switch', id, state.guesses.length, options.difficulty ?? '', setup ? gameIdOf(setup) : '');
  return switchQuestion(state, wordsFor(request), yes);
}

/** A hunt that is running comes back, unless another is asked for. */
export function startHunt(request: Request, hall: Hall, options: Options): Answer {
  const { place, user } = request;
  const refusal = whyNotSetUp(options);
  if (refusal) return explained(gold, refusal, wordsFor(request));
  const running =
    hall.referee.find(gold, gold.slot(options), place, user.id) ??
    (options.isTeam ? undefined : hall.referee.find(gold, 'private', place, user.id));
  const maySwitch = running && hasStake(running.state, user.id) && !isAskedFor(running.state, options);
  if (maySwitch) return { page: askToSwitch(request, running, options), to: 'caller' };
  return startGame(request, hall, gold, options);
}

export function askToQuit(request: Request, hall: Hall, { session, isDaily, isElsewhere }: Seen): Answer {
  const t = wordsFor(request);
  const yes = huntIntent('quit', session.id);
  const own = isDaily && hall.referee.find(daily, 'private', request.place, request.user.id);
  const page = own ? dailyQuestion('quitTitle', own.state, t, yes) : quitQuestion(session.state, t, yes, isElsewhere);
  return { page, to: 'caller' };
}

/** With that day's hunt over, there is nothing to give up. */
export function askToSkip(request: Request, hall: Hall, day: number): Answer {
  const old = hall.referee.find(daily, 'private', request.place, request.user.id);
  if (old?.state.day !== day) return startGame(request, hall, daily, {});
  const yes = huntIntent('quitForToday', old.id);
  return { page: dailyQuestion('skipTitle', old.state, wordsFor(request), yes), to: 'caller' };
}

class NotBegun extends Error {
  readonly answer: Answer;

  constructor(answer: Answer) {
    super('The next hunt did not begin');
    this.answer = answer;
  }
}

/** All or nothing: where the new hunt may not begin, the old one stays. */
function exchange<T extends GameTypes>(
  request: Request,
  hall: Hall,
  old: Session,
  game: Game<T>,
  options: T['options'],
): Answer {
  try {
    return hall.referee.together(() => {
      const verdict = hall.referee.act({ sessionId: old.id, player: request.user, action: { kind: 'quit' } });
      const answer = verdict.kind === 'played' ? startGame(request, hall, game, options) : gameOver(request);
      if (!('board' in answer)) throw new NotBegun(answer);
      return { settled: wordsFor(request).gold.ask.switched(), leadsTo: answer.board };
    });
  } catch (error) {
    if (error instanceof NotBegun) return error.answer;
    throw error;
  }
}

/** A yes reaches only the hunt that was asked about, and only while it is one of the presser's here. */
export function answerYes(request: Request, hall: Hall, [press, sessionId, ...args]: string[]): Answer {
  const { place, user } = request;
  const { ask } = wordsFor(request).gold;
  const asked = <T extends GameTypes>(session: Session<T> | undefined): Session<T> | undefined =>
    session?.id === Number(sessionId) ? session : undefined;
  const hunt = (['player', 'channel', 'private'] as const)
    .map((slot) => asked(hall.referee.find(gold, slot, place, user.id)))
    .find(Boolean);
  const session: Session<HuntTypes> | undefined = hunt ?? asked(hall.referee.find(daily, 'private', place, user.id));
  if (!session) return request.message?.isPrivate ? inPlace(notice(ask.gone(), '')) : gameOver(request);

  if (press === 'quit') {
    return playAction(request, hall, session, { kind: 'quit' }, (over) => ({ settled: ask.gaveUp(), leadsTo: over }));
  }
  if (press === 'quitForToday') return exchange(request, hall, session, daily, {});
  if (!hunt) return unknownControl(request);
  const [guessesKnown, difficulty, gameId] = args;
  const options = { difficulty: difficultyNamed(difficulty), gameId: gameId || undefined, isTeam: hunt.state.isTeam };
  const wasFree = Number(guessesKnown) === 0;
  if (wasFree && hunt.state.guesses.length > 0) return inPlace(askToSwitch(request, hunt, options));
  return exchange(request, hall, hunt, gold, options);
}
