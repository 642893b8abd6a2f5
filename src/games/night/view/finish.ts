// The board of a night that is over.
import type { Catalogue } from '../../../language/catalogues.ts';
import type { ViewContext } from '../../game.ts';
import { placeMark } from '../../placing.ts';
import { tableButtons } from '../../table/view.ts';
import type { Button, View } from '../../view.ts';
import { lines, listWithMore, MAX_NAME_LENGTH } from '../../words.ts';
import { podiumPicture } from '../picture/podium.ts';
import { wasCutShort } from '../rules/hosting.ts';
import { givesMedals, PODIUM_PLACES, playedRounds, type Standing, standingsOf, whyUnranked } from '../rules/scores.ts';
import type { Action, Night } from '../rules/state.ts';
import { type TeamStanding, teamStandingsOf } from '../rules/teams.ts';
import {
  forfeitNote,
  lowerPlaces,
  nameWithTeam,
  roundTextsOf,
  SHORT_NAME_LENGTH,
  teamLine,
  teamName,
  titleAndColor,
} from './words.ts';

const MOST_SHARERS_NAMED = 4;

function namesOn(t: Catalogue, night: Night, sharers: Standing[], roomForOne?: number): string {
  const room = sharers.length > 1 ? SHORT_NAME_LENGTH : roomForOne;
  const names = sharers.slice(0, MOST_SHARERS_NAMED).map(({ seat }) => nameWithTeam(t, night, seat, room));
  return listWithMore(t, names, sharers.length);
}

function headline(t: Catalogue, night: Night, standings: Standing[], teams: TeamStanding[]): string {
  const winningTeams = teams.filter(({ place }) => place === 1).map(({ team }) => teamName(t, team));
  if (teams.length > 0) return t.night.teamChampion({ teams: t.list(winningTeams), count: winningTeams.length });
  const winners = standings.filter(({ place }) => place === 1);
  return t.night.champion({ names: namesOn(t, night, winners, MAX_NAME_LENGTH), count: winners.length });
}

function podiumLines(t: Catalogue, night: Night, standings: Standing[]): string[] {
  return Array.from({ length: PODIUM_PLACES }, (_, index) => index + 1).flatMap((place) => {
    const sharers = standings.filter((standing) => standing.place === place);
    const names = namesOn(t, night, sharers);
    const mark = placeMark(place, givesMedals(night));
    return sharers[0] ? `${mark} ${t.night.onPodium({ names, points: sharers[0].points })}` : [];
  });
}

function whyNeverPlayed(t: Catalogue, { openedBy, hasBegun, end }: Night): string {
  return openedBy === 'schedule' && !hasBegun && end === 'abandoned' ? t.night.tooFewCame() : t.night.calledOff();
}

export function finishView(t: Catalogue, night: Night, context: ViewContext): View<Action> {
  const again = { ...tableButtons(t).rematch, label: t.night.button.again() };
  const standings = standingsOf(night);
  if (standings.length === 0) return { ...titleAndColor(t), text: whyNeverPlayed(t, night), rows: [[again]] };
  const [why, teams, played] = [whyUnranked(night), teamStandingsOf(night), playedRounds(night)];
  const scores: Button<Action> = { label: t.night.button.scores(), intent: { panel: 'scores' } };
  const settled = standings.map((each) => ({ ...each, placesGained: 0 }));
  const roundEmoji = played.map(({ gameId }) => roundTextsOf(t, context, gameId).emoji);
  const hasPodium = givesMedals(night);
  return {
    ...titleAndColor(t),
    text: lines(
      ...teams.map((team) => teamLine(t, team)),
      teams.length > 0 && `-# ${t.night.teamPoints()}`,
      lowerPlaces(t, night, settled, standings.filter(({ place }) => place <= PODIUM_PLACES).length),
      wasCutShort(night) && `-# ${t.night.cutShort({ played: played.length, rounds: night.roundCount })}`,
      forfeitNote(t, night),
      why && `-# ${t.night.unranked[why]()}`,
    ),
    callout: lines(
      hasPodium && `## 🏆 ${headline(t, night, standings, teams)}`,
      teams.length > 0 && t.night.bestPlayers(),
      ...podiumLines(t, night, standings),
    ),
    picture: hasPodium ? podiumPicture(t, standings, teams, roundEmoji) : undefined,
    rows: [[again, scores]],
  };
}
