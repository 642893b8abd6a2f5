import type { Game } from '../game.ts';
import { dueAt, patience, tick } from './rules/clock.ts';
import { openRaid } from './rules/phases.ts';
import { act, close, dismiss } from './rules/play.ts';
import { type Facts, outcome, ranking, type Tally } from './rules/ranking.ts';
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
import { TITLE, view } from './view/board.ts';
import { controller, mapPanel } from './view/controller.ts';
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
  title: TITLE,
  emoji: '🏰',
  pitch: 'Raid a dark dungeon in real time: grab the gold and get out first, or all together.',
  showCommand: '/dungeon show',
  schemas: { state: raidSchema, action: actionSchema },
  upgrades: [],
  defaultOptions: DEFAULT_OPTIONS,
  slot: () => 'channel',
  start: (options, host, context) => ({ state: openRaid(options, host, context) }),
  act,
  dueAt,
  tick,
  patience,
  close,
  dismiss,
  outcome,
  rematch: (raid) => ({ ...raid.options, bots: raid.raiders.filter((raider) => raider.bot).length }),
  view,
  explain,
  panels: { look: { view: controller }, map: { view: mapPanel } },
  ranking,
};
