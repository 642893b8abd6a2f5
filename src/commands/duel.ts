// `/duel`: making a challenge, and answering one.
import { InteractionContextType, SlashCommandBuilder } from 'discord.js';
import type { Challenge } from '../db/duels.ts';
import { isOpen, MOST_UNACCEPTED, whyNotChallenge } from '../features/duels/challenges.ts';
import { challengeView, closedView, duelPage } from '../features/duels/views.ts';
import type { Game } from '../games/game.ts';
import { games as builtInGames } from '../games/list.ts';
import type { Player } from '../games/player.ts';
import { timestamp } from '../games/words.ts';
import { type Translatable, translatable, translated, wordsFor } from '../language/catalogues.ts';
import { peopleIn } from '../referee/people.ts';
import { isDmScope, type Session } from '../referee/session.ts';
import { whyForbidden } from '../referee/starting.ts';
import type { Answer, Command, Definition, Hall, Request } from './command.ts';
import { inPlace, namedPage, refusalIfLocked, unknownControl } from './pages.ts';
import { answerToStart, gameOver, showGame } from './play.ts';

/** Left out, it is the first game that can be a duel. */
function gameNamed({ games }: Hall, gameId: string | undefined): Game | undefined {
  return games.find(({ id, duel }) => duel && id === (gameId ?? id));
}

function challengerOf({ challengerId: id, challengerName: name }: Challenge): Player {
  return { id, name };
}

/** Undefined for anyone but the two, and once the other has deleted their data. */
function rivalIn({ state }: Session, userId: string): Player | undefined {
  const people = peopleIn(state);
  return people.delete(userId) ? [...people.values()][0] : undefined;
}

function ownPage(request: Request, { store, referee }: Hall, game: Game): Answer {
  const { user, place } = request;
  const t = wordsFor(request);
  if (isDmScope(place.scope)) return { say: t.duel.needsCompany() };
  const newestFirst = store.sessions.liveIdsSeating(user.id).sort((a, b) => b - a);
  const underWay = newestFirst.flatMap((id) => {
    const session = referee.get(id);
    const rival = session?.scope === place.scope && rivalIn(session, user.id);
    if (!rival || !session.challengeId) return [];
    return { challengeId: session.challengeId, rival, isHere: session.channelId === place.channelId };
  });
  underWay.sort((a, b) => Number(b.isHere) - Number(a.isHere));
  return { page: duelPage(t, game, store.duels.takesChallenges(user.id), underWay), to: 'caller' };
}

function posted(request: Request, hall: Hall, challenge: Challenge, game: Game): Extract<Answer, { page: unknown }> {
  const t = hall.store.servers.words(request.place.scope);
  return {
    ...namedPage(t, (nameOf) => challengeView(t, challenge, game, nameOf(challengerOf(challenge)))),
    to: 'channel',
  };
}

function begin(request: Request, hall: Hall, challenge: Challenge, game: Game): Answer {
  const { store, referee, now } = hall;
  const { place, user: host } = request;
  // Its board could never be drawn, and the two could have no other duel until it expired.
  const locked = refusalIfLocked(request);
  if (locked) return locked;
  const duel = { challengeId: challenge.id, challenger: challengerOf(challenge) };
  const verdict = referee.start({ game, options: game.defaultOptions, place, host, duel });
  if (verdict.kind === 'played') store.duels.answer(challenge.id, 'accepted', now());
  return answerToStart(request, hall, game, verdict);
}

/** The pair's challenge or duel comes back, with no ping. To challenge one's challenger to the same game is to accept. */
function resume(request: Request, hall: Hall, challenge: Challenge, askedFor?: Game): Answer {
  const session = challenge.sessionId === null ? undefined : hall.referee.get(challenge.sessionId);
  const game = gameNamed(hall, challenge.gameId);
  if (challenge.channelId !== request.place.channelId) {
    const { elsewhere, inChannel } = wordsFor(request).duel.alreadyOpen;
    return {
      say: challenge.scope === request.place.scope ? inChannel({ channel: `<#${challenge.channelId}>` }) : elsewhere(),
    };
  }
  if (session) return showGame(request, hall, session);
  if (!game || challenge.status !== 'open') return gameOver(request);
  return challenge.opponentId === request.user.id && game === askedFor
    ? begin(request, hall, challenge, game)
    : posted(request, hall, challenge, game);
}

/** A pair has at most one open challenge or live duel. */
function currentOf({ store, games, now }: Hall, oneId: string, otherId: string): Challenge | undefined {
  return store.duels.between(oneId, otherId).find((each) => each.sessionId || isOpen(each, games, now()));
}

function challenge(request: Request, hall: Hall, game: Game, opponentId: string): Answer {
  const { store, now } = hall;
  const { user, place } = request;
  const t = wordsFor(request);
  if (opponentId === user.id || request.cannotPlayIds?.includes(opponentId)) return { say: t.duel.needsCompany() };
  const current = currentOf(hall, user.id, opponentId);
  // A duel that is under way can still be finished, whatever the settings say now.
  if (current?.sessionId) return resume(request, hall, current);
  const forbidden = whyForbidden(store.servers.settings(place.scope), game.id, 'channel', place);
  if (forbidden) return answerToStart(request, hall, game, forbidden);
  // Whoever was challenged may be unable to reach that channel, so they can challenge back from another.
  const asksBack = current?.opponentId === user.id && current.channelId !== place.channelId;
  if (current && !asksBack) return resume(request, hall, current, game);

  const { scope, channelId } = place;
  const asked = {
    scope,
    channelId,
    gameId: game.id,
    challengerId: user.id,
    challengerName: user.name,
    opponentId,
    at: now(),
  };
  const whyNot = whyNotChallenge(store, asked);
  if (whyNot) {
    const slots = { when: 'until' in whyNot ? timestamp(whyNot.until, 'R') : '', most: MOST_UNACCEPTED };
    return { say: t.duel.whyNot[whyNot.why](slots) };
  }
  store.servers.register(scope);
  if (current) store.duels.answer(current.id, 'accepted', now());
  const made = store.duels.add(asked);
  const ifUnseen = (): string => {
    // One that was answered while its post was being tried again was seen after all.
    if (store.duels.get(made.id)?.status === 'open') {
      store.duels.remove(made.id);
      if (current) store.duels.answer(current.id, 'open', current.at);
    }
    return t.common.forcedPrivate();
  };
  // A ping adds its person to a private thread, and the bot may have a right to do that which the challenger lacks.
  const pings = request.thread?.mayInvite === false ? [] : [opponentId];
  return { ...posted(request, hall, made, game), pings, ifUnseen };
}

function answer(request: Request, hall: Hall, verb: 'accept' | 'decline' | 'show', id: number): Answer {
  const { store, referee, games, now } = hall;
  const { user, place } = request;
  const [t, shared] = [wordsFor(request), hall.store.servers.words(request.place.scope)];
  const asked = store.duels.get(id);
  const game = asked && gameNamed(hall, asked.gameId);
  // After a backup is restored, an old button's number may belong to another challenge.
  const isHere = verb === 'show' ? asked?.scope === place.scope : asked?.channelId === place.channelId;
  if (!game || !isHere) return inPlace(closedView(shared, id, 'over'));
  if (user.id !== asked.opponentId && user.id !== asked.challengerId) return { say: t.duel.notYours() };
  if (verb === 'show') return resume(request, hall, asked);
  const session = asked.sessionId === null ? undefined : referee.get(asked.sessionId);
  if (session) return { becomes: session };
  const current = asked.status === 'accepted' && currentOf(hall, asked.challengerId, asked.opponentId);
  if (current && current.channelId !== place.channelId) return resume(request, hall, current);
  // Who closed it is not stored, so a later press cannot say whether it was declined or withdrawn.
  if (asked.status !== 'open') return inPlace(closedView(shared, id, 'over'));
  if (verb === 'decline') {
    store.duels.answer(id, 'declined', now());
    return inPlace(closedView(shared, id, user.id === asked.opponentId ? 'declined' : 'withdrawn'));
  }
  if (user.id !== asked.opponentId) return { say: t.duel.theirsToAccept() };
  if (!isOpen(asked, games, now())) {
    // The challenger may have gone by now, so they are asked in turn. A late answer is no refusal.
    store.duels.answer(id, 'accepted', now());
    return challenge(request, hall, game, asked.challengerId);
  }
  const begun = begin(request, hall, asked, game);
  return 'board' in begun ? { becomes: begun.board } : begun;
}

function rematch(request: Request, hall: Hall, sessionId: number): Answer {
  const session = hall.referee.get(sessionId);
  const { user, place } = request;
  if (session?.channelId !== place.channelId) {
    // A finished duel is deleted after a week, and the presser must then choose their rival.
    const usualGame = gameNamed(hall, undefined);
    return usualGame ? ownPage(request, hall, usualGame) : gameOver(request);
  }
  const { game } = session;
  const rival = rivalIn(session, user.id);
  if (!rival) return ownPage(request, hall, game);
  const current = currentOf(hall, user.id, rival.id);
  const isSecondTap =
    current?.status === 'open' && current.challengerId === user.id && current.channelId === place.channelId;
  return isSecondTap ? { say: wordsFor(request).duel.alreadyAsked() } : challenge(request, hall, game, rival.id);
}

function definitionFor(games: readonly Game[]): Translatable<{ definition: Definition }> {
  return translatable((t) => ({
    definition: new SlashCommandBuilder()
      .setName('duel')
      .setDescription(t.duel.command.description())
      .setContexts(InteractionContextType.Guild, InteractionContextType.PrivateChannel)
      .addUserOption((option) => option.setName('opponent').setDescription(t.duel.command.opponent()))
      .addStringOption((option) =>
        option
          .setName('game')
          .setDescription(t.duel.command.game())
          .addChoices(games.flatMap((game) => (game.duel ? { name: translated(game, t).title, value: game.id } : []))),
      )
      .toJSON(),
  }));
}

export const duelCommand: Command = {
  ...definitionFor(builtInGames),
  definitionFor,

  run(request, hall) {
    const [game, opponent] = [gameNamed(hall, request.options.string('game')), request.options.user('opponent')];
    if (!game) return unknownControl(request);
    return opponent ? challenge(request, hall, game, opponent.id) : ownPage(request, hall, game);
  },

  press(request, [verb, subject, opponentId = ''], hall) {
    if (verb === 'accept' || verb === 'decline' || verb === 'show')
      return answer(request, hall, verb, Number(subject) || 0);
    if (verb === 'again') return rematch(request, hall, Number(subject) || 0);
    const game = gameNamed(hall, subject);
    if (!game) return unknownControl(request);
    if (verb === 'pick')
      return /^\d+$/.test(opponentId) ? challenge(request, hall, game, opponentId) : unknownControl(request);
    if (verb === 'open') return ownPage(request, hall, game);
    hall.store.duels.setTakesChallenges(request.user.id, verb === 'on');
    const page = ownPage(request, hall, game);
    return 'page' in page && request.message?.isPrivate ? inPlace(page.page) : page;
  },
};
