// The shared board once the race is over.
import type { Catalogue } from '../../../../language/catalogues.ts';
import { placeMark } from '../../../placing.ts';
import { finishesAt } from '../../../table/results.ts';
import { tableButtons, unrankedWinNote } from '../../../table/view.ts';
import type { View } from '../../../view.ts';
import { finishPicture } from '../../picture/race/finish.ts';
import type { Revealed } from '../../rules/race/known.ts';
import { winnersOf } from '../../rules/race/results.ts';
import type { Race, RaceAction } from '../../rules/race/state.ts';
import { GOLD_COLOR } from '../board.ts';
import { findSlots, finishLine, kindOf, openButton, shortName, titleOf, warmestSlots } from './lines.ts';

const LINES_IN_VIEW = 6;

export function verdictOf(race: Race, { trails }: Revealed, t: Catalogue): string {
  const { verdict } = t.race;
  if (race.end !== 'played') return race.end === 'abandoned' ? verdict.abandoned() : verdict.stopped();
  const [first] = trails;
  const { length: winners } = winnersOf(race);
  if (!first || winners === 0) return verdict.nobody();
  const slots = { who: shortName(t, first), others: winners - 1 };
  return first.status === 'found'
    ? verdict.found({ ...slots, ...findSlots(first) })
    : verdict.warmest({ ...slots, ...warmestSlots(first) });
}

/** A long list of racers has its top off a phone's screen. */
function runnersUp({ trails }: Revealed, t: Catalogue): string[] {
  if (trails.length <= LINES_IN_VIEW) return [];
  const marked = trails
    .slice(1, 3)
    .flatMap((trail) => (trail.place ? `${placeMark(trail.place)} ${shortName(t, trail)}` : []));
  return marked.length > 0 ? [marked.join(' · ')] : [];
}

export function finishView(race: Race, revealed: Revealed, t: Catalogue): View<RaceAction> {
  const winners = winnersOf(race);
  const unranked = race.seats.length > 1 ? unrankedWinNote(t, finishesAt(race, winners)) : t.race.practice();
  return {
    title: titleOf(t),
    color: GOLD_COLOR,
    text: [
      kindOf(race, t),
      ...revealed.trails.map((trail) => finishLine(t, trail)),
      ...[t.race.key(), unranked].flatMap((note) => (note ? `-# ${note}` : [])),
    ].join('\n'),
    callout: [
      verdictOf(race, revealed, t),
      ...(winners.length > 0 ? runnersUp(revealed, t) : []),
      t.race.goldWasAt({ room: revealed.gold.join(', ') }),
    ].join('\n'),
    picture: finishPicture(revealed, t),
    // Whoever taps Open my board just as the race ends gets their board, not a new race.
    rows: [[openButton(t), tableButtons(t).rematch]],
  };
}
