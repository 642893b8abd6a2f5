// Who is at a party: which token is whose while it lasts, and the places at its end.
import type { Catalogue } from '../../../../language/catalogues.ts';
import { CROWD_SEATS } from '../../../crowd.ts';
import { placeIn, placeMark } from '../../../placing.ts';
import { leadersOf, tieNote } from '../../../standings.ts';
import { isAway, seated } from '../../../table/seats.ts';
import { lobbyNames } from '../../../table/view.ts';
import type { Section } from '../../../view.ts';
import { firstPlaceChances } from '../../rules/party/odds.ts';
import { hasFinished, isLargeParty, lastRound, partyOrder, roughSpinsToGo } from '../../rules/party/standing.ts';
import { type ChutesSeat, type ChutesTable, MAX_SEATS } from '../../rules/state.ts';
import { TRACKS } from '../../rules/track.ts';
import { absenceNote, givesMedals, showChance } from '../seats.ts';
import { SHORT_NAME_LENGTH, showSeat } from '../words.ts';

/** Lets two share a line on a phone. */
const CROWDED_NAME_LENGTH = 9;

const LARGE_PARTY_LEADERS = 3;

/** A small party gets a line each. A large one goes two to a line, since wrapping would split tokens from names. */
function listSeats(t: Catalogue, table: ChutesTable, detailOf: (seat: ChutesSeat) => string): string {
  const isCrowd = table.seats.length > MAX_SEATS;
  const nameLength = isCrowd ? CROWDED_NAME_LENGTH : SHORT_NAME_LENGTH;
  const entries = seated(table).map((seat) => `${showSeat(t, seat, nameLength)} ${detailOf(seat)}`.trim());
  return entries
    .map((entry, index) => (isCrowd && index % 2 ? ` · ${entry}` : `\n${entry}`))
    .join('')
    .trim();
}

export function lobbySeatsSection(t: Catalogue, table: ChutesTable): Section {
  const heading = t.chutes.heading.alone({ taken: table.seats.length, seats: CROWD_SEATS });
  const nameOf = (seat: ChutesSeat): string => showSeat(t, seat, CROWDED_NAME_LENGTH);
  return { heading, text: isLargeParty(table) ? lobbyNames(t, table, nameOf) : listSeats(t, table, () => '') };
}

export function chancesOf(table: ChutesTable): Map<ChutesSeat, number> {
  const seats = seated(table);
  const squares = seats.map(({ square }) => square);
  const chances = firstPlaceChances(TRACKS[table.board], squares);
  return new Map(seats.map((seat, index) => [seat, chances[index] ?? 0]));
}

/** In the order of the picture's cards. Shows each chance of winning, or after a first finish the spins to go. */
export function progressSection(t: Catalogue, table: ChutesTable): Section {
  const { partyHeading: heading, partySeat: words } = t.chutes;
  if (isLargeParty(table)) {
    const text = leaderLines(t, table, LARGE_PARTY_LEADERS).join('\n');
    return { heading: heading.leaders({ count: seated(table).length }), text };
  }
  if (lastRound(table) === undefined) {
    const chances = chancesOf(table);
    const detailOf = (seat: ChutesSeat): string => `${showChance(t, chances.get(seat) ?? 0)}${absenceNote(t, seat)}`;
    return { heading: heading.chances(), text: listSeats(t, table, detailOf) };
  }
  const order = partyOrder(table);
  const detailOf = (seat: ChutesSeat): string => {
    const place = hasFinished(table, seat) && placeIn(order, seat);
    return place ? placeMark(place) : `${words.spins({ spins: roughSpinsToGo(table, seat) })}${absenceNote(t, seat)}`;
  };
  return { heading: heading.toGo(), text: listSeats(t, table, detailOf) };
}

/** Those who have no place come last. */
export function seatsInOrder(table: ChutesTable): ChutesSeat[] {
  return [...new Set([...partyOrder(table).flat(), ...table.seats])];
}

export function placeLines(t: Catalogue, table: ChutesTable): string[] {
  const words = t.chutes.partySeat;
  const order = partyOrder(table);
  return seatsInOrder(table).map((seat) => {
    const who = showSeat(t, seat, SHORT_NAME_LENGTH);
    const place = placeIn(order, seat);
    if (!place)
      return `${who}${seat.hasLeft || isAway(seat) ? absenceNote(t, seat) : table.end ? ` · ${words.idle()}` : ''}`;
    const way = hasFinished(table, seat) ? words.finished(seat) : words.toGo({ spins: roughSpinsToGo(table, seat) });
    return `${placeMark(place, table.end ? givesMedals(table) : hasFinished(table, seat))} ${who} · ${way}`;
  });
}

export function leaderLines(t: Catalogue, table: ChutesTable, most?: number): string[] {
  const leaders = leadersOf(placeLines(t, table), most);
  const order = partyOrder(table);
  const places = order.flat().flatMap((seat) => placeIn(order, seat) ?? []);
  const tie = tieNote(t, places, leaders.length);
  return tie ? [...leaders, tie] : leaders;
}

export function placesSection(t: Catalogue, table: ChutesTable): Section {
  const lines = isLargeParty(table) ? leaderLines(t, table) : placeLines(t, table);
  const isAnyShort = partyOrder(table).some(([seat]) => seat && !hasFinished(table, seat));
  const rule = isAnyShort ? [`-# ${t.chutes.partySeat.rule()}`] : [];
  return { heading: t.chutes.heading.standings(), text: [...lines, ...rule].join('\n') };
}
