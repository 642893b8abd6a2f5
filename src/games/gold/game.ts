import { translatable, wordsFor } from '../../language/catalogues.ts';
import type { Game } from '../game.ts';
import { knownHunt } from './rules/known.ts';
import { advanceTries, type GoldTypes, goldRules } from './rules/pot-o-gold.ts';
import { guessForm } from './view/form.ts';
import { historyView } from './view/history.ts';
import { describeTries, goldView, soloShareView } from './view/pot-o-gold.ts';
import { huntRanking } from './view/ranking.ts';
import { explainRefusal } from './view/refusals.ts';
import { reviewView } from './view/review.ts';

export const gold: Game<GoldTypes> = {
  ...goldRules,
  ...translatable((t) => ({ title: t.gold.title(), pitch: t.gold.pitch() })),
  emoji: '💰',
  showCommand: '/gold show',
  view: (hunt, context) => goldView(knownHunt(hunt), wordsFor(context), context.isPrivate),
  panels: {
    history: { view: (hunt, _viewer, context) => historyView(knownHunt(hunt), wordsFor(context)) },
    review: { view: (hunt, _viewer, context) => reviewView(knownHunt(hunt), wordsFor(context)) },
    share: {
      isPublic: true,
      isPostedOnce: true,
      view: (hunt, _viewer, context) => soloShareView(knownHunt(hunt), wordsFor(context)),
    },
  },
  form: (hunt, player, t) => guessForm(knownHunt(hunt), player, t),
  explain: explainRefusal,
  ranking: huntRanking((t) => t.gold.ranking.howToJoin()),
  career: { advance: advanceTries, describe: describeTries },
};
