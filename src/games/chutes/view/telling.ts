// What an ordinary table's board and a party's have in common.
import type { Catalogue } from '../../../language/catalogues.ts';
import type { Picture } from '../../../pictures/picture.ts';
import { isPresent, seatOf } from '../../table/seats.ts';
import type { Section } from '../../view.ts';
import type { Race } from '../rules/state.ts';
import { SHORT_NAME_LENGTH, showSeat } from './look.ts';

type Lines = (string | false | undefined)[];

/** A board's words: what is good to know, and the callout that must be seen. */
export interface Telling {
  notes: Lines;
  sections?: Section[];
  callout: Lines;
  picture: Picture | undefined;
}

export function lobbyCallout(t: Catalogue, race: Race): string {
  const words = t.chutes.lobby;
  const host = race.hostWaitedForUntil !== null && seatOf(race, race.hostId);
  return host ? words.hostStarts({ host: showSeat(t, host, SHORT_NAME_LENGTH) }) : words.anyoneStarts();
}

export function whyNoWinner(t: Catalogue, race: Race): string {
  const words = t.chutes.end;
  if (race.end === 'stopped') return words.stopped();
  if (!race.hasBegun) return words.neverBegan();
  if (race.end === 'expired') return words.expired();
  if (race.end === 'abandoned') return words.abandoned();
  const stayer = race.seats.find(isPresent);
  return stayer
    ? words.rivalsLeftEarly({ who: showSeat(t, stayer), rivals: race.seats.length - 1 })
    : words.nobodyStayed();
}
