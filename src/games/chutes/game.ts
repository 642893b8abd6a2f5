// Chutes and Ladders as a `Game`: its rules, views and leaderboard.
import { translatable } from '../../language/catalogues.ts';
import type { Game } from '../game.ts';
import { crowdForm, duelForm } from '../table/crowd.ts';
import { isCpu } from '../table/seats.ts';
import { isHarmlessAtTable } from '../table/view.ts';
import { TOKENS } from './picture/tokens.ts';
import { crowdRules, duelRules, rules } from './rules/play.ts';
import { advanceCareer, score, tally } from './rules/results.ts';
import type { ChutesTypes } from './rules/state.ts';
import { view } from './view/board.ts';
import { leavePanel } from './view/controls.ts';
import { piecePanel, standingsPanel } from './view/party/panels.ts';
import { recording } from './view/recording.ts';
import { EMOJI, explain } from './view/words.ts';

export const chutes: Game<ChutesTypes> = {
  ...rules,
  ...translatable((t) => ({ title: t.chutes.title(), pitch: t.chutes.pitch() })),
  emoji: EMOJI,
  showCommand: '/chutes show',
  view,
  explain,
  recording,
  // A CPU is about to hand the turn back, so a notice would be untrue before it was read.
  isHarmless: (refusal) => (refusal.why === 'notYourTurn' ? isCpu(refusal) : isHarmlessAtTable(refusal)),
  variant: { options: { ...rules.defaultOptions, party: true }, label: (t) => t.chutes.party.title() },
  panels: { leave: leavePanel, piece: piecePanel, standings: standingsPanel },
  duel: duelForm(duelRules),
  crowd: crowdForm(
    crowdRules,
    translatable((t) => ({ title: t.chutes.party.title(), rules: t.chutes.party.rules() })),
  ),
  ranking: {
    ...translatable((t) => ({ rule: t.chutes.ranking.rule(), howToJoin: t.chutes.ranking.howToJoin() })),
    tally,
    score,
    describe: (own, t) => t.chutes.ranking.line(own),
  },
  career: {
    advance: advanceCareer,
    describe: (soFar, _today, t) =>
      soFar ? `${TOKENS[soFar.token].emoji} ${t.chutes.career.soFar(soFar)}` : t.chutes.career.none(),
  },
};
