import { SlashCommandBuilder } from 'discord.js';
import { dayOf } from '../games/calendar.ts';
import { daily } from '../games/gold/daily.ts';
import { gold } from '../games/gold/game.ts';
import { AXES, DIFFICULTIES, SIZES } from '../games/gold/rules/building.ts';
import type { HuntAction } from '../games/gold/rules/hunt.ts';
import type { HuntTypes } from '../games/gold/shared.ts';
import { GOLD_COLOR } from '../games/gold/view/board.ts';
import type { View } from '../games/view.ts';
import type { Session } from '../referee/session.ts';
import type { Answer, Command, CommandRequest, Hall, Request } from './command.ts';
import { playAction, showGame, startGame } from './play.ts';

const NO_HUNT: Answer = { say: 'You have no hunt going here. `/gold start` begins one.' };

const HELP: View = {
  title: "💰 How to play Pot O' Gold",
  color: GOLD_COLOR,
  text: [
    "A leprechaun's gold lies in one room of a building, at some x, y and z. You have 200 seconds to find it, and each try takes 10. No real clock runs, so think as long as you like.",
    'After a miss the detector reads `1000 × (1 − distance / (100√3))`: the nearer in a straight line, the closer to 1000. On smaller buildings their size replaces the 100.',
    'Each win leaves you one try fewer next time, and each loss one more (4 to 40).',
  ].join('\n\n'),
  sections: [
    {
      heading: 'Commands',
      text: [
        '`/gold start` begins a hunt. Add a `difficulty`, a game `id` to replay, or `team` to share the tries with the channel.',
        '`/gold guess x y z`, or the **Guess** button, tries a room.',
        '`/gold daily` is the private hunt of the day.',
        '`/gold show` brings your board back down.',
        '`/gold quit` gives up. After a guess that is a loss, and earns no extra try.',
      ].join('\n'),
    },
    { heading: 'Tip', text: 'Change one number at a time, and see which way the signal moves.' },
  ],
  rows: [
    [{ label: 'Start a hunt', emoji: '💰', style: 'primary', intent: { command: 'help', args: ['play', gold.id] } }],
  ],
};

/** Of the hunts open to the caller here, the one they last touched. */
function currentHunt({ place, user }: Request, hall: Hall, withDaily = true): Session<HuntTypes> | undefined {
  const { referee, store } = hall;
  const hunts: (Session<HuntTypes> | undefined)[] = [
    referee.find(gold, 'player', place, user.id),
    withDaily ? referee.find(daily, 'private', place, user.id) : undefined,
    referee.find(gold, 'channel', place, user.id),
  ];
  const touchedAt = (hunt: Session): number => store.sessions.touchedAt(hunt.id, user.id) ?? 0;
  return hunts.filter((hunt) => hunt !== undefined).sort((a, b) => touchedAt(b) - touchedAt(a))[0];
}

function guess(request: CommandRequest, hall: Hall): Answer {
  const coordinate = (axis: string): number => request.options.integer(axis) ?? Number.NaN;
  const action: HuntAction = { kind: 'guess', x: coordinate('x'), y: coordinate('y'), z: coordinate('z') };
  const hunt = currentHunt(request, hall);
  return hunt ? playAction(request, hall, hunt, action) : startGame(request, hall, gold, {}, action);
}

function playDaily(request: Request, hall: Hall): Answer {
  const latest = hall.referee.latestOf(daily, request.place.scope, request.user.id);
  // Today's finished board comes back, with its Share button.
  if (latest?.state.day === dayOf(hall.now())) return showGame(request, hall, latest);
  return startGame(request, hall, daily, {});
}

export const goldCommand: Command = {
  definition: new SlashCommandBuilder()
    .setName('gold')
    .setDescription("Pot O' Gold: find the leprechaun's gold with a detector")
    .addSubcommand((start) =>
      start
        .setName('start')
        .setDescription('Begin a hunt')
        .addStringOption((option) =>
          option
            .setName('difficulty')
            .setDescription('The size of the building (default: classic)')
            .addChoices(DIFFICULTIES.map((name) => ({ name: `${name} (0 to ${SIZES[name] - 1})`, value: name }))),
        )
        .addStringOption((option) => option.setName('id').setDescription('A game ID to replay').setMaxLength(40))
        .addBooleanOption((option) => option.setName('team').setDescription('Share the tries with the whole channel')),
    )
    .addSubcommand((guessing) => {
      // No range here: it depends on the hunt, and the bot's own explanation says which applies.
      for (const axis of AXES) {
        guessing.addIntegerOption((option) =>
          option.setName(axis).setDescription(`The room's ${axis}, 0 to 99 in a classic hunt`).setRequired(true),
        );
      }
      return guessing.setName('guess').setDescription('Try a room, starting a hunt if you have none');
    })
    .addSubcommand((command) => command.setName('daily').setDescription("Play the day's hunt, in private"))
    .addSubcommand((command) => command.setName('show').setDescription('Bring your board back down'))
    .addSubcommand((command) => command.setName('quit').setDescription('Give up your hunt'))
    .addSubcommand((command) => command.setName('help').setDescription('How to play'))
    .toJSON(),

  run(request, hall) {
    const { options } = request;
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
        const hunt = currentHunt(request, hall);
        return hunt ? showGame(request, hall, hunt) : NO_HUNT;
      }
      case 'quit': {
        // The daily hunt cannot be had again, so it is given up only when the caller has touched no other.
        const here = currentHunt(request, hall, false);
        const isTheirs = here && hall.store.sessions.touchedAt(here.id, request.user.id) !== undefined;
        const hunt = isTheirs ? here : currentHunt(request, hall);
        return hunt ? playAction(request, hall, hunt, { kind: 'quit' }) : NO_HUNT;
      }
      default:
        return { page: HELP, to: 'caller' };
    }
  },
};
