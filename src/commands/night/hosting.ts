// What a night's host or an organiser can do, each after a question: skip a round, end the night, remove a player, or
// put their own night in a member's place.
import { confirmRow } from '../../games/confirm.ts';
import { night } from '../../games/night/game.ts';
import { canSkip, costsPlace, wasSkipped } from '../../games/night/rules/hosting.ts';
import { givesWay, isTakingPart } from '../../games/night/rules/play.ts';
import { type HostAction, type NightTypes, type Options, roundNumber } from '../../games/night/rules/state.ts';
import { titleAndColor } from '../../games/night/view/words.ts';
import { seatOf } from '../../games/table/seats.ts';
import type { Button, Picker, Row } from '../../games/view.ts';
import { lines, nameIn } from '../../games/words.ts';
import { type Catalogue, wordsFor } from '../../language/catalogues.ts';
import { peopleIn } from '../../referee/people.ts';
import type { Session } from '../../referee/session.ts';
import type { Answer, Hall, Request } from '../command.ts';
import { commandButton, unknownControl } from '../pages.ts';
import { act, startGame } from '../play.ts';

type NightSession = Session<NightTypes>;

/** The last argument of a Yes whose question said that it costs the host's place. */
const WARNED = 'warned';

function show(request: Request, text: string, ...rows: Row[]): Answer {
  return {
    page: { ...titleAndColor(wordsFor(request)), text, rows },
    to: request.message?.isPrivate ? 'inPlace' : 'caller',
  };
}

function cancelButton(t: Catalogue): Button {
  return { label: t.night.hosting.cancel(), intent: { dismiss: true } };
}

/** Yes carries the night's id, so that an old question cannot affect a later night. */
function ask(
  request: Request,
  { id }: NightSession,
  question: string,
  verb: string,
  ...args: (string | number)[]
): Answer {
  const t = wordsFor(request);
  const yes = { command: 'night', args: [verb, id, ...args].map(String) };
  return show(request, question, confirmRow(t, yes, cancelButton(t)));
}

function hostPage(request: Request, { state }: NightSession): Answer {
  const t = wordsFor(request);
  const { hosting } = t.night;
  const menu: Picker = {
    command: 'night',
    args: ['remove'],
    placeholder: hosting.removeMenu(),
    from: 'members',
    selected: [],
    min: 1,
    max: 1,
  };
  return show(request, hosting.menu(), menu, [
    cancelButton(t),
    commandButton('night', ['skip'], { label: hosting.skip(), disabled: !canSkip(state) }),
    commandButton('night', ['end'], { label: hosting.end() }),
  ]);
}

function notYours(t: Catalogue, { state }: NightSession): string {
  const host = seatOf(state, state.hostId);
  return host ? t.night.hosting.notYours({ host: nameIn(t, host.player) }) : t.night.hosting.moderatorsOnly();
}

/** `args` are a verb and what its control carries. */
export function answerHost(request: Request, hall: Hall, session: NightSession, args: string[]): Answer {
  const t = wordsFor(request);
  const { hosting, refusal } = t.night;
  const { state } = session;
  const [verb, first = '', second = ''] = args;
  const isThisNight = first === String(session.id);
  const nameOf = (id: string): string => nameIn(t, peopleIn(state).get(id) ?? { id, name: '' });
  const round = roundNumber(state);

  function askAbout(action: HostAction): Answer {
    const isCostly = costsPlace(state, request.user.id, action);
    const askTo = (question: string, ...about: (string | number)[]): Answer => {
      const text = lines(question, isCostly && hosting.costsPlace());
      return ask(request, session, text, `${action.do}now`, ...about, ...(isCostly ? [WARNED] : []));
    };
    if (action.do === 'end') return askTo(hosting.askEnd());
    if (action.do === 'remove') {
      if (!isTakingPart(state, action.playerId)) return show(request, refusal.notHere());
      return askTo(hosting.askRemove({ name: nameOf(action.playerId) }), action.playerId);
    }
    if (!canSkip(state)) return show(request, hosting.nothingToSkip());
    return action.round === round ? askTo(hosting.askSkip({ round }), round) : show(request, refusal.roundOver());
  }

  function play(action: HostAction, done: string): Answer {
    if (!isThisNight) return show(request, refusal.over());
    // Play may have begun since the question was asked.
    if (args.at(-1) !== WARNED && costsPlace(state, request.user.id, action)) return askAbout(action);
    const verdict = act(request, hall, session, action);
    if (verdict.kind === 'repeat') return { ignore: true };
    if (verdict.kind !== 'played')
      return show(request, (verdict.kind === 'refused' && night.explain(verdict.refusal, t)) || refusal.over());
    return show(request, action.do === 'end' && !verdict.session.state.end ? t.night.endsAfterRound() : done);
  }

  if (!request.isOrganiser && request.user.id !== state.hostId) return { say: notYours(t, session) };
  switch (verb) {
    case 'host':
      return hostPage(request, session);
    case 'skip':
      return askAbout({ do: 'skip', round });
    case 'end':
      return askAbout({ do: 'end' });
    case 'remove':
      return askAbout({ do: 'remove', playerId: first });
    case 'skipnow': {
      const done = t.night.skipped({ round: Number(second) });
      // The answer to a second tap replaces the first answer, so it must also report success.
      if (isThisNight && wasSkipped(state, Number(second))) return show(request, done);
      return play({ do: 'skip', round: Number(second) }, done);
    }
    case 'endnow':
      return play({ do: 'end' }, hosting.ended());
    case 'removenow':
      if (isThisNight && state.removedIds.includes(second)) return show(request, hosting.removed());
      return play({ do: 'remove', playerId: second }, hosting.removed());
    default:
      return unknownControl(request);
  }
}

/**
 * Opens a night. An organiser's takes the place of a member's in the same transaction, so that nobody can open another
 * in between. If that one has begun, they are asked first, and `confirmedId` is the night that they were asked about.
 */
export function openNight(request: Request, hall: Hall, options: Options, confirmedId?: number): Answer {
  const t = wordsFor(request);
  const answer = startGame(request, hall, night, options);
  const running = 'taken' in answer && (answer.taken as NightSession);
  if (!running || !request.isOrganiser || !givesWay(running.state)) return answer;
  if (running.state.hasBegun && confirmedId !== running.id) {
    return ask(request, running, t.night.hosting.askReplace(), 'replace', options.rounds, options.teams ?? 0);
  }
  const opened = startGame(request, hall, night, options, undefined, running.id);
  const isAsked = confirmedId !== undefined && 'board' in opened;
  return isAsked ? { settled: t.night.hosting.replaced(), leadsTo: opened.board } : opened;
}
