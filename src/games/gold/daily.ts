// The daily hunt: one private attempt each per UTC day, at gold that lies somewhere else for every player.
import { z } from 'zod';
import { showDay } from '../calendar.ts';
import type { Game, Refused } from '../game.ts';
import type { View } from '../view.ts';
import { counted, showName } from '../words.ts';
import { heatOf, randomRoom, SIZES } from './rules/building.ts';
import {
  actionSchema,
  endingOf,
  type HuntRefusal,
  huntSchema,
  newHunt,
  readingsOf,
  USUAL_TRIES,
} from './rules/hunt.ts';
import { huntRanking } from './rules/ranking.ts';
import { type HuntTypes, huntPlay } from './shared.ts';
import { GOLD_COLOR, huntView, nextDailyHunt, reviewButton, reviewView } from './view/board.ts';

const dailySchema = huntSchema.extend({ day: z.int(), streakBefore: z.int() });
type DailyHunt = z.infer<typeof dailySchema>;

interface Career {
  lastDay: number;
  /** Days in a row, up to `lastDay`, on which the gold was found. */
  streak: number;
  longestStreak: number;
}

export interface DailyTypes extends HuntTypes {
  state: DailyHunt;
  options: Record<string, never>;
  facts: { triesUsed: number; day: number };
  career: Career;
}

/** They differ in shape, not only in colour. */
const HEAT_SYMBOLS = ['🧊', '💧', '⛅', '☀️', '🔥'];

/** A streak lives until a whole calendar day has passed without a find. */
function streakOn(day: number, career: Career | undefined): number {
  return career && career.lastDay >= day - 1 ? career.streak : 0;
}

function streakLine(hunt: DailyHunt): string {
  return `Streak: **${counted(hunt.ending === 'won' ? hunt.streakBefore + 1 : 0, 'day')}**`;
}

function shareView(hunt: DailyHunt): View | Refused<HuntRefusal> {
  if (!hunt.ending) return { refusal: { kind: 'notOver' } };
  const strip = readingsOf(hunt).map(({ signal, trend }) => (trend === 'found' ? '💰' : HEAT_SYMBOLS[heatOf(signal)]));
  const score = `${hunt.ending === 'won' ? hunt.guesses.length : 'X'}/${hunt.tries}`;
  return {
    title: `🌅 Daily hunt, ${showDay(hunt.day)}`,
    color: GOLD_COLOR,
    text: [`**${showName(hunt.host)}**`, `**${score}** ${strip.join('')}`.trim(), streakLine(hunt)].join(' · '),
    rows: [[{ label: "Play today's", emoji: '🌅', intent: { rematch: true } }]],
  };
}

export const daily: Game<DailyTypes> = {
  ...huntPlay,
  id: 'daily',
  title: 'Daily hunt',
  emoji: '🌅',
  pitch: 'One private hunt a day, with standings for the server and a streak to keep.',
  showCommand: '/gold daily',
  schemas: { state: dailySchema, action: actionSchema },
  upgrades: [],
  defaultOptions: {},

  slot: () => 'private',

  start(_options, host, { day, career, dailyRandom }) {
    if (career && career.lastDay >= day) return { refusal: { kind: 'playedToday', day: career.lastDay } };
    const gold = randomRoom(SIZES.classic, dailyRandom());
    const hunt = newHunt({ difficulty: 'classic', tries: USUAL_TRIES, gold }, host);
    return { state: { ...hunt, day, streakBefore: streakOn(day, career) } };
  },

  // Even a hunt given up before its first guess has a result: its board shows the gold, so the attempt is spent.
  outcome: (hunt) =>
    hunt.ending && [
      {
        playerId: hunt.host.id,
        ending: endingOf(hunt),
        ranked: hunt.guesses.length > 0,
        peopleBeaten: 0,
        facts: { triesUsed: hunt.guesses.length, day: hunt.day },
      },
    ],
  rematch: () => ({}),

  view: (hunt) =>
    huntView(hunt, {
      title: `🌅 Daily hunt, ${showDay(hunt.day)}`,
      afterword: `${streakLine(hunt)}. The next hunt begins ${nextDailyHunt(hunt.day)}.`,
      finishedButtons: [
        { label: 'Share', emoji: '📣', style: 'primary', intent: { panel: 'share' } },
        reviewButton,
        { label: 'Standings', emoji: '🏆', intent: { command: 'leaderboard', args: ['open', 'daily'] } },
      ],
    }),
  panels: { review: { view: reviewView }, share: { isPublic: true, view: shareView } },

  ranking: { ...huntRanking, isDaily: true, howToJoin: "Finish the day's hunt with `/gold daily` to get on it." },
  career: {
    advance(career, { ending, facts }) {
      const streak = ending === 'won' ? streakOn(facts.day, career) + 1 : 0;
      return { lastDay: facts.day, streak, longestStreak: Math.max(streak, career?.longestStreak ?? 0) };
    },
    describe: (career, today) =>
      `Streak: ${counted(streakOn(today, career), 'day')}${career ? ` (longest ${career.longestStreak})` : ''}`,
  },
};
