import { translatable, wordsFor } from '../../language/catalogues.ts';
import type { Game } from '../game.ts';
import { advanceStreak, type DailyTypes, dailyRules, excuseDay } from './rules/daily.ts';
import { knownHunt } from './rules/known.ts';
import { dailyView, describeStreak, shareView } from './view/daily.ts';
import { guessForm } from './view/form.ts';
import { historyView } from './view/history.ts';
import { huntRanking } from './view/ranking.ts';
import { explainRefusal } from './view/refusals.ts';
import { reviewView } from './view/review.ts';

export const daily: Game<DailyTypes> = {
  ...dailyRules,
  ...translatable((t) => ({ title: t.daily.title(), pitch: t.daily.pitch() })),
  emoji: '🌅',
  showCommand: '/gold daily',
  view: (hunt, context) => dailyView(knownHunt(hunt), context),
  panels: {
    history: { view: (hunt, _viewer, context) => historyView(knownHunt(hunt), wordsFor(context)) },
    review: { view: (hunt, _viewer, context) => reviewView(knownHunt(hunt), wordsFor(context)) },
    share: {
      isPublic: true,
      isPostedOnce: true,
      view: (hunt, _viewer, context) => shareView(knownHunt(hunt), wordsFor(context)),
    },
  },
  form: (hunt, player, t) => guessForm(knownHunt(hunt), player, t),
  explain: explainRefusal,
  ranking: { ...huntRanking<DailyTypes['facts']>((t) => t.daily.howToJoin()), isDaily: true },
  career: { advance: advanceStreak, excuse: excuseDay, describe: describeStreak },
};
