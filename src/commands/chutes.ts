// `/chutes`: its definition, and what each subcommand does.
import { SlashCommandBuilder } from 'discord.js';
import { chutes } from '../games/chutes/game.ts';
import { acceptsSpinCommand, DROP_IN, hasJustWon, hasPlayedParty, isOnTheWay } from '../games/chutes/rules/play.ts';
import { type ChutesTypes, MAX_SEATS, MOVE_MODES, seatOnTurn } from '../games/chutes/rules/state.ts';
import { TRACK_IDS, TRACKS } from '../games/chutes/rules/track.ts';
import { farewell } from '../games/chutes/view/controls.ts';
import { helpPage } from '../games/chutes/view/help.ts';
import { isAwayFrom, seatOf } from '../games/table/seats.ts';
import { type Catalogue, translatable, wordsFor } from '../language/catalogues.ts';
import type { Session } from '../referee/session.ts';
import type { Answer, Command, CommandRequest, Definition, Hall } from './command.ts';
import { explained, leaveGame, openPanel, playAction, STILL_TYPING_MS, showGame, startGame } from './play.ts';

const MAX_CPUS = MAX_SEATS - 1;

function define(t: Catalogue): Definition {
  const { command: words, choice } = t.chutes;
  const boards = TRACK_IDS.map((value) => ({ name: choice[value]({ squares: TRACKS[value].lastSquare }), value }));
  const modes = MOVE_MODES.map((value) => ({ name: choice[value](), value }));
  return new SlashCommandBuilder()
    .setName('chutes')
    .setDescription(words.chutes())
    .addSubcommand((start) =>
      start
        .setName('start')
        .setDescription(words.start())
        .addStringOption((board) => board.setName('board').setDescription(words.board()).addChoices(boards))
        .addIntegerOption((cpus) =>
          cpus.setName('cpus').setDescription(words.cpus()).setMinValue(0).setMaxValue(MAX_CPUS),
        )
        .addStringOption((moves) => moves.setName('moves').setDescription(words.moves()).addChoices(modes))
        .addBooleanOption((party) => party.setName('party').setDescription(words.party())),
    )
    .addSubcommand((spin) => spin.setName('spin').setDescription(words.spin()))
    .addSubcommand((show) => show.setName('show').setDescription(words.show()))
    .addSubcommand((leave) => leave.setName('leave').setDescription(words.leave()))
    .addSubcommand((help) => help.setName('help').setDescription(words.help()))
    .toJSON();
}

function start(request: CommandRequest, hall: Hall): Answer {
  const { options } = request;
  const board = TRACK_IDS.find((id) => id === (options.string('board') ?? 'quick'));
  const moves = MOVE_MODES.find((mode) => mode === (options.string('moves') ?? 'auto'));
  const cpus = options.integer('cpus') ?? 0;
  if (!board || !moves || !Number.isInteger(cpus) || cpus < 0 || cpus > MAX_CPUS) {
    return { say: wordsFor(request).chutes.badOptions({ most: MAX_CPUS }) };
  }
  const party = options.boolean('party') ?? false;
  if (party && moves === 'manual') return { say: wordsFor(request).chutes.noManualParty() };
  return startGame(request, hall, chutes, { board, moves, cpus, party });
}

function spin(request: CommandRequest, hall: Hall, live: Session<ChutesTypes>[]): Answer {
  const { place, user } = request;
  const playing = live.filter(({ state }) => isOnTheWay(state, user.id));
  const running = playing.filter(({ status }) => status === 'running');
  // A spin is for a turn that others wait on or for coming back to a duel, then for a party, and then for a turn against
  // CPUs. A lobby comes last.
  const session =
    running.find(({ state }) => chutes.awaited?.(state)?.playerId === user.id) ??
    running.find(({ state, challengeId }) => challengeId && isAwayFrom(state, user.id)) ??
    running.find(({ state }) => state.isParty) ??
    running.find(({ state }) => seatOnTurn(state).player.id === user.id) ??
    playing[0] ??
    live[0];
  const isSeated = session && seatOf(session.state, user.id);
  const [last] = isSeated ? [] : hall.referee.endedSince(chutes, place, user.id, hall.now() - STILL_TYPING_MS);
  if (last && hasPlayedParty(last.state, user.id)) return { panel: 'piece', of: last };
  if (last?.endedAt && hasJustWon(last.state, user.id, hall.now() - last.endedAt)) {
    return explained(chutes, { why: 'justWon' }, wordsFor(request));
  }
  if (session && acceptsSpinCommand(session.state, user.id)) {
    // A spin at a party needs a choice of Short or Long, so the command opens the panel with those buttons.
    if (session.state.isParty && session.state.hasBegun) {
      return { panel: 'piece', of: openPanel(request, hall, session, 'piece') };
    }
    return playAction(request, hall, session, { do: 'spin' });
  }
  return startGame(request, hall, chutes, DROP_IN, { do: 'spin' });
}

export const chutesCommand: Command = {
  ...translatable((t) => ({ definition: define(t) })),
  run(request, hall) {
    const { subcommand, place, user } = request;
    const t = wordsFor(request);
    if (subcommand === 'start') return start(request, hall);
    if (subcommand === 'help') {
      return { page: helpPage(t, hall.store.servers.settings(place.scope).turnTimeoutMs), to: 'caller' };
    }
    const live = hall.referee.findAll(chutes, 'channel', place, user.id);
    if (subcommand === 'spin') return spin(request, hall, live);
    const [session] = live;
    if (!session) return { say: t.chutes.noGame() };
    if (subcommand !== 'leave') return showGame(request, hall, session);
    return leaveGame(request, hall, session, live, (table) => farewell(t, table, user.id));
  },
};
