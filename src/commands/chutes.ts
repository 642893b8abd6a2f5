import { InteractionContextType, SlashCommandBuilder } from 'discord.js';
import { type ChutesTypes, chutes } from '../games/chutes/game.ts';
import { BOARD_IDS } from '../games/chutes/rules/board.ts';
import { DOUBLE_PRESS_MS } from '../games/chutes/rules/presses.ts';
import { winnerOf } from '../games/chutes/rules/results.ts';
import { isLobby, MAX_SEATS, MOVE_MODES, type Options, seatOf } from '../games/chutes/rules/state.ts';
import { helpPage } from '../games/chutes/view/help.ts';
import type { Session } from '../referee/session.ts';
import type { Answer, Command, CommandRequest, Hall } from './command.ts';
import { explained, playAction, showGame, startGame } from './play.ts';

type TableSession = Session<ChutesTypes>;

const NO_GAME = 'There is no game of Chutes and Ladders in this channel. `/chutes start` opens a table.';
const DROP_IN: Options = { board: 'quick', cpus: 1, moves: 'auto', dropIn: true };
/** How long a deserted table keeps its channel from someone else who wants to play. */
export const DESERTED_GRACE_MS = 5 * 60_000;

const definition = new SlashCommandBuilder()
  .setName('chutes')
  .setDescription('Chutes and Ladders: spin, climb and slide, with up to six players')
  .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM)
  .addSubcommand((start) =>
    start
      .setName('start')
      .setDescription('Open a table in this channel')
      .addStringOption((board) =>
        board
          .setName('board')
          .setDescription('Which board (default: quick)')
          .addChoices(
            { name: 'quick: 50 squares', value: 'quick' },
            { name: 'classic: 100 squares', value: 'classic' },
          ),
      )
      .addIntegerOption((cpus) =>
        cpus
          .setName('cpus')
          .setDescription('How many CPUs take a seat (default: 0)')
          .setMinValue(0)
          .setMaxValue(MAX_SEATS - 1),
      )
      .addStringOption((moves) =>
        moves
          .setName('moves')
          .setDescription('Who moves the pieces (default: auto)')
          .addChoices(
            { name: 'auto: one press a turn', value: 'auto' },
            { name: 'manual: move your own piece', value: 'manual' },
          ),
      ),
  )
  .addSubcommand((spin) => spin.setName('spin').setDescription('Take your turn, or start a quick game against a CPU'))
  .addSubcommand((show) => show.setName('show').setDescription('Bring the board back down'))
  .addSubcommand((leave) => leave.setName('leave').setDescription('Give up your seat; in a game, that is a loss'))
  .addSubcommand((help) => help.setName('help').setDescription('How to play'))
  .toJSON();

function readOptions({ options }: CommandRequest): Options | undefined {
  const board = BOARD_IDS.find((id) => id === (options.string('board') ?? 'quick'));
  const moves = MOVE_MODES.find((mode) => mode === (options.string('moves') ?? 'auto'));
  const cpus = options.integer('cpus') ?? 0;
  return board && moves && Number.isInteger(cpus) && cpus >= 0 && cpus < MAX_SEATS ? { board, moves, cpus } : undefined;
}

function isLongDeserted(hall: Hall, { status, state, savedAt }: TableSession): boolean {
  return status === 'paused' && state.desertedAt !== null && hall.referee.uptime.now() - savedAt >= DESERTED_GRACE_MS;
}

/** The second half of a double `/chutes spin` must not start a new game on top of the one that it just won. */
function hasJustWon({ user, place }: CommandRequest, hall: Hall): boolean {
  const latestId = hall.store.sessions.idsSeating(user.id).at(-1);
  const latest = latestId === undefined ? undefined : hall.referee.get<ChutesTypes>(latestId);
  if (latest?.game !== chutes || latest.channelId !== place.channelId || latest.endedAt === null) return false;
  const isWinner = latest.state.end === 'won' && winnerOf(latest.state)?.player.id === user.id;
  return isWinner && hall.now() - latest.endedAt < DOUBLE_PRESS_MS;
}

function start(request: CommandRequest, hall: Hall, session: TableSession | undefined): Answer {
  const options = readOptions(request);
  if (!options) {
    return { say: `The board is quick or classic, moves are auto or manual, and CPUs are 0 to ${MAX_SEATS - 1}.` };
  }
  if (session && isLongDeserted(hall, session)) hall.referee.close(session.id, 'expired');
  return startGame(request, hall, chutes, options);
}

function spin(request: CommandRequest, hall: Hall, session: TableSession | undefined): Answer {
  const dropIn = (): Answer => startGame(request, hall, chutes, DROP_IN, { do: 'spin' });
  if (!session) return hasJustWon(request, hall) ? explained(chutes, { why: 'justWon' }) : dropIn();
  const isPlaying = seatOf(session.state, request.user.id)?.hasLeft === false;
  if (isPlaying || session.state.desertedAt === null) return playAction(request, hall, session, { do: 'spin' });
  // An outsider's spin would wake a deserted table, and so keep the channel from them for longer.
  if (!isLongDeserted(hall, session)) return { taken: session };
  hall.referee.close(session.id, 'expired');
  return dropIn();
}

function leave(request: CommandRequest, hall: Hall, session: TableSession): Answer {
  return playAction(request, hall, session, { do: 'leave' }, ({ state }) => {
    if (isLobby(state)) return { say: 'You have left the table.' };
    return { say: state.seats.length > 1 ? 'You have left the game. It counts as a loss.' : 'Practice is over.' };
  });
}

export const chutesCommand: Command = {
  definition,
  run(request, hall) {
    const { subcommand, place, user } = request;
    if (subcommand === 'help')
      return { page: helpPage(hall.store.servers.settings(place.scope).turnTimeoutMs), to: 'caller' };
    const session = hall.referee.find(chutes, 'channel', place, user.id);
    if (subcommand === 'start') return start(request, hall, session);
    if (subcommand === 'spin') return spin(request, hall, session);
    if (!session) return { say: NO_GAME };
    return subcommand === 'leave' ? leave(request, hall, session) : showGame(request, hall, session);
  },
};
