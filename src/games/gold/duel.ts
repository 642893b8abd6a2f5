// The gold duel as a `Game`: its rules, views and leaderboard.
import { translatable } from '../../language/catalogues.ts';
import type { Game } from '../game.ts';
import { type DuelTypes, duelRules, duelScoring, goldDuelForm } from './rules/duel.ts';
import { duelView, EMOJI, explainInDuel, panels } from './view/duel.ts';
import { raceForm } from './view/race/panels.ts';

export const duel: Game<DuelTypes> = {
  ...duelRules,
  ...translatable((t) => ({ title: t.duel.title(), pitch: t.duel.pitch() })),
  emoji: EMOJI,
  showCommand: '/duel',
  view: duelView,
  panels,
  form: raceForm,
  explain: explainInDuel,
  duel: goldDuelForm,
  ranking: {
    ...duelScoring,
    ...translatable((t) => ({ rule: t.duel.ranking.rule(), howToJoin: t.duel.howToJoin() })),
    describe: (tally, t) => t.duel.ranking.line(tally),
  },
};
