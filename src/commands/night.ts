// `/night`: its definition, and where each subcommand and button leads.
import {
  ChannelType,
  InteractionContextType,
  SlashCommandBuilder,
  type SlashCommandSubcommandBuilder,
} from 'discord.js';
import { HEAT_SEATS } from '../games/crowd.ts';
import { night } from '../games/night/game.ts';
import { liveRound } from '../games/night/rules/rounds.ts';
import {
  DEFAULT_ROUNDS,
  MAX_ROUNDS,
  MAX_TEAMS,
  MIN_TEAMS,
  type NightTypes,
  type Options,
} from '../games/night/rules/state.ts';
import { helpPage } from '../games/night/view/help.ts';
import { farewell } from '../games/night/view/panels.ts';
import { type Catalogue, translatable, wordsFor } from '../language/catalogues.ts';
import { peopleIn } from '../referee/people.ts';
import type { Session } from '../referee/session.ts';
import type { Answer, Command, Definition, Hall, Request } from './command.ts';
import { answerHost, openNight } from './night/hosting.ts';
import { list, pressScheduled, schedule } from './night/schedule.ts';
import { openPanel, playAction, showGame } from './play.ts';

type NightSession = Session<NightTypes>;

const LONGEST_TYPED = 40;

function define(t: Catalogue): Definition {
  const words = t.night.command;
  const withOptions = (subcommand: SlashCommandSubcommandBuilder): SlashCommandSubcommandBuilder =>
    subcommand
      .addIntegerOption((rounds) =>
        rounds
          .setName('rounds')
          .setDescription(words.rounds({ rounds: DEFAULT_ROUNDS }))
          .setMinValue(1)
          .setMaxValue(MAX_ROUNDS),
      )
      .addIntegerOption((teams) =>
        teams.setName('teams').setDescription(words.teams()).setMinValue(MIN_TEAMS).setMaxValue(MAX_TEAMS),
      );
  const definition = new SlashCommandBuilder()
    .setName('night')
    .setDescription(words.night())
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM)
    .addSubcommand((start) => withOptions(start.setName('start').setDescription(words.start())))
    .addSubcommand((subcommand) => {
      subcommand.setName('schedule').setDescription(words.schedule());
      for (const name of ['day', 'time'] as const) {
        subcommand.addStringOption((text) =>
          text.setName(name).setDescription(words[name]()).setRequired(true).setMaxLength(LONGEST_TYPED),
        );
      }
      subcommand.addBooleanOption((weekly) => weekly.setName('weekly').setDescription(words.weekly()));
      subcommand.addChannelOption((channel) =>
        channel
          .setName('channel')
          .setDescription(words.channel())
          .addChannelTypes(ChannelType.GuildText, ChannelType.GuildVoice),
      );
      withOptions(subcommand);
      return subcommand.addBooleanOption((option) => option.setName('public').setDescription(words.public()));
    });
  for (const name of ['list', 'show', 'leave', 'skip', 'end', 'help'] as const) {
    definition.addSubcommand((subcommand) => subcommand.setName(name).setDescription(words[name]()));
  }
  return definition.toJSON();
}

/** No teams is 0. */
function withOptions(request: Request, rounds: number, teams: number, answer: (options: Options) => Answer): Answer {
  const t = wordsFor(request);
  const isWithin = (count: number, least: number, most: number): boolean =>
    Number.isInteger(count) && count >= least && count <= most;
  if (!isWithin(rounds, 1, MAX_ROUNDS)) return { say: t.night.badRounds({ most: MAX_ROUNDS }) };
  if (teams !== 0 && !isWithin(teams, MIN_TEAMS, MAX_TEAMS))
    return { say: t.night.badTeams({ least: MIN_TEAMS, most: MAX_TEAMS }) };
  return answer({ rounds, teams });
}

/**
 * Shows the current round's board, or the night's own between rounds. In heats it is the caller's pad, if they have one.
 * So it is for **Play** in any large round, since posting the board again would bury everyone's pads.
 */
function show(request: Request, hall: Hall, session: NightSession): Answer {
  const roundIds = liveRound(session.state);
  const ownId = roundIds.find((id) => hall.store.sessions.touchedAt(id, request.user.id) !== undefined);
  const round = hall.referee.get(ownId ?? roundIds[0] ?? session.id) ?? session;
  const isOnPads = round.heat > 0 || (request.message && round.roundOf && peopleIn(round.state).size > HEAT_SEATS);
  if (!isOnPads) return showGame(request, hall, round);
  const pad = round.game.crowd?.pad ?? '';
  if (ownId !== undefined) return { panel: pad, of: openPanel(request, hall, round, pad) };
  return request.message ? { panel: 'late', of: session } : showGame(request, hall, session);
}

function withNight(request: Request, hall: Hall, answer: (session: NightSession) => Answer): Answer {
  const session = hall.referee.find(night, 'channel', request.place, request.user.id);
  return session ? answer(session) : { say: wordsFor(request).night.noNight() };
}

export const nightCommand: Command = {
  ...translatable((t) => ({ definition: define(t) })),

  run(request, hall) {
    const { subcommand = '', place, user, options } = request;
    const t = wordsFor(request);
    if (subcommand === 'start' || subcommand === 'schedule') {
      const [rounds, teams] = [options.integer('rounds') ?? DEFAULT_ROUNDS, options.integer('teams') ?? 0];
      return withOptions(request, rounds, teams, (chosen) =>
        (subcommand === 'start' ? openNight : schedule)(request, hall, chosen),
      );
    }
    if (subcommand === 'list') return list(request, hall);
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

  press(request, args, hall) {
    const [verb, nightId, rounds, teams] = args;
    if (verb === 'replace') {
      return withOptions(request, Number(rounds), Number(teams), (chosen) =>
        openNight(request, hall, chosen, Number(nightId)),
      );
    }
    return (
      pressScheduled(request, args, hall) ??
      withNight(request, hall, (session) =>
        verb === 'round' ? show(request, hall, session) : answerHost(request, hall, session, args),
      )
    );
  },
};
