import { InteractionContextType, SlashCommandBuilder } from 'discord.js';
import { night } from '../games/night/game.ts';
import { liveRound } from '../games/night/rules/programme.ts';
import { DEFAULT_ROUNDS, MAX_ROUNDS, type NightTypes } from '../games/night/rules/state.ts';
import { helpPage } from '../games/night/view/help.ts';
import { farewell } from '../games/night/view/panels.ts';
import { type Catalogue, translatable, wordsFor } from '../language/catalogues.ts';
import type { Session } from '../referee/session.ts';
import type { Answer, Command, CommandRequest, Definition, Hall, Request } from './command.ts';
import { answerHost } from './night/hosting.ts';
import { playAction, showGame, startGame } from './play.ts';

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
