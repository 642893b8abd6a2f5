import type { Panel } from '../../game.ts';
import type { Button, Menu, Row } from '../../view.ts';
import type { ChutesTypes } from '../game.ts';
import { BOARDS, SPINS, START, squaresFrom } from '../rules/board.ts';
import { refuse } from '../rules/refusals.ts';
import { hasRoom, refuseUnseated } from '../rules/seating.ts';
import { type Action, isCpu, isLobby, isPresent, MAX_SEATS, seatOf, seatOnTurn, type Table } from '../rules/state.ts';
import { TOKEN_IDS, TOKENS } from '../rules/tokens.ts';
import { COLOR, TITLE } from './words.ts';

const SQUARES_OFFERED = SPINS.length;
const JOIN: Button<Action> = { label: 'Join', style: 'success', intent: { act: { do: 'join' } } };
const ASK_TO_LEAVE: Button<Action> = { label: 'Leave', intent: { panel: 'leave' } };

function tokenMenu(table: Table): Menu<Action> {
  const free = TOKEN_IDS.filter((token) => table.seats.every((seat) => seat.token !== token || isCpu(seat)));
  return {
    placeholder: 'Choose your token',
    choices: free.map((token) => ({
      label: TOKENS[token].name,
      emoji: TOKENS[token].emoji,
      act: { do: 'token', token },
    })),
  };
}

function lobbyRows(table: Table): Row<Action>[] {
  const cpus = table.seats.filter(isCpu).length;
  const isFull = table.seats.length === MAX_SEATS;
  return [
    [
      { ...JOIN, disabled: !hasRoom(table) },
      { label: 'Start', style: 'primary', intent: { act: { do: 'start' } } },
      { label: 'Leave', intent: { act: { do: 'leave' } } },
    ],
    tokenMenu(table),
    [
      { label: 'Add CPU', disabled: isFull, intent: { act: { do: 'cpus', count: cpus + 1 } } },
      { label: 'Remove CPU', disabled: cpus === 0, intent: { act: { do: 'cpus', count: Math.max(0, cpus - 1) } } },
    ],
  ];
}

/** The squares on offer depend only on where the piece stands, so they give nothing away. */
function squareRows(table: Table, step: 'lift' | 'place'): Row<Action>[] {
  const { square: from } = seatOnTurn(table);
  const wanted = step === 'lift' ? from - (from % SQUARES_OFFERED) : from + 1;
  const first = Math.min(wanted, BOARDS[table.board].lastSquare - SQUARES_OFFERED + 1);
  const buttons = squaresFrom(first, SQUARES_OFFERED).map(
    (square): Button<Action> => ({
      label: square === START ? 'Start' : String(square),
      style: step === 'lift' ? 'secondary' : 'primary',
      intent: { act: { do: step, turn: table.turn, square } },
    }),
  );
  return [buttons.slice(0, SQUARES_OFFERED / 2), buttons.slice(SQUARES_OFFERED / 2)];
}

export function controls(table: Table): Row<Action>[] {
  if (table.end) return [[{ label: 'Rematch', emoji: '🔁', style: 'primary', intent: { rematch: true } }]];
  if (isLobby(table)) return lobbyRows(table);
  const joining = hasRoom(table) ? [JOIN] : [];
  if (table.hand) return [...squareRows(table, table.hand.isLifted ? 'place' : 'lift'), [...joining, ASK_TO_LEAVE]];
  // Spin stays enabled on a CPU's turn: it is also how someone who was away takes their seat back.
  const spin: Button<Action> = {
    label: 'Spin',
    emoji: TOKENS[seatOnTurn(table).token].emoji,
    style: isPresent(seatOnTurn(table)) ? 'primary' : 'secondary',
    intent: { act: { do: 'spin', turn: table.turn } },
  };
  return [[spin, ...joining, ASK_TO_LEAVE]];
}

/** Leave sits beside Spin, so a slip of the thumb must not cost the game. */
export const leavePanel: Panel<ChutesTypes> = {
  view(table, viewer) {
    const seat = seatOf(table, viewer.id);
    const page = { title: TITLE, color: COLOR };
    if (seat?.hasLeft) return { ...page, text: 'You have left the game.', rows: [] };
    if (table.end) return refuse('over');
    if (!seat) return refuseUnseated(table, viewer.id);
    const cost = table.seats.length > 1 ? 'It counts as a loss.' : 'Practice counts for nothing.';
    const confirm: Button<Action> = { label: 'Leave the game', style: 'danger', intent: { act: { do: 'leave' } } };
    return { ...page, text: `Leave this game? ${cost} To play on, dismiss this message.`, rows: [[confirm]] };
  },
};
