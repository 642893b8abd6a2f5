import { type DungeonTypes, dungeon } from '../games/dungeon/game.ts';
import { shippedMaps } from '../games/dungeon/maps/files.ts';
import { chooseOptions, MAX_BOTS } from '../games/dungeon/rules/choices.ts';
import { DIRECTIONS } from '../games/dungeon/rules/grid.ts';
import { phaseOf } from '../games/dungeon/rules/party.ts';
import { knownRaid } from '../games/dungeon/rules/sight.ts';
import type { Action } from '../games/dungeon/rules/state.ts';
import { whatYouNeed, whoYouAre } from '../games/dungeon/view/answers.ts';
import { helpPage } from '../games/dungeon/view/help.ts';
import { farewell } from '../games/dungeon/view/leaving.ts';
import { translatable, wordsFor } from '../language/catalogues.ts';
import type { Session } from '../referee/session.ts';
import type { Answer, Command, CommandRequest, Hall } from './command.ts';
import { connect } from './dungeon/connect.ts';
import { defineDungeon } from './dungeon/definition.ts';
import { startFromFile } from './dungeon/map-upload.ts';
import { openPanel, playAction, showGame, startGame } from './play.ts';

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

function inRaid(request: CommandRequest, hall: Hall, session: RaidSession): Answer {
  const { subcommand, user } = request;
  const t = wordsFor(request);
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
      return { say: whatYouNeed(t, knownRaid(session.state), user.id) };
    case 'id':
      return { say: whoYouAre(t, knownRaid(session.state), user.id) };
    case 'quit':
      return playAction(request, hall, session, { do: 'leave' }, ({ state }) => ({
        say: farewell(t, knownRaid(state), user.id),
      }));
    default:
      return showGame(request, hall, session);
  }
}

export const dungeonCommand: Command = {
  ...translatable((t) => ({ definition: defineDungeon(t) })),
  run(request, hall) {
    const t = wordsFor(request);
    if (request.subcommand === 'help') return { page: helpPage(t), to: 'caller' };
    if (request.subcommand === 'start') return start(request, hall);
    const session = hall.referee.find(dungeon, 'channel', request.place, request.user.id);
    if (request.subcommand === 'connect') return connect(request, hall, session);
    return session ? inRaid(request, hall, session) : { say: t.dungeonCommand.noRaid() };
  },
};
