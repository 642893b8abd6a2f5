// Dungeon of Dooom as a `Game`: its rules, views and leaderboard.
import { translatable } from '../../language/catalogues.ts';
import { type Game, unchanged } from '../game.ts';
import type { Ranking } from '../ranking.ts';
import { crowdForm, duelForm } from '../table/crowd.ts';
import { isHarmlessAtTable } from '../table/view.ts';
import { rematchOptions } from './rules/options.ts';
import { act, crowdRules, type DungeonTypes, dismiss, keepsAwake, openRaid, raidTable } from './rules/play.ts';
import { annotate, type Facts, factsSchema, shownRating, type Tally, tally, tallySchema } from './rules/rating.ts';
import { movesOf, outcome } from './rules/results.ts';
import { knownRaid } from './rules/sight.ts';
import { actionSchema, DEFAULT_OPTIONS, raidSchema } from './rules/state.ts';
import { tallyUpgrades, upgrades } from './rules/upgrades.ts';
import { view } from './view/board.ts';
import { lookPanel, mapPanel } from './view/controller.ts';
import { leavePanel } from './view/leaving.ts';
import { recording } from './view/recording.ts';
import { explain, showDuration } from './view/words.ts';

export const ranking: Ranking<Facts, Tally> = {
  ...translatable((t) => ({ rule: t.dungeon.ranking.rule(), howToJoin: t.dungeon.ranking.howToJoin() })),
  annotate,
  tally,
  // Team raids move no rating, so they alone put nobody on the leaderboard.
  score: (own) => (own.races > 0 ? [shownRating(own), own.wins] : [Number.NEGATIVE_INFINITY, 0]),
  hasWin: (own) => own.wins > 0,
  describe(own, t) {
    const races = t.dungeon.ranking.races({ rating: shownRating(own), wins: own.wins, races: own.races });
    const escapes = t.dungeon.ranking.teamEscapes({ count: own.teamEscapes });
    if (own.races === 0) return escapes;
    return own.teamEscapes > 0 ? `${races} · ${escapes}` : races;
  },
  best: {
    of: (result) => result.facts.recordMs ?? null,
    describe: (ms, t) => t.dungeon.ranking.classicBest({ time: showDuration(t, ms) }),
  },
  otherBest: {
    of: (result) => result.facts.runRecordMs ?? null,
    keptIn: (own) => own.runRecordMs,
    describe: (ms, t) => t.dungeon.ranking.best({ time: showDuration(t, ms) }),
  },
};

export type { DungeonTypes };

export const dungeon: Game<DungeonTypes> = {
  id: 'dungeon',
  ...translatable((t) => ({ title: t.dungeon.title(), pitch: t.dungeon.pitch() })),
  emoji: '🏰',
  showCommand: '/dungeon show',
  schemas: { state: raidSchema, action: actionSchema, facts: factsSchema, tally: tallySchema },
  upgrades,
  recordUpgrades: { facts: [unchanged], tally: tallyUpgrades },
  defaultOptions: DEFAULT_OPTIONS,
  slot: () => 'channel',
  start: (options, host, context) => ({ state: openRaid(options, host, context) }),
  ...raidTable,
  act,
  keepsAwake,
  hasSeat: raidTable.hasSeat,
  dismiss,
  outcome,
  movesOf,
  // Rivals' ratings are theirs.
  exportedFacts: ({ beat, lostTo, ...own }) => ({ ...own, beat: beat.length, lostTo: lostTo.length }),
  rematch: rematchOptions,
  view: (raid, context) => view(knownRaid(raid), context),
  explain,
  recording,
  isHarmless: isHarmlessAtTable,
  panels: { look: lookPanel, map: mapPanel, leave: leavePanel },
  ranking,
  duel: duelForm(crowdRules),
  crowd: crowdForm(
    crowdRules,
    translatable((t) => ({ title: t.dungeon.heat.title(), rules: t.dungeon.heat.rules() })),
  ),
};
