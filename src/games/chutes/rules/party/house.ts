// The `House` of a party, in which everyone chooses and spins at once.
import { CROWD_SEATS } from '../../../crowd.ts';
import { type Context, isRefused, type Refused } from '../../../game.ts';
import type { Player } from '../../../player.ts';
import { type House, refuse as refuseAtTable } from '../../../table/house.ts';
import { setCpus } from '../../../table/lobby.ts';
import { EXPIRE_AFTER_MS, type TableRules, tableRules } from '../../../table/rules.ts';
import { isPresent, seated, seatOf } from '../../../table/seats.ts';
import {
  type Action,
  type ChutesEvent,
  type ChutesSeat,
  type ChutesStep,
  type ChutesTable,
  type ChutesTypes,
  type Refusal,
  refuse,
} from '../state.ts';
import { house, separateSharedTokens } from '../turns.ts';
import { openRound, playRound, playRoundIfAllChose, pressChoice, timeLeftMs } from './rounds.ts';
import { hasFinished, isDecided } from './standing.ts';

/** CPUs fill a lone player's party up to this many seats. */
export const SMALL_PARTY_SEATS = 4;

function onLeave(table: ChutesTable, { token }: ChutesSeat, context: Context): ChutesEvent[] {
  if (isDecided(table)) table.end ??= 'played';
  if (seated(table).length === 1) table.end ??= 'walkover';
  return [{ kind: 'left', token }, ...(table.end ? [] : playRoundIfAllChose(table, context))];
}

function onReturn(table: ChutesTable, seat: ChutesSeat, context: Context): ChutesEvent[] {
  if (isDecided(table)) table.end = 'played';
  // The round's timer restarts only if everyone was away, so that coming back delays nobody.
  else if (table.seats.every((other) => other === seat || !isPresent(other))) openRound(table, context);
  return [{ kind: 'back', token: seat.token }];
}

export const partyHouse: House<ChutesTypes> = {
  capacity: () => CROWD_SEATS,
  hasQueue: true,
  equip: house.equip,
  patience: (table) =>
    (!table.hasBegun && house.patience?.(table)) || { pauseAfterMs: null, expireAfterMs: EXPIRE_AFTER_MS },
  begin(table, context) {
    if (table.seats.length === 1) setCpus(partyHouse, table, SMALL_PARTY_SEATS - 1);
    separateSharedTokens(table);
    table.round = 1;
    table.history = null;
    openRound(table, context);
    return [];
  },
  play(table, seat, move, context) {
    if (move.do === 'choose') return pressChoice(table, seat, move, context);
    return move.do === 'token' || move.do === 'party' ? refuseAtTable('started') : refuse('chooseFirst');
  },
  dueAt: (table) => table.dueAt,
  tick: playRound,
  onLeave,
  onReturn,
};

export function houseOf(table: ChutesTable): House<ChutesTypes> {
  return table.isParty ? partyHouse : house;
}

export function refuseLatecomer(table: ChutesTable): Refused<Refusal> {
  return { refusal: { why: 'partyUnderWay', waitMs: timeLeftMs(table) } };
}

const sharedRules = tableRules(partyHouse);

function act(table: ChutesTable, player: Player, action: Action, context: Context): ChutesStep {
  const seat = table.end ? undefined : seatOf(table, player.id);
  // Leaving would throw away a place that is already won.
  if (seat && action.do === 'leave' && isPresent(seat) && hasFinished(table, seat)) return refuse('finished');
  // A change of mind is not another move.
  if (seat?.choice && action.do === 'choose') return pressChoice(table, seat, action, context);
  const step = sharedRules.act(table, player, action, context);
  if (!isRefused(step) || !table.hasBegun || table.end || seat) return step;
  return step.refusal.why === 'hasLeft' ? step : refuseLatecomer(table);
}

export const partyRules: TableRules<ChutesTypes> = { ...sharedRules, act };
