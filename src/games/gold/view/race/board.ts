// A race's shared board, from lobby to finish.
import { type Catalogue, wordsFor } from '../../../../language/catalogues.ts';
import { CROWD_SEATS } from '../../../crowd.ts';
import type { ViewContext } from '../../../game.ts';
import { isCrowd, leadersOf, standingsButton } from '../../../standings.ts';
import { finishesAt } from '../../../table/results.ts';
import { leadingHost } from '../../../table/seats.ts';
import { lobbyNames, tableButtons, unrankedWinNote } from '../../../table/view.ts';
import type { Button, View } from '../../../view.ts';
import { lengthOfTime } from '../../../words.ts';
import { finishPicture } from '../../picture/race/finish.ts';
import { trackPicture } from '../../picture/race/track.ts';
import { lastCallMs, RACE_MS, timeLeftMs } from '../../rules/race/clock.ts';
import { type Revealed, revealedOf, type Standing, standingsOf } from '../../rules/race/known.ts';
import { winnersOf } from '../../rules/race/results.ts';
import type { Race, RaceAction } from '../../rules/race/state.ts';
import { GOLD_COLOR } from '../board.ts';
import {
  findSlots,
  finishLine,
  kindOf,
  openButton,
  RACING_COLOR,
  secondsIn,
  shortName,
  standingLine,
  titleOf,
  warmestSlots,
} from './words.ts';

type Board = View<RaceAction>;

function lobbyView(race: Race, t: Catalogue): Board {
  const { join, start, leave, rematch } = tableButtons(t);
  const page = { title: titleOf(t), color: GOLD_COLOR };
  if (race.end) return { ...page, text: t.race.lobby.closed(), rows: [[rematch]] };
  const host = leadingHost(race);
  const { lobby } = t.race;
  return {
    ...page,
    text: [
      kindOf(race, t),
      lobby.rules({ time: lengthOfTime(t, RACE_MS) }),
      '',
      lobby.seats({ count: race.seats.length, most: CROWD_SEATS }),
      lobbyNames(t, race, (racer) => shortName(t, racer)),
    ].join('\n'),
    callout: host ? lobby.hostStarts({ who: shortName(t, host) }) : lobby.anyoneStarts(),
    rows: [[join, start, leave]],
  };
}

/** Who leads, and who is warmest of those still hunting. */
export function leaderLines(standings: readonly Standing[], t: Catalogue): string[] {
  const [leader, ...others] = standings.filter(({ status }) => status === 'found');
  const warmest = standings.find(({ status }) => status === 'hunting');
  const { news } = t.race;
  return [
    ...(leader ? [news.leader({ who: shortName(t, leader), tries: leader.triesUsed, others: others.length })] : []),
    ...(warmest ? [news.warmest({ who: shortName(t, warmest) })] : []),
  ];
}

const CROWD_LEADERS = 3;

function placesButtons({ seats }: Race, t: Catalogue): Button[] {
  return isCrowd(seats) ? [standingsButton(t)] : [];
}

function liveView(race: Race, context: ViewContext, t: Catalogue): Board {
  const standings = standingsOf(race);
  const lastCall = lastCallMs(race, context.now);
  const clock =
    lastCall === undefined
      ? t.race.clock.shared({ seconds: secondsIn(timeLeftMs(race, context.now)) })
      : t.race.clock.lastCall({ seconds: secondsIn(lastCall) });
  return {
    title: titleOf(t),
    color: RACING_COLOR,
    text: leadersOf(standings, CROWD_LEADERS)
      .map((standing) => standingLine(t, standing))
      .join('\n'),
    // In a crowd the leader is at the top of a short list.
    callout: [...(isCrowd(standings) ? [] : leaderLines(standings, t)), clock].join('\n'),
    picture: trackPicture(standings, t),
    rows: [
      [
        { ...openButton(t), style: 'primary' },
        ...placesButtons(race, t),
        { ...tableButtons(t).leave, intent: { panel: 'leave' } },
      ],
    ],
  };
}

export function verdictOf(race: Race, { trails }: Revealed, t: Catalogue): string {
  const { verdict } = t.race;
  if (race.end !== 'played') return race.end === 'abandoned' ? verdict.abandoned() : verdict.stopped();
  const [first] = trails;
  const { length: winners } = winnersOf(race);
  if (!first || winners === 0) return verdict.nobody();
  const slots = { who: shortName(t, first), others: winners - 1 };
  if (first.status === 'found') return verdict.found({ ...slots, ...findSlots(first) });
  const { signal } = warmestSlots(first);
  const wasLeaverCloser = trails.some((trail) => warmestSlots(trail).signal > signal);
  return wasLeaverCloser ? verdict.stayed(slots) : verdict.warmest(slots);
}

function finishView(race: Race, revealed: Revealed, t: Catalogue): View<RaceAction> {
  const winners = winnersOf(race);
  const unranked = race.seats.length > 1 ? unrankedWinNote(t, finishesAt(race, winners)) : t.race.practice();
  return {
    title: titleOf(t),
    color: GOLD_COLOR,
    text: [
      kindOf(race, t),
      ...leadersOf(revealed.trails).map((trail) => finishLine(t, trail, winners.length > 0)),
      ...[t.race.key(), unranked].flatMap((note) => (note ? `-# ${note}` : [])),
    ].join('\n'),
    callout: [verdictOf(race, revealed, t), t.race.goldWasAt({ room: revealed.gold.join(', ') })].join('\n'),
    picture: finishPicture(revealed, t),
    // Whoever taps Open my board just as the race ends gets their board, not a new race.
    rows: [[openButton(t), ...placesButtons(race, t), tableButtons(t).rematch]],
  };
}

export function raceView(race: Race, context: ViewContext): Board {
  const t = wordsFor(context);
  if (!race.hasBegun) return lobbyView(race, t);
  const revealed = revealedOf(race);
  return revealed ? finishView(race, revealed, t) : liveView(race, context, t);
}
