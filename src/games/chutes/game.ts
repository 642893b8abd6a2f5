import type { Game } from '../game.ts';
import { leavePanel } from './controls.ts';
import { explain, type Refusal } from './refusals.ts';
import { type Career, career, type Facts, outcome, ranking, type Tally } from './results.ts';
import { act, awaited, close, dismiss, patience, rematch, start, tick } from './rules.ts';
import { type Action, actionSchema, type Options, type Table, type TableEvent, tableSchema } from './state.ts';
import { view } from './view.ts';
import { EMOJI, TITLE } from './words.ts';

export interface ChutesTypes {
  state: Table;
  options: Options;
  action: Action;
  event: TableEvent;
  refusal: Refusal;
  facts: Facts;
  tally: Tally;
  career: Career;
}

export const chutes: Game<ChutesTypes> = {
  id: 'chutes',
  title: TITLE,
  emoji: EMOJI,
  pitch: 'Spin, climb and slide in a race for up to six, with everyone’s exact chance of winning.',
  showCommand: '/chutes show',
  schemas: { state: tableSchema, action: actionSchema },
  upgrades: [],
  defaultOptions: { board: 'quick', cpus: 1, moves: 'auto' },
  slot: () => 'channel',
  start,
  act,
  dueAt: (table) => table.dueAt,
  tick,
  patience,
  close,
  dismiss,
  outcome,
  rematch,
  view,
  explain,
  panels: { leave: leavePanel },
  awaited,
  ranking,
  career,
};
