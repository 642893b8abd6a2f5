import { translatable } from '../../language/catalogues.ts';
import type { Game } from '../game.ts';
import { rematchOptions } from './rules/choices.ts';
import { raidTable } from './rules/house.ts';
import { act, dismiss, keepsAwake, openRaid } from './rules/play.ts';
import { type Facts, factsSchema, type Tally, tallySchema } from './rules/rating.ts';
import { outcome } from './rules/results.ts';
import { knownRaid } from './rules/sight.ts';
import {
  type Action,
  actionSchema,
  DEFAULT_OPTIONS,
  type Options,
  type Raid,
  type RaidEvent,
  type Refusal,
  raidSchema,
} from './rules/state.ts';
import { upgrades } from './rules/upgrades.ts';
import { view } from './view/board.ts';
import { controller, mapPanel } from './view/controller.ts';
import { ranking } from './view/ranking.ts';
import { explain } from './view/words.ts';

export interface DungeonTypes {
  state: Raid;
  options: Options;
  action: Action;
  event: RaidEvent;
  refusal: Refusal;
  facts: Facts;
  tally: Tally;
  career: never;
}

export const dungeon: Game<DungeonTypes> = {
  id: 'dungeon',
  ...translatable((t) => ({ title: t.dungeon.title(), pitch: t.dungeon.pitch() })),
  emoji: '🏰',
  showCommand: '/dungeon show',
  schemas: { state: raidSchema, action: actionSchema, facts: factsSchema, tally: tallySchema },
  upgrades,
  defaultOptions: DEFAULT_OPTIONS,
  slot: () => 'channel',
  start: (options, host, context) => ({ state: openRaid(options, host, context) }),
  ...raidTable,
  act,
  keepsAwake,
  dismiss,
  outcome,
  rematch: rematchOptions,
  view: (raid, context) => view(knownRaid(raid), context),
  explain,
  panels: {
    look: { onOpen: { do: 'look' }, view: (raid, viewer, context) => controller(knownRaid(raid), viewer, context) },
    map: { view: (raid, _viewer, context) => mapPanel(knownRaid(raid), context) },
  },
  ranking,
};
