// Skipping a round and ending the night. A yes names the night and the round that its question was about.
import { confirmRow } from '../../games/confirm.ts';
import { night } from '../../games/night/game.ts';
import { canSkip, wasSkipped } from '../../games/night/rules/programme.ts';
import { type Action, type NightTypes, roundNumber } from '../../games/night/rules/state.ts';
import { titleAndColor } from '../../games/night/view/look.ts';
import { seatOf } from '../../games/table/seats.ts';
import type { Button, View } from '../../games/view.ts';
import { nameIn } from '../../games/words.ts';
import { type Catalogue, wordsFor } from '../../language/catalogues.ts';
import type { Session } from '../../referee/session.ts';
import type { Answer, Hall, Request } from '../command.ts';
import { commandButton, unknownControl } from '../pages.ts';
import { act } from '../play.ts';

type NightSession = Session<NightTypes>;

/**
 * Skips a round or ends the night, after a confirmation. `args` are a verb and, for a confirm button, the night's id
 * and the round's number, so that an old button cannot affect a later round.
 */
export function answerHost(request: Request, hall: Hall, session: NightSession, args: string[]): Answer {
  const t = wordsFor(request);
  const { state } = session;
  const [verb, nightId, round] = args;
  const show = (text: string, ...rows: Button[][]): Answer => {
    const page: View = { ...titleAndColor(t), text, rows };
    return { page, to: request.message?.isPrivate ? 'inPlace' : 'caller' };
  };
  const cancel: Button = { label: t.night.hosting.cancel(), intent: { dismiss: true } };
  const ask = (question: string, yes: string): Answer => {
    const intent = { command: 'night', args: [yes, String(session.id), String(roundNumber(state))] };
    return show(question, confirmRow(t, intent, cancel));
  };
  function play(action: Action, done: string): Answer {
    if (nightId !== String(session.id)) return show(t.night.refusal.over());
    const verdict = act(request, hall, session, action);
    if (verdict.kind === 'repeat') return { ignore: true };
    if (verdict.kind === 'played') return show(done);
    return show((verdict.kind === 'refused' && night.explain(verdict.refusal, t)) || t.night.refusal.over());
  }

  if (!request.isModerator && request.user.id !== state.hostId) return { say: hostOnlyMessage(t, session) };
  switch (verb) {
    case 'host':
      return show(t.night.hosting.menu(), [
        cancel,
        commandButton('night', ['skip'], { label: t.night.hosting.skip(), disabled: !canSkip(state) }),
        commandButton('night', ['end'], { label: t.night.hosting.end() }),
      ]);
    case 'skip':
      if (!canSkip(state)) return show(t.night.hosting.nothingToSkip());
      return ask(t.night.hosting.askSkip({ round: roundNumber(state) }), 'skipnow');
    case 'end':
      return ask(t.night.hosting.askEnd(), 'endnow');
    case 'skipnow': {
      const done = t.night.skipped({ round: Number(round) });
      // The answer to a second tap replaces the first answer, so it must also report success.
      if (nightId === String(session.id) && wasSkipped(state, Number(round))) return show(done);
      return play({ do: 'skip', round: Number(round) }, done);
    }
    case 'endnow':
      return play({ do: 'end' }, t.night.hosting.ended());
    default:
      return unknownControl(request);
  }
}

function hostOnlyMessage(t: Catalogue, { state }: NightSession): string {
  const host = seatOf(state, state.hostId);
  return t.night.hosting.notYours({ host: host ? nameIn(t, host.player) : t.common.someone() });
}
