// `/dungeon`: its definition, and what each subcommand does.
import { SlashCommandBuilder, type SlashCommandSubcommandBuilder } from 'discord.js';
import { type DungeonTypes, dungeon } from '../games/dungeon/game.ts';
import { shippedMaps } from '../games/dungeon/maps/files.ts';
import { DIRECTIONS } from '../games/dungeon/rules/grid.ts';
import { chooseOptions, MAX_BOTS } from '../games/dungeon/rules/options.ts';
import { PLANS, SIZES } from '../games/dungeon/rules/plans.ts';
import { isInside, phaseOf } from '../games/dungeon/rules/queries.ts';
import { knownRaid } from '../games/dungeon/rules/sight.ts';
import { LEVELS } from '../games/dungeon/rules/skills.ts';
import { type Action, MODES } from '../games/dungeon/rules/state.ts';
import { whatYouNeed, whoYouAre } from '../games/dungeon/view/controller.ts';
import { helpPage } from '../games/dungeon/view/help.ts';
import { farewell } from '../games/dungeon/view/leaving.ts';
import { mapTitle } from '../games/dungeon/view/words.ts';
import { seatOf } from '../games/table/seats.ts';
import { codeBlock, lengthOfTime, lines, timestamp } from '../games/words.ts';
import { type Catalogue, translatable, wordsFor } from '../language/catalogues.ts';
import { showAddress } from '../protocol/wire.ts';
import type { Session } from '../referee/session.ts';
import type { Answer, Command, CommandRequest, Definition, Hall, Request } from './command.ts';
import { startFromFile } from './dungeon/map-upload.ts';
import { leaveGame, openPanel, playAction, showGame, startGame } from './play.ts';

const WITHOUT_OPTIONS = ['look', 'pickup', 'hello', 'id', 'map', 'show', 'quit', 'connect', 'help'] as const;

function defineStart(t: Catalogue, start: SlashCommandSubcommandBuilder): SlashCommandSubcommandBuilder {
  const { option, choice } = t.dungeonCommand;
  const addList = (name: keyof typeof option, choices: { name: string; value: string }[]): unknown =>
    start.addStringOption((list) => list.setName(name).setDescription(option[name]()).addChoices(choices));
  addList(
    'mode',
    MODES.map((value) => ({ name: choice[value](), value })),
  );
  addList(
    'size',
    SIZES.map((value) => ({ name: choice[value]({ seats: PLANS[value].seats }), value })),
  );
  start.addIntegerOption((bots) =>
    bots.setName('bots').setDescription(option.bots()).setMinValue(0).setMaxValue(MAX_BOTS),
  );
  addList(
    'level',
    LEVELS.map((value) => ({ name: choice[value](), value })),
  );
  start.addBooleanOption((fog) => fog.setName('fog').setDescription(option.fog()));
  addList(
    'map',
    [...shippedMaps()].map(([value, map]) => ({ name: `${value}: ${mapTitle(t, map.name)}`, value })),
  );
  start.addAttachmentOption((file) => file.setName('file').setDescription(option.file()));
  return start.addBooleanOption((classic) => classic.setName('classic').setDescription(option.classic()));
}

function defineDungeon(t: Catalogue): Definition {
  const { description, subcommand, option, choice } = t.dungeonCommand;
  const named = (
    name: keyof typeof subcommand,
    builder: SlashCommandSubcommandBuilder,
  ): SlashCommandSubcommandBuilder => builder.setName(name).setDescription(subcommand[name]());
  const command = new SlashCommandBuilder()
    .setName('dungeon')
    .setDescription(description())
    .addSubcommand((start) => defineStart(t, named('start', start)))
    .addSubcommand((join) => named('join', join))
    .addSubcommand((move) =>
      named('move', move).addStringOption((direction) =>
        direction
          .setName('direction')
          .setDescription(option.direction())
          .setRequired(true)
          .addChoices(DIRECTIONS.map((value) => ({ name: choice[value](), value }))),
      ),
    );
  for (const name of WITHOUT_OPTIONS) command.addSubcommand((builder) => named(name, builder));
  return command.toJSON();
}

function connect(request: Request, { programPort, now }: Hall, session: Session<DungeonTypes> | undefined): Answer {
  const t = wordsFor(request);
  const { connect: words, noRaid } = t.dungeonCommand;
  if (!programPort) return { say: words.switchedOff() };
  if (!session) return { say: noRaid() };
  // A heat admits no newcomer, so the code would be refused.
  if (session.state.options.isHeat) return { say: t.table.refusal.tooLate() };
  const { code, expiresAt } = programPort.invite(session.id, request.user);
  const { host, port } = programPort.address;
  return {
    say: lines(
      words.address({ address: showAddress(host, port) }),
      codeBlock([`JOIN ${code}`]),
      words.terminal(),
      codeBlock([`goldhall dungeon join --host ${host} --port ${port} --code ${code}`]),
      words.terms({ wait: lengthOfTime(t, expiresAt - now()), at: timestamp(expiresAt, 't') }),
      !session.state.hasBegun && words.onlyWatching(),
    ),
  };
}

type RaidSession = Session<DungeonTypes>;

function start(request: CommandRequest, hall: Hall): Answer {
  const { options: asked } = request;
  const file = asked.attachment('file');
  const choices = {
    mode: asked.string('mode'),
    size: asked.string('size'),
    level: asked.string('level'),
    bots: asked.integer('bots'),
    fog: asked.boolean('fog'),
    classic: asked.boolean('classic'),
    map: asked.string('map'),
    hasFile: file !== undefined,
  };
  const options = chooseOptions(choices, shippedMaps());
  if (typeof options === 'string') {
    const maps = wordsFor(request).list([...shippedMaps().keys()]);
    return { say: wordsFor(request).dungeonCommand.badChoice[options]({ maxBots: MAX_BOTS, maps }) };
  }
  return file ? startFromFile(request, hall, options, file) : startGame(request, hall, dungeon, options);
}

/** Steps are answered with the private controller, so that typing them does not bury the channel in boards. */
function play(request: CommandRequest, hall: Hall, session: RaidSession, action: Action): Answer {
  return playAction(request, hall, session, action, (played) => {
    const phase = phaseOf(played.state);
    if (phase === 'lobby') return { say: wordsFor(request).dungeonCommand.inParty() };
    return phase === 'over' ? { board: played } : { panel: 'look', of: played };
  });
}

function inRaid(request: CommandRequest, hall: Hall, session: RaidSession, live: RaidSession[]): Answer {
  const { subcommand, user } = request;
  const t = wordsFor(request);
  const refusedBy = seatOf(session.state, user.id) ? undefined : session;
  switch (subcommand) {
    case 'join':
    case 'pickup':
      return play(request, hall, session, { do: subcommand });
    case 'move': {
      const to = DIRECTIONS.find((direction) => direction === request.options.string('direction'));
      return to ? play(request, hall, session, { do: 'move', to }) : { say: t.dungeonCommand.badDirection() };
    }
    case 'look':
      return { panel: 'look', of: openPanel(request, hall, session, 'look') };
    case 'map':
      return { panel: subcommand, of: session };
    case 'hello':
      return { say: whatYouNeed(t, knownRaid(session.state), user.id), refusedBy };
    case 'id':
      return { say: whoYouAre(t, knownRaid(session.state), user.id), refusedBy };
    case 'quit':
      return leaveGame(request, hall, session, live, (raid) => farewell(t, knownRaid(raid), user.id));
    default:
      return showGame(request, hall, session);
  }
}

/** The caller's own heat, if it has ended while another of the same round goes on. */
function finishedHeatBeside(
  { place, user }: CommandRequest,
  { referee }: Hall,
  live: RaidSession[],
): RaidSession | undefined {
  const heat = live.find((each) => each.heat > 0);
  if (!heat || live.some(({ state }) => seatOf(state, user.id))) return undefined;
  return referee
    .endedSince(dungeon, place, user.id, heat.startedAt)
    .find((own) => own.roundOf === heat.roundOf && own.roundNumber === heat.roundNumber);
}

function isRaiding(raid: DungeonTypes['state'], playerId: string): boolean {
  const raider = seatOf(raid, playerId);
  return raid.hasBegun && raider !== undefined && isInside(raider);
}

export const dungeonCommand: Command = {
  ...translatable((t) => ({ definition: defineDungeon(t) })),
  run(request, hall) {
    const t = wordsFor(request);
    if (request.subcommand === 'help') return { page: helpPage(t), to: 'caller' };
    if (request.subcommand === 'start') return start(request, hall);
    const { place, user, subcommand = '' } = request;
    const live = hall.referee.findAll(dungeon, 'channel', place, user.id);
    // Play is for a raid that the caller is inside, rather than for one that they are out of or a lobby joined meanwhile.
    const isPlay = ['move', 'pickup', 'look', 'map'].includes(subcommand);
    const session = live.find(({ state }) => isPlay && isRaiding(state, user.id)) ?? live[0];
    if (subcommand === 'connect') return connect(request, hall, session);
    if (!session) return { say: t.dungeonCommand.noRaid() };
    const ownHeat = finishedHeatBeside(request, hall, isPlay ? live : [session]);
    return ownHeat ? { board: ownHeat } : inRaid(request, hall, session, live);
  },
};
