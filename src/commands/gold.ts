// `/gold`: its definition, and what each subcommand and button does.
import { SlashCommandBuilder, SlashCommandStringOption } from 'discord.js';
import { daily, gold } from '../games/gold/game.ts';
import { AXES, DIFFICULTIES, SIZES } from '../games/gold/rules/building.ts';
import { newestLive, targetOfGuess, targetOfQuit } from '../games/gold/rules/command-target.ts';
import type { HuntAction } from '../games/gold/rules/hunt.ts';
import type { HuntPress } from '../games/gold/view/board.ts';
import { helpView } from '../games/gold/view/help.ts';
import { type Catalogue, translatable, wordsFor } from '../language/catalogues.ts';
import { isPrivate } from '../referee/session.ts';
import type { Answer, Command, CommandRequest, Definition, Hall, Request } from './command.ts';
import { answerInGameMeant, type Playing, roomTyped, startRace } from './gold/contests.ts';
import { answerConfirmation, askToQuit, askToSkip, difficultyNamed, startHunt } from './gold/giving-up.ts';
import { unknownControl } from './pages.ts';
import { playAction, showGame, startGame } from './play.ts';

function difficultyOption(t: Catalogue, description: string): SlashCommandStringOption {
  const choices = DIFFICULTIES.map((name) => ({
    name: t.gold.command.difficultyChoice({ difficulty: t.gold.difficulty[name](), most: SIZES[name] - 1 }),
    value: name,
  }));
  return new SlashCommandStringOption().setName('difficulty').setDescription(description).addChoices(choices);
}

function goldDefinition(t: Catalogue): Definition {
  return new SlashCommandBuilder()
    .setName('gold')
    .setDescription(t.gold.command.gold())
    .addSubcommand((start) =>
      start
        .setName('start')
        .setDescription(t.gold.command.start())
        .addStringOption(difficultyOption(t, t.gold.command.difficulty()))
        .addStringOption((option) => option.setName('id').setDescription(t.gold.command.id()).setMaxLength(40))
        .addBooleanOption((option) => option.setName('team').setDescription(t.gold.command.team())),
    )
    .addSubcommand((guessing) => {
      // No range here: it depends on the hunt, and the bot's own explanation says which applies.
      for (const axis of AXES) {
        guessing.addIntegerOption((option) =>
          option.setName(axis).setDescription(t.gold.command.axis({ axis })).setRequired(true),
        );
      }
      return guessing.setName('guess').setDescription(t.gold.command.guess());
    })
    .addSubcommand((command) => command.setName('daily').setDescription(t.gold.command.daily()))
    .addSubcommand((race) =>
      race
        .setName('race')
        .setDescription(t.race.command.race())
        .addStringOption(difficultyOption(t, t.race.command.difficulty())),
    )
    .addSubcommand((command) => command.setName('show').setDescription(t.gold.command.show()))
    .addSubcommand((command) => command.setName('quit').setDescription(t.gold.command.quit()))
    .addSubcommand((command) => command.setName('help').setDescription(t.gold.command.help()))
    .toJSON();
}

function guess(request: CommandRequest, hall: Hall, { hunts }: Playing): Answer {
  const [x, y, z] = roomTyped(request);
  const action: HuntAction = { kind: 'guess', x, y, z };
  const target = targetOfGuess(hunts, request.user.id, [x, y, z]);
  if (target.kind === 'play') return playAction(request, hall, target.hunt.session, action);
  if (target.kind === 'begin') return startGame(request, hall, gold, {}, action);
  if (hall.store.sessions.wasPlayed(request.id)) return { ignore: true };
  return { say: wordsFor(request).gold.notPlayed[target.kind]() };
}

function playDaily(request: Request, hall: Hall): Answer {
  const latest = hall.referee.latestOf(daily, request.place.scope, request.user.id);
  const today = hall.store.servers.calendar(request.place.scope).dayAt(hall.now());
  // Today's finished board is shown again, with its Share button.
  if (latest && latest.state.day >= today) return showGame(request, hall, latest);
  return startGame(request, hall, daily, {});
}

function noHunt(request: Request, { referee }: Hall): Answer {
  const t = wordsFor(request);
  const hasDaily = referee.find(daily, 'private', request.place, request.user.id);
  return { say: hasDaily ? t.gold.dailyElsewhere() : t.gold.noHunt() };
}

/** A private hunt is shown even when it is over, so that it can still be shared, from any channel. */
function show(request: Request, hall: Hall, { hunts }: Playing): Answer {
  const live = newestLive(hunts);
  if (live) return showGame(request, hall, live.session);
  const latest = hall.referee.latestOf(gold, request.place.scope, request.user.id);
  const mayBeShared = latest && isPrivate(latest) && !hall.store.boards.showing(latest.id, 'share');
  return mayBeShared ? showGame(request, hall, latest) : noHunt(request, hall);
}

function quit(request: Request, hall: Hall, { hunts, duels }: Playing): Answer {
  const target = targetOfQuit(hunts, request.user.id);
  if (!target) return noHunt(request, hall);
  const isInDuel = duels.length > 0;
  if (target.asksFirst || target.hunt.isElsewhere || isInDuel) return askToQuit(request, hall, target.hunt, isInDuel);
  return playAction(request, hall, target.hunt.session, { kind: 'quit' });
}

export const goldCommand: Command = {
  ...translatable((t) => ({ definition: goldDefinition(t) })),

  run(request, hall) {
    const { options } = request;
    switch (request.subcommand) {
      case 'start':
        return startHunt(request, hall, {
          difficulty: difficultyNamed(options.string('difficulty')),
          gameId: options.string('id'),
          isTeam: options.boolean('team'),
        });
      case 'guess':
        return answerInGameMeant(request, hall, guess);
      case 'daily':
        return playDaily(request, hall);
      case 'race':
        return startRace(request, hall, difficultyNamed(options.string('difficulty')));
      case 'show':
        return answerInGameMeant(request, hall, show);
      case 'quit':
        return answerInGameMeant(request, hall, quit);
      default:
        return { page: helpView(wordsFor(request)), to: 'caller' };
    }
  },

  press(request, args, hall) {
    switch (args[0] as HuntPress | 'daily') {
      case 'begin':
        return startHunt(request, hall, {
          difficulty: difficultyNamed(args[1]),
          isTeam: args[2] === 'team',
          gameId: args[3],
        });
      case 'daily':
        return playDaily(request, hall);
      case 'skip':
        return askToSkip(request, hall, Number(args[1]));
      case 'switch':
      case 'quit':
      case 'quitForToday':
        return answerConfirmation(request, hall, args);
      default:
        return unknownControl(request);
    }
  },
};
