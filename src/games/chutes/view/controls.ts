// The board's buttons in each phase, and the panel that confirms leaving.
import { type Catalogue, wordsFor } from '../../../language/catalogues.ts';
import type { Panel } from '../../game.ts';
import { standingsButton } from '../../standings.ts';
import { refuse } from '../../table/house.ts';
import { isAtStake } from '../../table/results.ts';
import { hasRoom, refuseUnseated } from '../../table/seating.ts';
import { cpuCount, isCpu, isPresent, leaverOf, seated, seatOf } from '../../table/seats.ts';
import { confirmLeaving, tableButtons } from '../../table/view.ts';
import { type Button, disabledRows, type Menu, type Row, startVariant } from '../../view.ts';
import { TOKENS } from '../picture/tokens.ts';
import { houseOf, refuseLatecomer } from '../rules/party/house.ts';
import { hasFinished, isLargeParty } from '../rules/party/standing.ts';
import { rules } from '../rules/play.ts';
import {
  type Action,
  ALL_TOKEN_IDS,
  CHOICES,
  type ChutesTable,
  type ChutesTypes,
  MAX_SEATS,
  seatOnTurn,
  TOKEN_IDS,
  type Token,
} from '../rules/state.ts';
import { SPINS, START, squaresFrom, TRACKS } from '../rules/track.ts';
import { COLOR, SHORT_NAME_LENGTH, showSeat } from './words.ts';

const SQUARES_OFFERED = SPINS.length;

function tokenMenu(t: Catalogue, table: ChutesTable): Menu<Action>[] {
  const offered: readonly Token[] = table.isParty ? ALL_TOKEN_IDS : TOKEN_IDS;
  const free = offered.filter((token) => table.seats.every((seat) => seat.token !== token || isCpu(seat)));
  // A full party has no token to spare, and Discord takes no empty menu.
  if (free.length === 0) return [];
  return [
    {
      placeholder: t.chutes.button.chooseToken(),
      choices: free.map((token) => ({
        label: t.chutes.token[token](),
        emoji: TOKENS[token].emoji,
        act: { do: 'token', token },
      })),
    },
  ];
}

function lobbyRows(t: Catalogue, table: ChutesTable): Row<Action>[] {
  const { join, start, leave } = tableButtons(t);
  const { addCpu, removeCpu, party, takeTurns } = t.chutes.button;
  const cpus = cpuCount(table);
  // The buttons to and from a party are in different rows, so that a double tap does not switch back.
  const toParty: Button<Action> = { label: party(), intent: { act: { do: 'party', isOn: true } } };
  const toTurns: Button<Action> = { label: takeTurns(), intent: { act: { do: 'party', isOn: false } } };
  const canTakeTurns = table.isParty && table.seats.length <= MAX_SEATS;
  return [
    [
      { ...join, disabled: !table.isParty && !hasRoom(houseOf(table), table) },
      start,
      leave,
      ...(canTakeTurns ? [toTurns] : []),
    ],
    ...tokenMenu(t, table),
    [
      {
        label: addCpu(),
        disabled: table.seats.length === houseOf(table).capacity(table),
        intent: { act: { do: 'cpus', count: cpus + 1 } },
      },
      { label: removeCpu(), disabled: cpus === 0, intent: { act: { do: 'cpus', count: Math.max(0, cpus - 1) } } },
      ...(table.isParty ? [] : [toParty]),
    ],
  ];
}

/** The squares on offer depend only on where the piece stands, so they give nothing away. */
function squareRows(t: Catalogue, table: ChutesTable, step: 'lift' | 'place'): Button<Action>[][] {
  const { square: from } = seatOnTurn(table);
  const wanted = step === 'lift' ? from - (from % SQUARES_OFFERED) : from + 1;
  const first = Math.min(wanted, TRACKS[table.board].lastSquare - SQUARES_OFFERED + 1);
  const buttons = squaresFrom(first, SQUARES_OFFERED).map(
    (square): Button<Action> => ({
      label: square === START ? t.chutes.button.startSquare() : String(square),
      style: step === 'lift' ? 'secondary' : 'primary',
      intent: { act: { do: step, turn: table.turn, square } },
    }),
  );
  return [buttons.slice(0, SQUARES_OFFERED / 2), buttons.slice(SQUARES_OFFERED / 2)];
}

export function choiceButtons(t: Catalogue, { round }: ChutesTable, opens?: string): Button<Action>[] {
  return CHOICES.map((choice) => ({
    label: t.chutes.button[choice](),
    style: 'primary',
    intent: { act: { do: 'choose', choice, round }, opens },
  }));
}

export function askToLeave(t: Catalogue): Button<Action> {
  return { ...tableButtons(t).leave, intent: { panel: 'leave' } };
}

/** It stays enabled on a CPU's turn: it is also how someone who was away takes their seat back. */
function spinButton(t: Catalogue, table: ChutesTable): Button<Action> {
  return {
    label: t.chutes.button.spin(),
    emoji: TOKENS[seatOnTurn(table).token].emoji,
    style: isPresent(seatOnTurn(table)) ? 'primary' : 'secondary',
    intent: { act: { do: 'spin', turn: table.turn } },
  };
}

function finishedRows(t: Catalogue, table: ChutesTable): Row<Action>[] {
  const { rematch } = tableButtons(t);
  if (!table.hasBegun) return [[rematch]];
  if (table.isParty)
    return [
      isLargeParty(table) ? [standingsButton(t), rematch] : [rematch],
      ...disabledRows([choiceButtons(t, table)]),
    ];
  const party: Button = { label: t.chutes.button.tryParty(), intent: startVariant(rules.id) };
  const played = table.moves === 'manual' ? squareRows(t, table, 'lift') : [[spinButton(t, table)]];
  return [[rematch, party], ...disabledRows(played)];
}

export function controls(t: Catalogue, table: ChutesTable): Row<Action>[] {
  const { join } = tableButtons(t);
  const myPiece = { label: t.chutes.button.myPiece(), intent: { panel: 'piece' } };
  // A board that cannot show a player their choice answers it with their own panel.
  const isLarge = isLargeParty(table) && table.hasBegun;
  if (table.end) return finishedRows(t, table);
  if (!table.hasBegun) return lobbyRows(t, table);
  // A fourth button would wrap on a phone, so Leave is in the private panel.
  if (isLarge) return [[standingsButton(t), myPiece], choiceButtons(t, table, 'piece')];
  if (table.isParty) return [[...choiceButtons(t, table), myPiece]];
  const seating = [...(hasRoom(houseOf(table), table) ? [join] : []), askToLeave(t)];
  // With a third row, the picture would not fit a phone. `/chutes leave` works meanwhile.
  if (table.hand) return squareRows(t, table, table.hand.isLifted ? 'place' : 'lift');
  return [[spinButton(t, table), ...seating]];
}

/** Leaving asks first, because its button is beside Spin and is easy to press by mistake. */
export const leavePanel: Panel<ChutesTypes> = {
  view(table, viewer, context) {
    const t = wordsFor(context);
    const words = t.chutes.leaving;
    const page = { title: t.chutes.title(), color: COLOR };
    if (leaverOf(table, viewer.id)) return { ...page, text: words.done(), rows: [] };
    if (table.end) return refuse('over');
    const seat = seatOf(table, viewer.id);
    if (!seat) return table.isParty ? refuseLatecomer(table) : refuseUnseated(houseOf(table), table, viewer.id);
    if (hasFinished(table, seat) && isPresent(seat)) return { refusal: { why: 'finished' } };
    // Leaving a game of two ends it, so a rival who has yet to move never will.
    const isLoss = isAtStake(seated(table).length > 2 ? table : { ...table, end: 'walkover' }, seat);
    const text = table.seats.length === 1 ? words.askPractice() : words[isLoss ? 'askLoss' : 'askFree']();
    // Someone can be in a duel or a round as well, so this says which game is meant.
    const which = table.isParty
      ? t.chutes.party.title()
      : t.list(seated(table).map((each) => showSeat(t, each, SHORT_NAME_LENGTH)));
    return { ...page, text: `-# ${which}\n${text}`, rows: confirmLeaving(t) };
  },
};

/** The answer to `/chutes leave`. */
export function farewell(t: Catalogue, table: ChutesTable, playerId: string): string {
  const words = t.chutes.leaving;
  const seat = leaverOf(table, playerId);
  if (!seat) return words.doneInLobby();
  if (table.seats.length === 1) return words.donePractice();
  return isAtStake(table, seat) ? words.doneLoss() : words.done();
}
