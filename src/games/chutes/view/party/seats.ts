// Who is at a party: which token is whose while it lasts, and the places at its end.
import type { Catalogue } from '../../../../language/catalogues.ts';
import { CROWD_SEATS } from '../../../crowd.ts';
import { placeIn, placeMark } from '../../../placing.ts';
import { isAway, seated } from '../../../table/seats.ts';
import type { Section } from '../../../view.ts';
import { firstPlaceChances } from '../../rules/party/odds.ts';
import { hasFinished, lastRound, partyOrder, roughSpinsToGo } from '../../rules/party/standing.ts';
import { MAX_SEATS, type Race, type Racer } from '../../rules/state.ts';
import { TRACKS } from '../../rules/track.ts';
import { SHORT_NAME_LENGTH, showSeat } from '../look.ts';
import { noteOn, showChance } from '../seats.ts';

/** Lets two share a line on a phone. */
const CROWDED_NAME_LENGTH = 9;

/** A few get a line each. A crowd goes in pairs, since a line left to wrap would part tokens from their names. */
function listSeats(t: Catalogue, race: Race, detailOf: (seat: Racer) => string): string {
  const isCrowd = race.seats.length > MAX_SEATS;
  const nameLength = isCrowd ? CROWDED_NAME_LENGTH : SHORT_NAME_LENGTH;
  const entries = seated(race).map((seat) => `${showSeat(t, seat, nameLength)} ${detailOf(seat)}`.trim());
  return entries
    .map((entry, index) => (isCrowd && index % 2 ? ` · ${entry}` : `\n${entry}`))
    .join('')
    .trim();
}

export function guestsSection(t: Catalogue, race: Race): Section {
  const heading = t.chutes.heading.alone({ taken: race.seats.length, seats: CROWD_SEATS });
  return { heading, text: listSeats(t, race, () => '') };
}

export function chancesOf(race: Race): Map<Racer, number> {
  const seats = seated(race);
  const squares = seats.map(({ square }) => square);
  const chances = firstPlaceChances(TRACKS[race.board], squares);
  return new Map(seats.map((seat, index) => [seat, chances[index] ?? 0]));
}

/** In the order of the picture's cards. Once first place is taken, what counts is the way left to go. */
export function racersSection(t: Catalogue, race: Race): Section {
  const { partyHeading: heading, partySeat: words } = t.chutes;
  if (lastRound(race) === undefined) {
    const chances = chancesOf(race);
    const detailOf = (seat: Racer): string => `${showChance(t, chances.get(seat) ?? 0)}${noteOn(t, seat)}`;
    return { heading: heading.chances(), text: listSeats(t, race, detailOf) };
  }
  const order = partyOrder(race);
  const detailOf = (seat: Racer): string => {
    const place = hasFinished(race, seat) && placeIn(order, seat);
    return place ? placeMark(place) : `${words.spins({ spins: roughSpinsToGo(race, seat) })}${noteOn(t, seat)}`;
  };
  return { heading: heading.toGo(), text: listSeats(t, race, detailOf) };
}

export function placesSection(t: Catalogue, race: Race): Section {
  const words = t.chutes.partySeat;
  const order = partyOrder(race);
  const placed = order.flat();
  const lines = [...placed, ...race.seats.filter((seat) => !placed.includes(seat))].map((seat) => {
    const who = showSeat(t, seat, SHORT_NAME_LENGTH);
    const place = placeIn(order, seat);
    if (!place) return `${who}${seat.hasLeft || isAway(seat) ? noteOn(t, seat) : ` · ${words.idle()}`}`;
    const way = hasFinished(race, seat) ? words.finished(seat) : words.toGo({ spins: roughSpinsToGo(race, seat) });
    return `${placeMark(place)} ${who} · ${way}`;
  });
  const isAnyShort = placed.some((seat) => !hasFinished(race, seat));
  const rule = isAnyShort ? [`-# ${words.rule()}`] : [];
  return { heading: t.chutes.heading.standings(), text: [...lines, ...rule].join('\n') };
}
