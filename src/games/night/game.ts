// A game night as a `Game`, whose rounds are other games.
import { translatable } from '../../language/catalogues.ts';
import type { Game } from '../game.ts';
import { explainAtTable, isHarmlessAtTable } from '../table/view.ts';
import { noteHeatOver, rules } from './rules/play.ts';
import { follows, isBehindRound, isInHeats, liveRound } from './rules/rounds.ts';
import { tally } from './rules/scores.ts';
import type { NightTypes } from './rules/state.ts';
import { view } from './view/board.ts';
import { costOfLeavingRound, latecomerPanel, leavePanel, scoresPanel, standingOf } from './view/panels.ts';
import { recording } from './view/recording.ts';
import { EMOJI } from './view/words.ts';

export const night: Game<NightTypes> = {
  ...rules,
  series: { liveRound, noteHeatOver, follows, isBehindRound, latecomerPanel: 'late', standingOf, costOfLeavingRound },
  ...translatable((t) => ({ title: t.night.title(), pitch: t.night.pitch() })),
  emoji: EMOJI,
  showCommand: '/night show',
  view,
  isPlayedOnPads: isInHeats,
  recording,
  explain(refusal, t) {
    switch (refusal.why) {
      case 'noGames':
      case 'roundOver':
      case 'hasFinisher':
      case 'removed':
      case 'notHere':
      case 'startsByItself':
      case 'over':
      case 'tooLate':
        return t.night.refusal[refusal.why]();
      default:
        return explainAtTable(refusal, t);
    }
  },
  isHarmless: isHarmlessAtTable,
  panels: { scores: scoresPanel, late: latecomerPanel, leave: leavePanel },
  ranking: {
    ...translatable((t) => ({ rule: t.night.ranking.rule(), howToJoin: t.night.ranking.howToJoin() })),
    paysNoPoints: true,
    tally,
    score: ({ wins, podiums }) => [wins, podiums],
    hasWin: ({ wins }) => wins > 0,
    describe: (own, t) => t.night.ranking.line(own),
  },
};
