// The list of who sits at the table: with their chances in play, and their places at the end.
import type { Catalogue } from '../../../language/catalogues.ts';
import { placeIn, placeMark } from '../../placing.ts';
import { isAway } from '../../table/seats.ts';
import type { Section } from '../../view.ts';
import { chancesAt, settledSquare } from '../rules/chances.ts';
import { meanSpins } from '../rules/odds.ts';
import { orderOf } from '../rules/results.ts';
import { MAX_SEATS, type Race, type Racer, seatOnTurn } from '../rules/state.ts';
import { TRACKS } from '../rules/track.ts';
import { SHORT_NAME_LENGTH, showSeat } from './look.ts';

/** Rounding never shows an open race as decided. */
export function showChance(t: Catalogue, chance: number): string {
  const words = t.chutes.chance;
  if (chance === 0 || chance === 1) return words.whole({ chance });
  if (chance < 0.001) return words.under({ chance: 0.001 });
  return chance > 0.999 ? words.over({ chance: 0.999 }) : words.open({ chance });
}

export function noteOn(t: Catalogue, seat: Racer): string {
  if (seat.hasLeft) return ` · ${t.chutes.seat.left()}`;
  return isAway(seat) ? ` · ${t.chutes.seat.away()}` : '';
}

export function playersSection(t: Catalogue, race: Race): Section {
  const counts = { taken: race.seats.length, seats: MAX_SEATS };
  if (race.seats.length === 1) {
    const seat = seatOnTurn(race);
    const toGo = t.chutes.seat.toGo({ spins: meanSpins(TRACKS[race.board], settledSquare(race, seat)) });
    const text = `${showSeat(t, seat)} ${t.chutes.seat.square(seat)} · ${toGo}`;
    return { heading: race.hasBegun ? t.chutes.heading.practice() : t.chutes.heading.alone(counts), text };
  }
  const chances = chancesAt(race);
  const lines = race.seats.map((seat) => {
    const chance = chances.get(seat);
    if (chance === undefined) return `${showSeat(t, seat)}${noteOn(t, seat)}`;
    const line = `${showSeat(t, seat)} · **${showChance(t, chance)}**`;
    if (!race.hasBegun) return line;
    const onTurn = seat === seatOnTurn(race) ? ` ◂ ${t.chutes.seat.onTurn()}` : '';
    return `${line} · ${t.chutes.seat.square(seat)}${noteOn(t, seat)}${onTurn}`;
  });
  return {
    heading: race.hasBegun ? t.chutes.heading.chances() : t.chutes.heading.lobby(counts),
    text: lines.join('\n'),
  };
}

/** The places that the results hold. Those who have none come last. */
export function standingsSection(t: Catalogue, race: Race): Section {
  const order = orderOf(race);
  const placed = order.flat();
  const lines = [...placed, ...race.seats.filter((seat) => !placed.includes(seat))].map((seat) => {
    const who = showSeat(t, seat, SHORT_NAME_LENGTH);
    if (seat.hasLeft) return t.chutes.seat.leftOn({ who, square: seat.square });
    const place = placeIn(order, seat);
    return `${place ? `${placeMark(place)} ` : ''}${who} ${t.chutes.seat.square(seat)}${noteOn(t, seat)}`;
  });
  return { heading: t.chutes.heading.standings(), text: lines.join('\n') };
}
