// What the shared table needs to know of a raid.
import type { House, TableAction, TableTypes } from '../../table/house.ts';
import { type TableRules, tableRules } from '../../table/rules.ts';
import { leave } from '../../table/seating.ts';
import { dueAt, patience, tick } from './clock.ts';
import { makeMove } from './moves.ts';
import { eventOf, programsOf } from './party.ts';
import { beginRaid } from './phases.ts';
import { dropEverything, equip, spawn } from './seats.ts';
import type { Raid, RaidEvent, RaidMove, Refusal } from './state.ts';

export const REJOIN_WAIT_MS = 20_000;

export interface HouseTypes extends TableTypes {
  state: Raid;
  action: RaidMove | TableAction;
  event: RaidEvent;
  refusal: Refusal;
}

export const house: House<HouseTypes> = {
  capacity: (raid) => raid.capacity,
  equip,
  begin: beginRaid,
  play: makeMove,
  dueAt,
  tick: (raid, context) => tick(raid, context, (idler) => leave(house, raid, idler, context)),
  patience,
  isSponsor: (raid, playerId) => programsOf(raid, playerId).length > 0,
  latecomers: () => 'unranked',
  rejoinAfterMs: REJOIN_WAIT_MS,
  isPermanent: (raid) => raid.options.isServerRound === true,
  onJoin: (raid, raider, context) => [eventOf('joined', raider), ...spawn(raid, raider, context)],
  onLeave: dropEverything,
};

export const raidTable: TableRules<HouseTypes> = tableRules(house);
