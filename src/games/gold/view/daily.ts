// The daily hunt's board, its shared result and its streak.
import { type Catalogue, wordsFor } from '../../../language/catalogues.ts';
import { DAY_MS, UTC_CALENDAR } from '../../calendar.ts';
import type { Refused, ViewContext } from '../../game.ts';
import type { Button, View } from '../../view.ts';
import { lengthOfTime, lines, timestamp } from '../../words.ts';
import { type DailyHunt, type Streak, streakAfter, streakOn } from '../rules/daily.ts';
import type { HuntAction, HuntRefusal } from '../rules/hunt.ts';
import type { KnownHunt } from '../rules/known.ts';
import { challengeButton, GOLD_COLOR, huntIntent, huntView, sharedLine } from './board.ts';

export function dailyView(hunt: KnownHunt<DailyHunt>, context: ViewContext): View<HuntAction> {
  const t = wordsFor(context);
  const calendar = context.calendar?.() ?? UTC_CALENDAR;
  const unixMs = context.toUnixMs(context.now);
  const nextAt = calendar.endOf(hunt.day);
  const daysOld = calendar.dayAt(unixMs) - hunt.day;
  const isOld = daysOld > 0;
  const days = streakAfter(hunt);
  const wait = lengthOfTime(t, nextAt - unixMs);
  const { button } = t.daily;
  const share: Button = { label: button.share(), style: isOld ? 'secondary' : 'primary', intent: { panel: 'share' } };
  // Days that were missed or excused since are not known here, and either can change the streak.
  const isStreakKnown = daysOld <= (hunt.ending === 'won' ? 1 : 0);
  const afterword = lines(isStreakKnown && t.daily.streak({ days }), isOld && t.daily.todayWaits());
  const view = huntView(hunt, t, {
    title: t.daily.datedTitle({ date: hunt.day * DAY_MS }),
    smallPrint: hunt.ending && !isOld ? [t.daily.next({ wait, time: timestamp(nextAt, 't') })] : [],
    lastLine: hunt.ending ? afterword : isOld ? t.daily.old({ daysOld }) : undefined,
    liveButtons: isOld ? [{ label: button.skip(), intent: huntIntent('skip', hunt.day) }] : [],
    finishedButtons: isOld ? [playTodayButton(t), share] : [share],
  });
  const args = ['open', 'daily', ...(daysOld === 1 ? ['yesterday'] : [])];
  const standings: Button = { label: button.standings(), intent: { command: 'leaderboard', args } };
  // Clip joins this row. In one row with the others, they would wrap and push the result off a phone.
  return hunt.ending ? { ...view, rows: [[challengeButton(t), standings], ...view.rows] } : view;
}

function playTodayButton(t: Catalogue): Button {
  return { label: t.daily.button.play(), emoji: '🌅', style: 'primary', intent: { rematch: true } };
}

export function shareView(hunt: KnownHunt<DailyHunt>, t: Catalogue): View | Refused<HuntRefusal> {
  if (!hunt.ending) return { refusal: { kind: 'notOver' } };
  return {
    title: t.daily.datedTitle({ date: hunt.day * DAY_MS }),
    color: GOLD_COLOR,
    text: sharedLine(hunt, t, hunt.ending === 'won' && t.daily.streak({ days: streakAfter(hunt) })),
    rows: [[playTodayButton(t)]],
  };
}

export function describeStreak(career: Streak | undefined, today: number, t: Catalogue): string {
  const days = streakOn(today, career);
  return career ? t.daily.career.soFar({ days, longest: career.longestStreak }) : t.daily.career.none({ days });
}
