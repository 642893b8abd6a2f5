import { translatable } from '../../language/catalogues.ts';
import type { Game } from '../game.ts';
import { crowdForm } from '../table/crowd.ts';
import { isHarmlessAtTable } from '../table/view.ts';
import { rematchOptions } from './rules/choices.ts';
import { raidTable } from './rules/house.ts';
import { act, crowdRules, dismiss, keepsAwake, openRaid } from './rules/play.ts';
import { factsSchema, tallySchema } from './rules/rating.ts';
import { movesOf, outcome } from './rules/results.ts';
import { knownRaid } from './rules/sight.ts';
import { actionSchema, DEFAULT_OPTIONS, raidSchema } from './rules/state.ts';
import type { DungeonTypes } from './rules/types.ts';
import { tallyUpgrades, upgrades } from './rules/upgrades.ts';
import { view } from './view/board.ts';
import { lookPanel, mapPanel } from './view/controller.ts';
import { leavePanel } from './view/leaving.ts';
import { ranking } from './view/ranking.ts';
import { explain } from './view/words.ts';

export type { DungeonTypes };

export const dungeon: Game<DungeonTypes> = {
  id: 'dungeon',
  ...translatable((t) => ({ title: t.dungeon.title(), pitch: t.dungeon.pitch() })),
  emoji: '🏰',
  showCommand: '/dungeon show',
  schemas: { state: raidSchema, action: actionSchema, facts: factsSchema, tally: tallySchema },
  upgrades,
  recordUpgrades: { tally: tallyUpgrades },
  defaultOptions: DEFAULT_OPTIONS,
  slot: () => 'channel',
  start: (options, host, context) => ({ state: openRaid(options, host, context) }),
  ...raidTable,
  act,
  keepsAwake,
  dismiss,
  outcome,
  movesOf,
  rematch: rematchOptions,
  view: (raid, context) => view(knownRaid(raid), context),
  explain,
  isHarmless: isHarmlessAtTable,
  panels: { look: lookPanel, map: mapPanel, leave: leavePanel },
  ranking,
  crowd: crowdForm(
    crowdRules,
    translatable((t) => ({ title: t.dungeon.heat.title(), rules: t.dungeon.heat.rules() })),
  ),
};
