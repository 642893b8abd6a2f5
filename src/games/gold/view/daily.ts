import { type Catalogue, english } from '../../../language/catalogues.ts';
import { DAY_MS } from '../../calendar.ts';
import type { Refused } from '../../game.ts';
import type { View } from '../../view.ts';
import { nameIn, timestamp } from '../../words.ts';
import { heatOf } from '../rules/building.ts';
import { type DailyHunt, type Streak, streakAfter, streakOn } from '../rules/daily.ts';
import type { HuntRefusal } from '../rules/hunt.ts';
import type { Known } from '../rules/known.ts';
import { GOLD_COLOR, huntView, reviewButton } from './board.ts';

/** They differ in shape, not only in colour. */
const HEAT_SYMBOLS = ['🧊', '💧', '⛅', '☀️', '🔥'];

export function nextDailyHunt(day: number): { countdown: string; time: string } {
  const opensAt = (day + 1) * DAY_MS;
  return { countdown: timestamp(opensAt, 'R'), time: timestamp(opensAt, 't') };
}

export function dailyView(hunt: Known<DailyHunt>, t: Catalogue): View {
  return huntView(hunt, t, {
    title: t.daily.datedTitle({ date: hunt.day * DAY_MS }),
    afterword: t.daily.afterword({ days: streakAfter(hunt), ...nextDailyHunt(hunt.day) }),
    finishedButtons: [
      { label: t.daily.button.share(), emoji: '📣', style: 'primary', intent: { panel: 'share' } },
      reviewButton(t),
      { label: t.daily.button.standings(), emoji: '🏆', intent: { command: 'leaderboard', args: ['open', 'daily'] } },
    ],
  });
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
    rows: [[{ label: t.daily.button.play(), emoji: '🌅', intent: { rematch: true } }]],
  };
}

export function describeStreak(career: Streak | undefined, today: number, t: Catalogue = english): string {
  const days = streakOn(today, career);
  return career ? t.daily.career.soFar({ days, longest: career.longestStreak }) : t.daily.career.none({ days });
}
