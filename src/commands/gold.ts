import { SlashCommandBuilder } from 'discord.js';
import { dayOf } from '../games/calendar.ts';
import { daily } from '../games/gold/daily.ts';
import { gold } from '../games/gold/game.ts';
import { AXES, DIFFICULTIES, SIZES } from '../games/gold/rules/building.ts';
import { huntToQuit, lastTouched, type OpenHunt } from '../games/gold/rules/choosing.ts';
import type { HuntAction } from '../games/gold/rules/hunt.ts';
import type { HuntTypes } from '../games/gold/rules/lifetime.ts';
import { helpView } from '../games/gold/view/help.ts';
import { translatable, wordsFor } from '../language/catalogues.ts';
import type { Session } from '../referee/session.ts';
import type { Answer, Command, CommandRequest, Hall, Request } from './command.ts';
import { playAction, showGame, startGame } from './play.ts';

function openHunts({ place, user }: Request, { referee, store }: Hall): (OpenHunt & { session: Session<HuntTypes> })[] {
  const sessions: (Session<HuntTypes> | undefined)[] = [
    referee.find(gold, 'player', place, user.id),
    referee.find(daily, 'private', place, user.id),
    referee.find(gold, 'channel', place, user.id),
  ];
  return sessions
    .filter((session) => session !== undefined)
    .map((session) => ({
      session,
      isDaily: session.game.id === daily.id,
      touchedAt: store.sessions.touchedAt(session.id, user.id),
    }));
}

function guess(request: CommandRequest, hall: Hall): Answer {
  const coordinate = (axis: string): number => request.options.integer(axis) ?? Number.NaN;
  const action: HuntAction = { kind: 'guess', x: coordinate('x'), y: coordinate('y'), z: coordinate('z') };
  const hunt = lastTouched(openHunts(request, hall))?.session;
  return hunt ? playAction(request, hall, hunt, action) : startGame(request, hall, gold, {}, action);
}

function playDaily(request: Request, hall: Hall): Answer {
  const latest = hall.referee.latestOf(daily, request.place.scope, request.user.id);
  // Today's finished board comes back, with its Share button.
  if (latest?.state.day === dayOf(hall.now())) return showGame(request, hall, latest);
  return startGame(request, hall, daily, {});
}

export const goldCommand: Command = {
  ...translatable((t) => ({
    definition: new SlashCommandBuilder()
      .setName('gold')
      .setDescription(t.gold.command.gold())
      .addSubcommand((start) =>
        start
          .setName('start')
          .setDescription(t.gold.command.start())
          .addStringOption((option) =>
            option
              .setName('difficulty')
              .setDescription(t.gold.command.difficulty())
              .addChoices(
                DIFFICULTIES.map((name) => ({
                  name: t.gold.command.difficultyChoice({
                    difficulty: t.gold.difficulty[name](),
                    most: SIZES[name] - 1,
                  }),
                  value: name,
                })),
              ),
          )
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
      .addSubcommand((command) => command.setName('show').setDescription(t.gold.command.show()))
      .addSubcommand((command) => command.setName('quit').setDescription(t.gold.command.quit()))
      .addSubcommand((command) => command.setName('help').setDescription(t.gold.command.help()))
      .toJSON(),
  })),

  run(request, hall) {
    const { options } = request;
    const t = wordsFor(request);
    switch (request.subcommand) {
      case 'start':
        return startGame(request, hall, gold, {
          difficulty: DIFFICULTIES.find((name) => name === options.string('difficulty')),
          gameId: options.string('id'),
          isTeam: options.boolean('team'),
        });
      case 'guess':
        return guess(request, hall);
      case 'daily':
        return playDaily(request, hall);
      case 'show': {
        const hunt = lastTouched(openHunts(request, hall))?.session;
        return hunt ? showGame(request, hall, hunt) : { say: t.gold.noHunt() };
      }
      case 'quit': {
        const hunt = huntToQuit(openHunts(request, hall))?.session;
        return hunt ? playAction(request, hall, hunt, { kind: 'quit' }) : { say: t.gold.noHunt() };
      }
      default:
        return { page: helpView(t), to: 'caller' };
    }
  },
};
