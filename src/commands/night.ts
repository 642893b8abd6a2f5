// `/night`: its definition, and what each subcommand and button does.
import { InteractionContextType, SlashCommandBuilder } from 'discord.js';
import { confirmRow } from '../games/confirm.ts';
import { night } from '../games/night/game.ts';
import { canSkip, liveRound, wasSkipped } from '../games/night/rules/rounds.ts';
import { type Action, DEFAULT_ROUNDS, MAX_ROUNDS, type NightTypes, roundNumber } from '../games/night/rules/state.ts';
import { helpPage } from '../games/night/view/help.ts';
import { farewell } from '../games/night/view/panels.ts';
import { titleAndColor } from '../games/night/view/words.ts';
import { seatOf } from '../games/table/seats.ts';
import type { Button, View } from '../games/view.ts';
import { nameIn } from '../games/words.ts';
import { type Catalogue, translatable, wordsFor } from '../language/catalogues.ts';
import type { Session } from '../referee/session.ts';
import type { Answer, Command, CommandRequest, Definition, Hall, Request } from './command.ts';
import { commandButton, unknownControl } from './pages.ts';
import { act, playAction, showGame, startGame } from './play.ts';

type NightSession = Session<NightTypes>;

function define(t: Catalogue): Definition {
  const words = t.night.command;
  const definition = new SlashCommandBuilder()
    .setName('night')
    .setDescription(words.night())
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM)
    .addSubcommand((start) =>
      start
        .setName('start')
        .setDescription(words.start())
        .addIntegerOption((rounds) =>
          rounds
            .setName('rounds')
            .setDescription(words.rounds({ rounds: DEFAULT_ROUNDS }))
            .setMinValue(1)
            .setMaxValue(MAX_ROUNDS),
        ),
    );
  for (const name of ['show', 'leave', 'skip', 'end', 'help'] as const) {
    definition.addSubcommand((subcommand) => subcommand.setName(name).setDescription(words[name]()));
  }
  return definition.toJSON();
}

/**
 * Skips a round or ends the night, after a confirmation. `args` are a verb and, for a confirm button, the night's id
 * and the round's number, so that an old button cannot affect a later round.
 */
function answerHost(request: Request, hall: Hall, session: NightSession, args: string[]): Answer {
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

function start(request: CommandRequest, hall: Hall): Answer {
  const rounds = request.options.integer('rounds') ?? DEFAULT_ROUNDS;
  if (!Number.isInteger(rounds) || rounds < 1 || rounds > MAX_ROUNDS) {
    return { say: wordsFor(request).night.badRounds({ most: MAX_ROUNDS }) };
  }
  return startGame(request, hall, night, { rounds });
}

/** Shows the current round's board, or the night's own between rounds. */
function show(request: Request, hall: Hall, session: Session<NightTypes>): Answer {
  const roundId = liveRound(session.state);
  const round = roundId === null ? undefined : hall.referee.get(roundId);
  return showGame(request, hall, round ?? session);
}

function withNight(request: Request, hall: Hall, answer: (session: Session<NightTypes>) => Answer): Answer {
  const session = hall.referee.find(night, 'channel', request.place, request.user.id);
  return session ? answer(session) : { say: wordsFor(request).night.noNight() };
}

export const nightCommand: Command = {
  ...translatable((t) => ({ definition: define(t) })),

  run(request, hall) {
    const { subcommand = '', place, user } = request;
    const t = wordsFor(request);
    if (subcommand === 'start') return start(request, hall);
    if (subcommand === 'help') {
      const { gamesOff } = hall.store.servers.settings(place.scope);
      const gamesOn = hall.games.filter(({ id }) => !gamesOff.includes(id));
      return { page: helpPage(t, gamesOn), to: 'caller' };
    }
    return withNight(request, hall, (session) => {
      if (subcommand === 'show') return show(request, hall, session);
      if (subcommand !== 'leave') return answerHost(request, hall, session, [subcommand]);
      return playAction(request, hall, session, { do: 'leave' }, ({ state }) => ({ say: farewell(t, state, user.id) }));
    });
  },

  press: (request, args, hall) =>
    withNight(request, hall, (session) =>
      args[0] === 'round' ? show(request, hall, session) : answerHost(request, hall, session, args),
    ),
};
