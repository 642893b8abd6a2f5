import type { Catalogue } from '../../../language/catalogues.ts';
import type { ViewContext } from '../../game.ts';
import { placeMark } from '../../placing.ts';
import { tableButtons } from '../../table/view.ts';
import type { Button, View } from '../../view.ts';
import { lines, nameIn } from '../../words.ts';
import { podiumPicture } from '../picture/podium.ts';
import { PODIUM_PLACES, playedRounds, type Standing, standingsOf, whyUnranked } from '../rules/scores.ts';
import type { Action, Night } from '../rules/state.ts';
import { roundTextsOf, titleAndColor } from './look.ts';
import { compactStandings, namesOf } from './standings.ts';

/** People who drop out make room for more, so a night can have had any number. */
const MOST_LISTED = 30;

function podiumLine(t: Catalogue, sharers: Standing[]): string | undefined {
  const [first] = sharers;
  if (!first) return undefined;
  const seats = sharers.map(({ seat }) => seat);
  const names =
    seats.length === 1 ? nameIn(t, first.seat.player, first.place === 1 ? undefined : 22) : namesOf(t, seats, 4);
  const slots = { names, count: seats.length, points: first.points };
  return first.place === 1
    ? `## 🏆 ${t.night.champion(slots)}`
    : `${placeMark(first.place)} ${t.night.runnerUp(slots)}`;
}

export function finishView(t: Catalogue, night: Night, context: ViewContext): View<Action> {
  const again = { ...tableButtons(t).rematch, label: t.night.button.again() };
  const standings = standingsOf(night);
  if (standings.length === 0) return { ...titleAndColor(t), text: t.night.calledOff(), rows: [[again]] };
  const why = whyUnranked(night);
  const scores: Button<Action> = { label: t.night.button.scores(), intent: { panel: 'scores' } };
  const rest = standings.filter(({ place }) => place > PODIUM_PLACES).slice(0, MOST_LISTED);
  const podium = Array.from({ length: PODIUM_PLACES }, (_, index) =>
    podiumLine(
      t,
      standings.filter(({ place }) => place === index + 1),
    ),
  );
  const roundEmoji = playedRounds(night).map(({ gameId }) => roundTextsOf(t, context, gameId).emoji);
  return {
    ...titleAndColor(t),
    text: lines(
      why && `-# ${t.night.unranked[why]()}`,
      compactStandings(
        t,
        rest.map((each) => ({ ...each, placesGained: 0 })),
      ),
    ),
    callout: lines(...podium),
    picture: podiumPicture(t, standings, roundEmoji),
    rows: [[again, scores]],
  };
}
