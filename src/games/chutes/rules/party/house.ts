// What the shared table needs to know of a party.
import { CROWD_SEATS } from '../../../crowd.ts';
import { type Context, isRefused, type Refused } from '../../../game.ts';
import type { Player } from '../../../player.ts';
import { type House, refuse as refuseAtTable } from '../../../table/house.ts';
import { setCpus } from '../../../table/lobby.ts';
import { EXPIRE_AFTER_MS, type TableRules, tableRules } from '../../../table/rules.ts';
import { isPresent, seated, seatOf } from '../../../table/seats.ts';
import { house } from '../house.ts';
import type { Action, Race, RaceEvent, Racer } from '../state.ts';
import { type ChutesTypes, type RaceStep, type Refusal, refuse } from '../types.ts';
import { pressChoice } from './presses.ts';
import { openRound, playRound, playRoundIfAllChose, timeLeftMs } from './rounds.ts';
import { hasFinished, hasNoRaceLeft } from './standing.ts';

/** CPUs make a lone player's party up to this many. */
export const SMALL_PARTY_SEATS = 4;

function onLeave(race: Race, { token }: Racer, context: Context): RaceEvent[] {
  if (hasNoRaceLeft(race)) race.end ??= 'played';
  if (seated(race).length === 1) race.end ??= 'walkover';
  return [{ kind: 'left', token }, ...(race.end ? [] : playRoundIfAllChose(race, context))];
}

function onReturn(race: Race, seat: Racer, context: Context): RaceEvent[] {
  if (hasNoRaceLeft(race)) race.end = 'played';
  // Only a party that stood still gets its time anew, so that coming back holds nobody up.
  else if (race.seats.every((other) => other === seat || !isPresent(other))) openRound(race, context);
  return [{ kind: 'back', token: seat.token }];
}

export const partyHouse: House<ChutesTypes> = {
  capacity: () => CROWD_SEATS,
  isHostLed: true,
  equip: house.equip,
  patience: (race) =>
    (!race.hasBegun && house.patience?.(race)) || { pauseAfterMs: null, expireAfterMs: EXPIRE_AFTER_MS },
  begin(race, context) {
    if (race.seats.length === 1) setCpus(partyHouse, race, SMALL_PARTY_SEATS - 1);
    race.round = 1;
    race.history = null;
    openRound(race, context);
    return [];
  },
  play(race, seat, move, context) {
    if (move.do === 'choose') return pressChoice(race, seat, move, context);
    return move.do === 'token' || move.do === 'party' ? refuseAtTable('started') : refuse('chooseFirst');
  },
  dueAt: (race) => race.dueAt,
  tick: playRound,
  onLeave,
  onReturn,
};

export function houseOf(race: Race): House<ChutesTypes> {
  return race.isParty ? partyHouse : house;
}

export function refuseLatecomer(race: Race): Refused<Refusal> {
  return { refusal: { why: 'partyUnderWay', waitMs: timeLeftMs(race) } };
}

const table = tableRules(partyHouse);

function act(race: Race, player: Player, action: Action, context: Context): RaceStep {
  const seat = race.end ? undefined : seatOf(race, player.id);
  // Leaving would throw away a place that is already won.
  if (seat && action.do === 'leave' && isPresent(seat) && hasFinished(race, seat)) return refuse('finished');
  // A change of mind is not another move.
  if (seat?.choice && action.do === 'choose') return pressChoice(race, seat, action, context);
  const step = table.act(race, player, action, context);
  if (!isRefused(step) || !race.hasBegun || race.end || seat) return step;
  return step.refusal.why === 'hasLeft' ? step : refuseLatecomer(race);
}

export const partyTable: TableRules<ChutesTypes> = { ...table, act };
