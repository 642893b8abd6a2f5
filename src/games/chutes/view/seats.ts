// The list of who sits at the table: with their chances in play, and their places at the end.
import type { Catalogue } from '../../../language/catalogues.ts';
import { placeIn, placeMark } from '../../placing.ts';
import { isAway } from '../../table/seats.ts';
import type { Section } from '../../view.ts';
import { chancesAt, meanSpins, squareAfterPendingMove } from '../rules/odds.ts';
import { orderOf, winnersOf } from '../rules/results.ts';
import { type ChutesSeat, type ChutesTable, MAX_SEATS, seatOnTurn } from '../rules/state.ts';
import { TRACKS } from '../rules/track.ts';
import { SHORT_NAME_LENGTH, showSeat } from './words.ts';

/** A smaller chance is left unsaid, since it only tells a player to give up. */
const LEAST_SHOWN_CHANCE = 0.01;

/** Empty for a very small chance. It never rounds to 100% while the game is undecided. */
export function showChance(t: Catalogue, chance: number): string {
  const words = t.chutes.chance;
  if (chance < LEAST_SHOWN_CHANCE) return '';
  if (chance === 1) return words.whole({ chance });
  return chance > 0.999 ? words.over({ chance: 0.999 }) : words.open({ chance: Math.round(chance * 1000) / 1000 });
}

export function absenceNote(t: Catalogue, seat: ChutesSeat): string {
  if (seat.hasLeft) return ` · ${t.chutes.seat.left()}`;
  return isAway(seat) ? ` · ${t.chutes.seat.away()}` : '';
}

export function givesMedals(table: ChutesTable): boolean {
  return winnersOf(table).length > 0;
}

export function playersSection(t: Catalogue, table: ChutesTable): Section {
  const counts = { taken: table.seats.length, seats: MAX_SEATS };
  if (table.seats.length === 1) {
    const seat = seatOnTurn(table);
    const toGo = t.chutes.seat.toGo({ spins: meanSpins(TRACKS[table.board], squareAfterPendingMove(table, seat)) });
    const text = `${showSeat(t, seat)} ${t.chutes.seat.square({ square: seat.square })} · ${toGo}`;
    return { heading: table.hasBegun ? t.chutes.heading.practice() : t.chutes.heading.alone(counts), text };
  }
  const chances = chancesAt(table);
  const lines = table.seats.map((seat) => {
    const chance = chances.get(seat);
    if (chance === undefined) return `${showSeat(t, seat)}${absenceNote(t, seat)}`;
    const shown = showChance(t, chance);
    const line = shown ? `${showSeat(t, seat)} · **${shown}**` : showSeat(t, seat);
    if (!table.hasBegun) return line;
    const onTurn = seat === seatOnTurn(table) ? ` ◂ ${t.chutes.seat.onTurn()}` : '';
    return `${line} · ${t.chutes.seat.square({ square: seat.square })}${absenceNote(t, seat)}${onTurn}`;
  });
  return {
    heading: table.hasBegun ? t.chutes.heading.chances() : t.chutes.heading.lobby(counts),
    text: lines.join('\n'),
  };
}

/** The same places as in the results. Seats without a place come last. */
export function standingsSection(t: Catalogue, table: ChutesTable): Section {
  const order = orderOf(table);
  const placed = order.flat();
  const lines = [...placed, ...table.seats.filter((seat) => !placed.includes(seat))].map((seat) => {
    const who = showSeat(t, seat, SHORT_NAME_LENGTH);
    if (seat.hasLeft) return t.chutes.seat.leftOn({ who, square: seat.square });
    const place = placeIn(order, seat);
    return `${place ? `${placeMark(place, givesMedals(table))} ` : ''}${who} ${t.chutes.seat.square({ square: seat.square })}${absenceNote(t, seat)}`;
  });
  return { heading: t.chutes.heading.standings(), text: lines.join('\n') };
}
