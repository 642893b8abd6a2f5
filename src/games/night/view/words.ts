// The text that a night's board, panels and help page share: its title, the rounds' games and the standings.
import { type Catalogue, translated } from '../../../language/catalogues.ts';
import type { CrowdTexts } from '../../crowd.ts';
import type { ViewContext } from '../../game.ts';
import { placeMark } from '../../placing.ts';
import type { Seat } from '../../table/seats.ts';
import type { View } from '../../view.ts';
import { nameIn } from '../../words.ts';
import type { Standing } from '../rules/scores.ts';

export const EMOJI = '🎉';
export const COLOR = 0x8a63f5;

export function titleAndColor(t: Catalogue): Pick<View, 'title' | 'color'> {
  return { title: `${EMOJI} ${t.night.title()}`, color: COLOR };
}

/** A round's game may since have been taken out of the bot. */
export function roundTextsOf(
  t: Catalogue,
  { games }: Pick<ViewContext, 'games'>,
  gameId: string,
): CrowdTexts & { emoji: string } {
  const game = games?.find(({ id }) => id === gameId);
  if (!game?.crowd) return { emoji: EMOJI, title: t.night.title(), rules: '' };
  const { title, rules } = translated(game.crowd, t);
  return { emoji: game.emoji, title, rules };
}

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

/** The lower places as one paragraph of small print, so that the leaders stay on a phone's screen. */
export function compactStandings(t: Catalogue, standings: Standing[]): string {
  const entries = standings.map((standing) => {
    const { seat, place, points } = standing;
    const entry = t.night.line.small({ place, name: shortName(t, seat), points }) + movement(standing);
    // A line breaks between entries only.
    return entry.replaceAll(' ', '\u00a0');
  });
  return entries.length > 0 ? `-# ${entries.join(' · ')}` : '';
}
