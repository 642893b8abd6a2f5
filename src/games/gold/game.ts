// Pot O' Gold and the daily hunt as `Game`s. They share their rules, panels and leaderboard order.
import { type Catalogue, translatable, wordsFor } from '../../language/catalogues.ts';
import type { Game, Panel, Refused } from '../game.ts';
import type { Ranking } from '../ranking.ts';
import type { View } from '../view.ts';
import {
  advanceStreak,
  type DailyTypes,
  dailyPoints,
  dailyRules,
  excuseDay,
  streakBeforeToday,
} from './rules/daily.ts';
import type { HuntRefusal, HuntTypes } from './rules/hunt.ts';
import { type KnownHunt, knownHunt } from './rules/known.ts';
import { advanceTries, type GoldTypes, goldRules } from './rules/pot-o-gold.ts';
import { type HuntTally, huntScoring, type RankedFacts, triesToWin } from './rules/ranking.ts';
import { dailyView, describeStreak, shareView } from './view/daily.ts';
import { guessForm } from './view/form.ts';
import { describeTries, goldView, soloShareView } from './view/pot-o-gold.ts';
import { recording } from './view/recording.ts';
import { explainRefusal } from './view/refusals.ts';
import { historyView, reviewView } from './view/review.ts';

function huntRanking<Facts extends RankedFacts>(howToJoin: (t: Catalogue) => string): Ranking<Facts, HuntTally> {
  return {
    ...huntScoring,
    ...translatable((t) => ({ rule: t.gold.ranking.rule(), howToJoin: howToJoin(t) })),
    describe({ hunts, wins, triesInWins }, t) {
      if (wins === 0) return t.gold.ranking.noWin({ hunts });
      if (wins === 1) return t.gold.ranking.onlyWin({ tries: triesInWins });
      return t.gold.ranking.wins({ wins, mean: triesInWins / wins });
    },
    best: { of: triesToWin, describe: (tries, t) => t.gold.tries({ tries }) },
  };
}

function huntPanels<T extends HuntTypes>(
  share: (hunt: KnownHunt<T['state']>, t: Catalogue) => View | Refused<HuntRefusal>,
): Record<string, Panel<T>> {
  const viewOf =
    (show: typeof share): Panel<T>['view'] =>
    (hunt, _viewer, context) =>
      show(knownHunt(hunt), wordsFor(context));
  return {
    history: { view: viewOf(historyView) },
    review: { view: viewOf(reviewView) },
    share: { isPublic: true, isPostedOnce: true, view: viewOf(share) },
  };
}

export const gold: Game<GoldTypes> = {
  ...goldRules,
  ...translatable((t) => ({ title: t.gold.title(), pitch: t.gold.pitch() })),
  emoji: '💰',
  showCommand: '/gold show',
  view: (hunt, context) => goldView(knownHunt(hunt), wordsFor(context), context.isPrivate),
  panels: huntPanels(soloShareView),
  form: (hunt, player, t) => guessForm(knownHunt(hunt), player, t),
  explain: explainRefusal,
  recording,
  ranking: huntRanking((t) => t.gold.ranking.howToJoin()),
  career: { advance: advanceTries, describe: describeTries },
};

export const daily: Game<DailyTypes> = {
  ...dailyRules,
  ...translatable((t) => ({ title: t.daily.title(), pitch: t.daily.pitch() })),
  emoji: '🌅',
  showCommand: '/gold daily',
  view: (hunt, context) => dailyView(knownHunt(hunt), context),
  panels: huntPanels(shareView),
  form: (hunt, player, t) => guessForm(knownHunt(hunt), player, t),
  explain: explainRefusal,
  recording,
  ranking: {
    ...huntRanking<DailyTypes['facts']>((t) => t.daily.howToJoin()),
    isDaily: true,
    ownPoints: dailyPoints,
    describeDay: ({ wins, triesInWins: tries }, t) =>
      wins > 0 ? `**${t.gold.tries({ tries })}**` : t.daily.notFound(),
  },
  career: { advance: advanceStreak, streakOn: streakBeforeToday, excuse: excuseDay, describe: describeStreak },
};
