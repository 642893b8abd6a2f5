// The text that a night's board, panels and help page share: its title, the rounds' games and the standings.
import { type Catalogue, translated } from '../../../language/catalogues.ts';
import { type CrowdTexts, HEAT_SEATS } from '../../crowd.ts';
import type { ViewContext } from '../../game.ts';
import { placeMark } from '../../placing.ts';
import { tieNote } from '../../standings.ts';
import type { Seat } from '../../table/seats.ts';
import type { View } from '../../view.ts';
import { lines, listWithMore, nameIn } from '../../words.ts';
import { TEAM_EMOJI } from '../picture/podium.ts';
import { givesMedals, type Standing } from '../rules/scores.ts';
import type { Night } from '../rules/state.ts';
import { type TeamStanding, teamOf } from '../rules/teams.ts';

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
): CrowdTexts & { emoji: string; seats: number } {
  const game = games?.find(({ id }) => id === gameId);
  if (!game?.crowd) return { emoji: EMOJI, title: t.night.title(), rules: '', seats: HEAT_SEATS };
  const { title, rules } = translated(game.crowd, t);
  return { emoji: game.emoji, title, rules, seats: game.crowd.seats ?? HEAT_SEATS };
}

const NAME_LENGTH = 16;
export const SHORT_NAME_LENGTH = 10;

export function shortName(t: Catalogue, { player }: Seat): string {
  return nameIn(t, player, SHORT_NAME_LENGTH);
}

export function namesOf(t: Catalogue, seats: Seat[], most = seats.length): string {
  const names = seats.slice(0, most).map((seat) => shortName(t, seat));
  return listWithMore(t, names, seats.length);
}

function movement({ placesGained }: Standing): string {
  return placesGained ? ` ${placesGained > 0 ? '▲' : '▼'}${Math.abs(placesGained)}` : '';
}

const TEAM_NAMES = ['suns', 'moons', 'bolts', 'waves'] as const;

export function bareTeamName(t: Catalogue, team: number): string {
  return t.night.team[TEAM_NAMES[team] ?? 'suns']();
}

export function teamName(t: Catalogue, team: number): string {
  return `${TEAM_EMOJI[team]} ${bareTeamName(t, team)}`;
}

export function teamLine(t: Catalogue, { team, place, points }: TeamStanding): string {
  return `${placeMark(place, false)} ${t.night.line.team({ team: teamName(t, team), points })}`;
}

/** A player's name, after their team's sign if there are teams. */
export function nameWithTeam(t: Catalogue, night: Night, { player }: Seat, maxLength = NAME_LENGTH): string {
  const team = teamOf(night, player.id);
  return `${team === undefined ? '' : `${TEAM_EMOJI[team]}\u00a0`}${nameIn(t, player, maxLength)}`;
}

export function standingLine(t: Catalogue, night: Night, standing: Standing): string {
  const { seat, place, points, gains } = standing;
  const slots = { name: nameWithTeam(t, night, seat), points, gain: gains.at(-1) ?? 0 };
  return `${placeMark(place, givesMedals(night))} ${gains.length > 1 ? t.night.line.later(slots) : t.night.line.first(slots)}${movement(standing)}`;
}

/** An added game with few seats can have up to 50 heats. */
const MOST_HEAT_LINES = 6;

/** A line for each heat: who leads it, or who won. Of many, it lists the first that are still being played. */
export function heatLines(t: Catalogue, night: Night): string[] {
  const heats = (night.stage.is === 'round' && night.stage.heats) || [];
  const listed = [...heats.entries()].filter(([, { isOver }]) => !isOver || heats.length <= MOST_HEAT_LINES);
  return listed.slice(0, MOST_HEAT_LINES).map(([index, { isOver, leaderId, lead }]) => {
    const leader = night.seats.find(({ player }) => player.id === leaderId);
    const slots = { heat: index + 1, name: leader ? nameWithTeam(t, night, leader) : '' };
    if (isOver) return t.night.heat[leader && lead?.has !== 0 ? 'won' : 'over'](slots);
    if (!lead?.has || (leaderId && !leader)) return t.night.heat.open(slots);
    return t.night.heat[leader ? 'ledBy' : 'tied']({ ...slots, ...lead });
  });
}

export function forfeitNote(t: Catalogue, night: Night): string | false {
  const forfeitIds = night.forfeitIds.filter((id) => !night.dismissedIds.includes(id));
  const seats = night.seats.filter(({ player }) => forfeitIds.includes(player.id));
  return seats.length > 0 && `-# ${t.night.forfeited({ names: namesOf(t, seats, 3) })}`;
}

/**
 * The places after the first `shown`, as one paragraph of small print so that the leaders stay on a phone's screen. In
 * a crowd they are only counted.
 */
export function lowerPlaces(t: Catalogue, night: Night, standings: Standing[], shown: number): string {
  if (standings.length > HEAT_SEATS) {
    const places = standings.map(({ place }) => place);
    return lines(tieNote(t, places, shown), `-# ${t.night.findPlace({ count: standings.length })}`);
  }
  const entries = standings.slice(shown).map((standing) => {
    const { seat, place, points } = standing;
    const entry =
      t.night.line.small({ place, name: nameWithTeam(t, night, seat, SHORT_NAME_LENGTH), points }) + movement(standing);
    // A line breaks between entries only.
    return entry.replaceAll(' ', '\u00a0');
  });
  return entries.length > 0 ? `-# ${entries.join(' · ')}` : '';
}
