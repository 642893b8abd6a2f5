// The board that the channel shares.
import { type Catalogue, wordsFor } from '../../../../language/catalogues.ts';
import { CROWD_SEATS } from '../../../crowd.ts';
import type { ViewContext } from '../../../game.ts';
import { seatOf } from '../../../table/seats.ts';
import { tableButtons } from '../../../table/view.ts';
import type { View } from '../../../view.ts';
import { lengthOfTime, timestamp } from '../../../words.ts';
import { trackPicture } from '../../picture/race/track.ts';
import { lastCallMs, RACE_MS, timeLeftMs, timeUpAt } from '../../rules/race/clock.ts';
import { revealedOf, type Standing, standingsOf } from '../../rules/race/known.ts';
import type { Race, RaceAction } from '../../rules/race/state.ts';
import { GOLD_COLOR } from '../board.ts';
import { finishView } from './finish.ts';
import { kindOf, openButton, RACING_COLOR, secondsIn, shortName, standingLine, titleOf } from './lines.ts';

type Board = View<RaceAction>;

function lobbyView(race: Race, t: Catalogue): Board {
  const { join, start, leave, rematch } = tableButtons(t);
  const page = { title: titleOf(t), color: GOLD_COLOR };
  if (race.end) return { ...page, text: t.race.lobby.closed(), rows: [[rematch]] };
  const host = race.hostWaitedForUntil === null ? undefined : seatOf(race, race.hostId);
  const { lobby } = t.race;
  return {
    ...page,
    text: [
      kindOf(race, t),
      lobby.rules({ time: lengthOfTime(t, RACE_MS) }),
      '',
      lobby.seats({ count: race.seats.length, most: CROWD_SEATS }),
      race.seats.map((racer) => shortName(t, racer)).join(' · '),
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

function liveView(race: Race, context: ViewContext, t: Catalogue): Board {
  const standings = standingsOf(race);
  const lastCall = lastCallMs(race, context.now);
  const clock =
    lastCall === undefined
      ? t.race.clock.shared({ seconds: secondsIn(timeLeftMs(race, context.now)) })
      : t.race.clock.lastCall({ seconds: secondsIn(lastCall) });
  const ends = context.paused
    ? []
    : [`-# ${t.race.clock.ends({ when: timestamp(context.toUnixMs(timeUpAt(race)), 'R') })}`];
  return {
    title: titleOf(t),
    color: RACING_COLOR,
    text: [kindOf(race, t), ...ends, ...standings.map((standing) => standingLine(t, standing))].join('\n'),
    callout: [...leaderLines(standings, t), clock].join('\n'),
    picture: trackPicture(standings, t),
    rows: [
      [
        { ...openButton(t), style: 'primary' },
        { ...tableButtons(t).leave, intent: { panel: 'leave' } },
      ],
    ],
  };
}

export function raceView(race: Race, context: ViewContext): Board {
  const t = wordsFor(context);
  if (!race.hasBegun) return lobbyView(race, t);
  const revealed = revealedOf(race);
  return revealed ? finishView(race, revealed, t) : liveView(race, context, t);
}
