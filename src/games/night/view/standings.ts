// The standings in words. With a crowd, only the first few get a line each, so that the leaders stay on a phone's screen.
import type { Catalogue } from '../../../language/catalogues.ts';
import { placeMark } from '../../placing.ts';
import type { Seat } from '../../table/seats.ts';
import { nameIn } from '../../words.ts';
import type { Standing } from '../rules/scores.ts';

const NAME_LENGTH = 16;
const SHORT_NAME_LENGTH = 10;

export function shortName(t: Catalogue, { player }: Seat): string {
  return nameIn(t, player, SHORT_NAME_LENGTH);
}

export function namesOf(t: Catalogue, seats: Seat[], most = seats.length): string {
  const names = seats.slice(0, most).map((seat) => shortName(t, seat));
  const more = seats.length - names.length;
  return more > 0 ? t.night.andMore({ names: t.list(names, more), more }) : t.list(names);
}

function movement({ placesGained }: Standing): string {
  return placesGained ? ` ${placesGained > 0 ? '▲' : '▼'}${Math.abs(placesGained)}` : '';
}

export function standingLine(t: Catalogue, standing: Standing): string {
  const { seat, place, points, gains } = standing;
  const slots = { name: nameIn(t, seat.player, NAME_LENGTH), points, gain: gains.at(-1) ?? 0 };
  return `${placeMark(place)} ${gains.length > 1 ? t.night.line.later(slots) : t.night.line.first(slots)}${movement(standing)}`;
}

/** As one paragraph of small print. */
export function compactStandings(t: Catalogue, standings: Standing[]): string {
  const entries = standings.map((standing) => {
    const { seat, place, points } = standing;
    const entry = t.night.line.small({ place, name: shortName(t, seat), points }) + movement(standing);
    // A line breaks between entries only.
    return entry.replaceAll(' ', '\u00a0');
  });
  return entries.length > 0 ? `-# ${entries.join(' · ')}` : '';
}
