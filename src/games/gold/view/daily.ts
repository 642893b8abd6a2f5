import { type Catalogue, english } from '../../../language/catalogues.ts';
import { DAY_MS, dayOf } from '../../calendar.ts';
import type { Refused } from '../../game.ts';
import type { Button, View } from '../../view.ts';
import { lengthOfTime, nameIn, timestamp } from '../../words.ts';
import { heatOf } from '../rules/building.ts';
import { type DailyHunt, type Streak, streakAfter, streakOn } from '../rules/daily.ts';
import type { HuntRefusal } from '../rules/hunt.ts';
import type { Known } from '../rules/known.ts';
import { GOLD_COLOR, huntView } from './board.ts';
import { huntIntent } from './intents.ts';

/** They differ in shape, not only in colour. */
const HEAT_SYMBOLS = ['🧊', '💧', '⛅', '☀️', '🔥'];

/** The time of day, in the reader's zone, at which the hunt after this day's begins. */
export function nextHuntTime(day: number): string {
  return timestamp((day + 1) * DAY_MS, 't');
}

export function dailyView(hunt: Known<DailyHunt>, unixMs: number, t: Catalogue): View {
  const daysOld = dayOf(unixMs) - hunt.day;
  const isOld = daysOld > 0;
  const days = streakAfter(hunt);
  const wait = lengthOfTime(t, (hunt.day + 1) * DAY_MS - unixMs);
  const { button } = t.daily;
  const share: Button = { label: button.share(), style: isOld ? 'secondary' : 'primary', intent: { panel: 'share' } };
  const afterword = isOld ? t.daily.afterOld({ days }) : t.daily.streak({ days });
  return huntView(hunt, t, {
    title: t.daily.datedTitle({ date: hunt.day * DAY_MS }),
    smallPrint: hunt.ending && !isOld ? [t.daily.next({ wait, time: nextHuntTime(hunt.day) })] : [],
    lastLine: hunt.ending ? afterword : isOld ? t.daily.old({ daysOld }) : undefined,
    liveButtons: isOld ? [{ label: button.skip(), intent: huntIntent('skip', hunt.day) }] : [],
    finishedButtons: [
      ...(isOld ? [playTodayButton(t), share] : [share]),
      { label: button.standings(), intent: { command: 'leaderboard', args: ['open', 'daily'] } },
    ],
  });
}

function playTodayButton(t: Catalogue): Button {
  return { label: t.daily.button.play(), emoji: '🌅', style: 'primary', intent: { rematch: true } };
}

export function shareView(hunt: Known<DailyHunt>, t: Catalogue): View | Refused<HuntRefusal> {
  if (!hunt.ending) return { refusal: { kind: 'notOver' } };
  const strip = hunt.readings.map(({ signal, trend }) => (trend === 'found' ? '💰' : HEAT_SYMBOLS[heatOf(signal)]));
  const score = t.daily.score[hunt.ending === 'won' ? 'found' : 'missed']({
    used: hunt.guesses.length,
    tries: hunt.tries,
  });
  const streak = t.daily.streak({ days: streakAfter(hunt) });
  return {
    title: t.daily.datedTitle({ date: hunt.day * DAY_MS }),
    color: GOLD_COLOR,
    text: [`**${nameIn(t, hunt.host)}**`, `${score} ${strip.join('')}`.trim(), streak].join(' · '),
    rows: [[playTodayButton(t)]],
  };
}

export function describeStreak(career: Streak | undefined, today: number, t: Catalogue = english): string {
  const days = streakOn(today, career);
  return career ? t.daily.career.soFar({ days, longest: career.longestStreak }) : t.daily.career.none({ days });
}
