// What an ordinary table's board and a party's have in common.
import type { Catalogue } from '../../../language/catalogues.ts';
import type { Picture } from '../../../pictures/picture.ts';
import { isPresent, seatOf } from '../../table/seats.ts';
import type { Section } from '../../view.ts';
import type { ChutesTable } from '../rules/state.ts';
import { SHORT_NAME_LENGTH, showSeat } from './look.ts';

type Lines = (string | false | undefined)[];

/** The parts of a board that depend on the game's phase and on whether it is a party. */
export interface BoardContent {
  notes: Lines;
  sections?: Section[];
  callout: Lines;
  picture: Picture | undefined;
}

export function lobbyCallout(t: Catalogue, table: ChutesTable): string {
  const words = t.chutes.lobby;
  const host = table.hostWaitedForUntil !== null && seatOf(table, table.hostId);
  return host ? words.hostStarts({ host: showSeat(t, host, SHORT_NAME_LENGTH) }) : words.anyoneStarts();
}

export function whyNoWinner(t: Catalogue, table: ChutesTable): string {
  const words = t.chutes.end;
  if (table.end === 'stopped') return words.stopped();
  if (!table.hasBegun) return words.neverBegan();
  if (table.end === 'expired') return words.expired();
  if (table.end === 'abandoned') return words.abandoned();
  const stayer = table.seats.find(isPresent);
  return stayer
    ? words.rivalsLeftEarly({ who: showSeat(t, stayer), rivals: table.seats.length - 1 })
    : words.nobodyStayed();
}
