import { SlashCommandBuilder, type SlashCommandSubcommandBuilder } from 'discord.js';
import { type DungeonTypes, dungeon } from '../games/dungeon/game.ts';
import { shippedMaps } from '../games/dungeon/maps/files.ts';
import { LEVELS } from '../games/dungeon/rules/bot.ts';
import { PLANS, SIZES } from '../games/dungeon/rules/generate.ts';
import { DIRECTIONS } from '../games/dungeon/rules/grid.ts';
import { MAX_SEATS } from '../games/dungeon/rules/map.ts';
import { type Action, DEFAULT_OPTIONS, MODES, type Options, raiderOf } from '../games/dungeon/rules/state.ts';
import { purseOf } from '../games/dungeon/view/controller.ts';
import { HELP } from '../games/dungeon/view/help.ts';
import { COMPASS } from '../games/dungeon/view/pad.ts';
import { nameOf } from '../games/dungeon/view/words.ts';
import type { Session } from '../referee/session.ts';
import type { Answer, Command, CommandRequest, Hall } from './command.ts';
import { connect } from './dungeon/connect.ts';
import { startFromFile } from './dungeon/map-upload.ts';
import { explained, playAction, showGame, startGame } from './play.ts';

type RaidSession = Session<DungeonTypes>;

const NO_RAID = 'There is no raid in this channel. `/dungeon start` opens one.';
const MAX_BOTS = MAX_SEATS - 1;

function defineStart(start: SlashCommandSubcommandBuilder): SlashCommandSubcommandBuilder {
  const choice = (name: string, description: string, choices: { name: string; value: string }[]): unknown =>
    start.addStringOption((option) => option.setName(name).setDescription(description).addChoices(choices));
  choice('mode', 'How the raid is won (default: race)', [
    { name: 'race: the first one out wins', value: 'race' },
    { name: 'team: pool your gold, and get out in time', value: 'team' },
  ]);
  choice(
    'size',
    'The size of a fresh dungeon (default: medium)',
    SIZES.map((size) => ({ name: `${size}: up to ${PLANS[size].seats} raiders`, value: size })),
  );
  start.addIntegerOption((bots) =>
    bots.setName('bots').setDescription('How many bots take a seat (default: 2)').setMinValue(0).setMaxValue(MAX_BOTS),
  );
  choice(
    'level',
    'How good the bots are (default: normal)',
    LEVELS.map((level) => ({ name: level, value: level })),
  );
  start.addBooleanOption((fog) => fog.setName('fog').setDescription('Show only what raiders have seen (default: on)'));
  choice(
    'map',
    'A drawn map, in place of a fresh dungeon',
    [...shippedMaps()].map(([key, map]) => ({ name: `${key}: ${map.name}`, value: key })),
  );
  start.addAttachmentOption((file) => file.setName('file').setDescription('A map file of your own (unranked)'));
  return start.setName('start').setDescription('Open a lobby in this channel');
}

const definition = new SlashCommandBuilder()
  .setName('dungeon')
  .setDescription('Dungeon of Dooom: grab the gold and get out, in real time')
  .addSubcommand(defineStart)
  .addSubcommand((join) => join.setName('join').setDescription("Join this channel's raid"))
  .addSubcommand((move) =>
    move
      .setName('move')
      .setDescription('Take a step')
      .addStringOption((direction) =>
        direction
          .setName('direction')
          .setDescription('Which way')
          .setRequired(true)
          .addChoices(DIRECTIONS.map((value) => ({ name: COMPASS[value].label.toLowerCase(), value }))),
      ),
  )
  .addSubcommand((look) => look.setName('look').setDescription('Look around you, with a controller of your own'))
  .addSubcommand((pickup) => pickup.setName('pickup').setDescription('Pick up the gold you stand on'))
  .addSubcommand((hello) => hello.setName('hello').setDescription('How much gold you still need'))
  .addSubcommand((id) => id.setName('id').setDescription('Your seat number and token'))
  .addSubcommand((map) => map.setName('map').setDescription('The map, with every raider on it'))
  .addSubcommand((show) => show.setName('show').setDescription('Bring the board back down'))
  .addSubcommand((quit) => quit.setName('quit').setDescription('Leave the raid; once it has begun, that is a loss'))
  .addSubcommand((own) => own.setName('connect').setDescription('Get a code that seats your own program in the raid'))
  .addSubcommand((help) => help.setName('help').setDescription('How to play'))
  .toJSON();

/** The options of `/dungeon start`, or what is wrong with them. */
export function readOptions({ options }: CommandRequest): Options | string {
  const mode = MODES.find((each) => each === (options.string('mode') ?? DEFAULT_OPTIONS.mode));
  const size = SIZES.find((each) => each === (options.string('size') ?? DEFAULT_OPTIONS.size));
  const level = LEVELS.find((each) => each === (options.string('level') ?? DEFAULT_OPTIONS.level));
  const bots = options.integer('bots') ?? DEFAULT_OPTIONS.bots;
  const mapKey = options.string('map');
  const map = mapKey === undefined ? undefined : shippedMaps().get(mapKey);
  if (!mode || !size || !level) return 'Pick the mode, size and level from the lists that Discord offers.';
  if (!Number.isInteger(bots) || bots < 0 || bots > MAX_BOTS) return `A raid can have 0 to ${MAX_BOTS} bots.`;
  if (mapKey !== undefined && !map) return `There is no such map. Try ${[...shippedMaps().keys()].join(', ')}.`;
  if (map && options.string('size')) return 'A drawn map has a size of its own: choose `size` or `map`, not both.';
  return { mode, size, level, bots, fog: options.boolean('fog') ?? DEFAULT_OPTIONS.fog, ...(map && { map }) };
}

/** Steps are answered with the private controller, so that typing them does not bury the channel in boards. */
function play(request: CommandRequest, hall: Hall, session: RaidSession, action: Action): Answer {
  return playAction(request, hall, session, action, (played) => {
    if (played.state.phase === 'over') return { board: played };
    if (played.state.phase === 'raid') return { panel: 'look', of: played };
    return { say: 'You are in the party. Anyone in it can press **Start**.' };
  });
}

function quit(request: CommandRequest, hall: Hall, session: RaidSession): Answer {
  const say = session.state.phase === 'lobby' ? 'You have left the party.' : 'You have left the raid. It is a loss.';
  return playAction(request, hall, session, { do: 'leave' }, () => ({ say }));
}

function aboutCaller({ subcommand, user }: CommandRequest, { state }: RaidSession): Answer {
  const raider = raiderOf(state, user.id);
  if (!raider) return explained(dungeon, { reason: 'notSeated' });
  if (subcommand === 'id') return { say: `You are ${nameOf(raider)}, in seat **${raider.seat}**.` };
  if (state.phase === 'lobby') return explained(dungeon, { reason: 'notBegun' });
  return raider.escapedAt === undefined
    ? { say: purseOf(state, raider) }
    : explained(dungeon, { reason: 'alreadyOut' });
}

function inRaid(request: CommandRequest, hall: Hall, session: RaidSession): Answer {
  const { subcommand } = request;
  switch (subcommand) {
    case 'join':
    case 'pickup':
      return play(request, hall, session, { do: subcommand });
    case 'move': {
      const to = DIRECTIONS.find((direction) => direction === request.options.string('direction'));
      return to ? play(request, hall, session, { do: 'move', to }) : { say: 'Move north, south, east or west.' };
    }
    case 'look':
    case 'map':
      return { panel: subcommand, of: session };
    case 'hello':
    case 'id':
      return aboutCaller(request, session);
    case 'quit':
      return quit(request, hall, session);
    default:
      return showGame(request, hall, session);
  }
}

export const dungeonCommand: Command = {
  definition,
  run(request, hall) {
    if (request.subcommand === 'help') return { page: HELP, to: 'caller' };
    if (request.subcommand === 'start') {
      const options = readOptions(request);
      if (typeof options === 'string') return { say: options };
      const file = request.options.attachment('file');
      return file ? startFromFile(request, hall, options, file) : startGame(request, hall, dungeon, options);
    }
    const session = hall.referee.find(dungeon, 'channel', request.place, request.user.id);
    if (request.subcommand === 'connect') return connect(request, hall, session?.id, NO_RAID);
    return session ? inRaid(request, hall, session) : { say: NO_RAID };
  },
};
